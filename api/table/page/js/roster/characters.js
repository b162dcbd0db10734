// Reading the roster, and the dialogs for one or several of its characters.
import { everyPage } from "../api.js";
import { button, fill, h } from "../dom.js";
import { field, number, several } from "../forms/controls.js";
import { confirmDeletion, openDialog } from "../forms/dialog.js";
import { form, grid } from "../forms/form.js";
import { catalogueOf, storedSupplements } from "../sheet/catalogue.js";
import { countField, seatFields, sheetEditor } from "../sheet/editor.js";
import { derived } from "../sheet/view.js";
import { Writer } from "../writer.js";

/** @typedef {import("../api.js").Client} Client */

const path = "/v1/characters/{character}";

/**
 * @param {Client} client
 * @param {string} system
 */
export const roster = (client, system) => everyPage((cursor) => client.get("/v1/characters", { params: { system, cursor, limit: 1000 } }));

/**
 * Edits a character, or makes one.
 * @param {Client} client
 * @param {Wire.System} system
 * @param {Wire.Character | null} c
 * @param {() => unknown} then
 */
export async function openCharacter(client, system, c, then) {
  const own = c?.supplements ?? [];
  const catalogue = await catalogueOf(client, system, [...await storedSupplements(client, system.id), ...own]);
  const editor = sheetEditor(catalogue, c ?? {}, [...seatFields(c ?? {}, []), countField(c?.count)]);

  /**
   * A character carries the supplements that their house powers and gear are from.
   * @param {Record<string, any>} changes
   */
  function supplementsFor({ powers = [], weapons = [], armor }) {
    const ids = [...powers, ...weapons.map((/** @type {Wire.Weapon} */ weapon) => weapon.base), armor];
    const needed = [...catalogue.powers, ...catalogue.weapons, ...catalogue.armor].flatMap(({ id, from }) => (from && ids.includes(id) && !own.includes(from) ? from : []));
    return needed.length > 0 && { supplements: [...own.filter(({ name }) => !needed.some((s) => s.name === name)), ...new Set(needed.map((s) => s.id))] };
  }

  const dialog = openDialog(c?.name ?? "A new character", (close, closed) => {
    const writer = new Writer(client, { closed });
    async function onSubmit() {
      const changes = editor.changes();
      const body = { ...changes, ...supplementsFor(changes) };
      if (!c) await writer.write("post", "/v1/characters", { body: { system: system.id, ...body } });
      else if (Object.keys(body).length > 0) await writer.write("patch", path, { params: { character: c.id }, body });
      close();
      then();
    }
    const remove = c && button("Delete", () => confirmDeletion(c.name, "Their links stop working. Fights keep their own copies.", async (left) => {
      await new Writer(client, { closed: left }).write("delete", path, { params: { character: c.id } });
      close();
      then();
    }), { class: "danger" });
    return form({ submit: "Save", onSubmit, long: true, beside: remove }, editor.element, c && derived(c));
  });
  dialog.classList.add("wide");
}

/**
 * @param {Client} client
 * @param {Wire.Character[]} characters Those who may rest. The players' start picked.
 * @param {() => unknown} then
 */
export function openRest(client, characters, then) {
  const players = characters.filter((c) => c.player).map((c) => c.id);
  const who = field({ name: "characters", label: "Who rests" }, several(characters.map((c) => ({ value: c.id, label: c.name })), players));
  const nights = field({ name: "nights" }, number({ min: 1, max: 366, required: true }));
  const body = h("div");
  openDialog("Rest", (close, closed) => {
    const writer = new Writer(client, { closed });
    async function onSubmit() {
      if (!who.value()) throw new Error("Pick at least one character.");
      const { items } = await writer.write("post", "/v1/characters/actions", { body: { type: "rest", characters: who.value(), nights: nights.value() } });
      element.reset();
      const done = button("Done", close, { class: "primary" });
      fill(body, h("div", { role: "status" }, items.map(({ character, summary, warnings }) => h("p", {}, h("b", {}, `${character.name}. `), summary, warnings.map((w) => ` ${w.detail}`)))), h("div", { class: "submit" }, done));
      done.focus();
      then();
    }
    const element = form({ submit: "Rest", onSubmit },
      h("p", { class: "muted" }, "Time passes: wounds heal, Willpower comes back, and vampires pay for each night without feeding. It cannot be undone."), grid([who, nights]));
    fill(body, element);
    return body;
  });
}
