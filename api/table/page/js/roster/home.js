// What a character's link shows between fights.
import { h } from "../dom.js";
import { masthead } from "../masthead.js";
import { catalogueOf } from "../sheet/catalogue.js";
import { sheetView } from "../sheet/view.js";

/**
 * @param {import("../api.js").Client} client
 * @param {Wire.Character} c
 */
export async function homeScreen(client, c) {
  const system = await client.get("/v1/systems/{system}", { params: { system: c.system } });
  document.title = `${c.name} · Affray`;
  return [
    masthead(h("div", { class: "titles" }, h("h1", {}, c.name), h("p", {}, system.name))),
    h("main", { class: "home" },
      h("p", { role: "status" }, "No fight is under way. The next one opens here when it starts."),
      h("div", { class: "panel" }, sheetView(await catalogueOf(client, system, []), c)),
      h("p", { class: "muted" }, "To keep this link, choose Add to Home Screen or Install in your browser’s menu.")),
  ];
}
