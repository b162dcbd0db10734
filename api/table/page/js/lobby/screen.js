// The account's fights, and the form for a new one.
import { button, fill, h, panel } from "../dom.js";
import { confirmDeletion } from "../forms/dialog.js";
import { attempts } from "../forms/form.js";
import { Writer } from "../writer.js";
import { newFightPanel } from "./new-fight.js";

/** @typedef {import("./frame.js").Shelf} Shelf */

const statusWords = { setup: "Setting up", active: "Under way", ended: "Ended" };

/** @param {Shelf} shelf */
export const fightsScreen = (shelf) => Promise.all([fightsPanel(shelf), newFightPanel(shelf)]);

/** @param {Shelf} shelf */
async function fightsPanel({ client, systems }) {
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
    const remove = () => confirmDeletion(name, "Its log and its links go with it.", async (closed) => {
      await new Writer(client, { closed }).write("delete", "/v1/encounters/{id}", { params: { id } });
      draw(fights.filter((fight) => fight.id !== id));
    });
    return h("li", {},
      h("span", {}, h("a", { href: `#fight=${id}` }, name),
        h("small", {}, `${systems.find((s) => s.id === system)?.name ?? system} · ${new Date(made).toLocaleDateString([], { dateStyle: "medium" })}`)),
      h("span", { class: `tag ${status === "active" ? "you" : ""}` }, statusWords[status]),
      button("×", remove, { class: "small quiet", "aria-label": `Delete ${name}` }));
  }

  await read();
  return panel("fights", "Your fights", list, alert, more);
}
