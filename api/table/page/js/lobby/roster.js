// The account's saved characters.
import { everyPage } from "../api.js";
import { fill, h, rememberFocus } from "../dom.js";
import { field } from "../forms/controls.js";
import { attempts } from "../forms/form.js";
import { notify } from "../notices.js";
import { counted } from "../words.js";
import { Writer } from "../writer.js";

/** @typedef {import("../api.js").Client} Client */

/**
 * @param {Client} client
 * @param {string} system
 */
export const roster = (client, system) => everyPage((cursor) => client.get("/v1/characters", { params: { system, cursor } }));

/**
 * A field that adds a file of characters to the roster.
 * @param {Client} client
 * @param {string} system
 * @param {() => Promise<void>} then
 */
export function importer(client, system, then) {
  const { alert, run } = attempts();
  const report = h("div", { role: "status" });
  const input = h("input", { type: "file", accept: ".json,.csv,.tsv,.xlsx,.txt,.md", onchange: () => run(send) });

  async function send() {
    const body = input.files?.[0];
    if (!body) return;
    fill(report);
    // So that picking the same file again, once it is mended, is a change.
    input.value = "";
    // A second file that was picked meanwhile would be dropped.
    const refocus = rememberFocus();
    input.disabled = true;
    const { items, warnings } = await new Writer(client).write("post", "/v1/characters/import", { params: { system }, body }).finally(() => {
      input.disabled = false;
      if (document.activeElement === document.body) refocus();
    });
    const added = `Added ${counted(items.length, "character", "characters")} to the roster.`;
    if (report.isConnected) fill(report, h("p", {}, added), warnings.map((w) => h("p", { class: "warning" }, w.detail)));
    else notify(body.name, [added, ...warnings.map((w) => w.detail)]);
    await then();
  }
  const about = { name: "file", label: "Add to the roster from a file", description: "A Foundry VTT actor, a Progeny character, a spreadsheet or stat blocks." };
  return h("div", {}, field(about, { element: input, value: () => undefined }).element, alert, report);
}
