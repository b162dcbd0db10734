// The account's fights, and the form for a new one.
import { basePath, everyPage } from "../api.js";
import { button, fill, h, panel } from "../dom.js";
import { attempts, form, openDialog } from "../forms/form.js";
import { masthead } from "../masthead.js";
import { Writer } from "../writer.js";
import { newFightPanel } from "./new-fight.js";

/** @typedef {import("../api.js").Client} Client */

const statusWords = { setup: "Setting up", active: "Under way", ended: "Ended" };

/**
 * @param {Client} client
 * @param {Wire.Me} me
 * @param {() => void} signOut
 */
export async function lobbyScreen(client, me, signOut) {
  const [systems, casts] = await Promise.all([
    // Without `brief`, each is whole.
    /** @type {Promise<Wire.System[]>} */ (everyPage((cursor) => client.get("/v1/systems", { params: { cursor } }))),
    fetch(`${basePath}/table/casts.json`).then((response) => response.json()),
  ]);
  return [
    masthead(
      h("div", { class: "titles" }, h("h1", {}, "The table"), h("p", {}, `Account: ${me.account}`)),
      h("nav", { "aria-label": "Account" }, h("a", { href: `${basePath}/docs` }, "API"), button("Sign out", signOut))),
    h("main", { class: "lobby" }, await fightsPanel(client, systems), newFightPanel(client, systems, casts)),
  ];
}

/**
 * @param {Client} client
 * @param {Wire.System[]} systems
 */
async function fightsPanel(client, systems) {
  const list = h("div");
  const { alert, run } = attempts();
  const more = button("Show older fights", () => run(read));
  /** @type {Wire.EncounterSummary[]} */
  let fights = [];
  /** @type {string | null} */
  let cursor = null;

  async function read() {
    const page = await client.get("/v1/encounters", { params: { cursor, limit: 8 } });
    cursor = page.next;
    draw([...fights, ...page.items]);
  }

  /** @param {Wire.EncounterSummary[]} all */
  function draw(all) {
    fights = all;
    more.hidden = cursor === null;
    fill(list, fights.length > 0 ? h("ul", { class: "lines" }, fights.map(line)) : more.hidden && h("p", { class: "muted" }, "There are no fights yet."));
  }

  /** @param {Wire.EncounterSummary} fight */
  function line({ id, name: given, system, status, created_at: made }) {
    const name = given || "A fight";
    const remove = () => openDialog(`Delete ${name}?`, (close, closed) => form({
      submit: "Delete",
      beside: button("Keep it", close),
      async onSubmit() {
        await new Writer(client, { closed }).write("delete", "/v1/encounters/{id}", { params: { id } });
        draw(fights.filter((fight) => fight.id !== id));
        close();
      },
    }, h("p", {}, "Its log and its links go with it. This cannot be undone.")));
    return h("li", {},
      h("span", {}, h("a", { href: `#fight=${id}` }, name),
        h("small", {}, `${systems.find((s) => s.id === system)?.name ?? system} · ${new Date(made).toLocaleDateString([], { dateStyle: "medium" })}`)),
      h("span", { class: `tag ${status === "active" ? "you" : ""}` }, statusWords[status]),
      button("×", remove, { class: "small quiet", "aria-label": `Delete ${name}` }));
  }

  await read();
  return panel("fights", "Your fights", list, alert, more);
}
