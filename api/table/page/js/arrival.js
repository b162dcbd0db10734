// The dialog in which someone joins a cast: a stock NPC, one of the roster, a pasted stat block or a new sheet.
import { fill, h } from "./dom.js";
import { chips, field, flag, menu, text, valuesOf } from "./forms/controls.js";
import { openDialog } from "./forms/dialog.js";
import { form, grid } from "./forms/form.js";
import { countField, seatFields, sheetEditor } from "./sheet/editor.js";

/** @typedef {Record<string, any>} Arrival The body of a new combatant. */
/** @typedef {{label: string, element: Child, value: () => Arrival, name: () => string}} Source */

/**
 * @typedef {object} Setting
 * @property {string} submit
 * @property {import("./sheet/catalogue.js").Catalogue} catalogue
 * @property {Wire.Character[]} roster
 * @property {string[]} sides
 * @property {(closed: AbortSignal) => (arrival: Arrival, name: string) => Promise<unknown>} sender
 */

/** @param {Setting} setting */
export function openArrival({ submit, catalogue, roster, sides, sender }) {
  const seat = [...seatFields({}, sides), countField(), field({ name: "hidden", label: "Hide from the players" }, flag(false))];
  const sources = [stock(catalogue), ...(roster.length > 0 ? [saved(roster)] : []), pasted(), written(catalogue)];
  const from = field({ name: "from", label: "Start from" }, chips(sources.map((source) => ({ value: source, label: source.label }))));
  const source = () => /** @type {Source} */ (from.value());
  // Only the source in use is in the form, so the others keep what was typed and cannot hold the form back.
  const slot = h("div", {}, source().element);
  from.element.addEventListener("input", () => fill(slot, source().element));

  const dialog = openDialog("Add a combatant", (close, closed) => {
    const send = sender(closed);
    async function onSubmit() {
      // What is left alone is not sent, so that a stock or roster sheet keeps its own.
      const given = Object.entries(valuesOf(seat)).filter(([, value]) => value !== false && value !== 1);
      await send({ ...source().value(), ...Object.fromEntries(given) }, source().name());
      close();
    }
    return form({ submit, onSubmit, long: true }, from.element, slot, grid(seat));
  });
  dialog.classList.add("wide");
}

/**
 * @param {import("./sheet/catalogue.js").Catalogue} catalogue
 * @returns {Source}
 */
function stock(catalogue) {
  const fields = [
    field({ name: "stock", label: "Stock NPC" }, menu(catalogue.stock.map(({ id, name }) => ({ value: id, label: name })))),
    field({ name: "name", description: "The stock’s own, if left out." }, text({})),
  ];
  const name = () => String(fields[1].value() ?? catalogue.stock.find(({ id }) => id === fields[0].value())?.name);
  return { label: "A stock NPC", element: grid(fields), value: () => valuesOf(fields), name };
}

/**
 * @param {Wire.Character[]} roster
 * @returns {Source}
 */
function saved(roster) {
  const character = field({ name: "character" }, menu(roster.map((c) => ({ value: c, label: c.name }))));
  const picked = () => /** @type {Wire.Character} */ (character.value());
  return { label: "The roster", element: grid([character]), value: () => ({ character: picked().id, ...(picked().player && { player: true }) }), name: () => picked().name };
}

/** @returns {Source} */
function pasted() {
  const sheet = field({ name: "sheet", label: "Stat block", description: "One character, from your notes, a wiki or a PDF." }, text({ most: 128 * 1024, required: true }));
  return { label: "A pasted stat block", element: grid([sheet]), value: () => valuesOf([sheet]), name: () => String(sheet.value()).split("\n")[0].slice(0, 60) };
}

/**
 * @param {import("./sheet/catalogue.js").Catalogue} catalogue
 * @returns {Source}
 */
function written(catalogue) {
  const { element, changes } = sheetEditor(catalogue, {});
  return { label: "A new sheet", element, value: changes, name: () => String(changes().name) };
}

/**
 * Has play wait for a player's own choices, whichever way they came into the fight.
 * @param {Arrival} arrival
 * @param {boolean} askPlayers
 */
export const asked = (arrival, askPlayers) => (arrival.player && askPlayers ? { ...arrival, control: { ask: ["*"], ...arrival.control } } : arrival);
