// What the Storyteller does without an actor. Each form comes from the system's description.
import { button, fill, h, panel } from "../dom.js";
import { field, menu, valuesOf } from "../forms/controls.js";
import { form, layOut, openDialog } from "../forms/form.js";
import { schemaFields } from "../forms/schema.js";
import { roster } from "../lobby/roster.js";
import { openAction } from "./action-form.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** The prompt and the log have their own buttons for these. */
const offeredElsewhere = ["answer", "undo"];

/** @param {Fight} fight */
export function storytellerPanel(fight) {
  const buttons = h("div", { class: "buttons" });
  fight.watch(() => {
    const { status, turn, outcome } = fight.encounter;
    const chief = status === "setup" ? "start" : outcome && "end";
    const actions = fight.system.actions.filter((a) => !a.has_actor && a.when.includes(status) && !offeredElsewhere.includes(a.type));
    fill(buttons,
      [...actions.filter((a) => a.type === chief), ...actions.filter((a) => a.type !== chief)].map(({ type, label, description }) =>
        button(label, () => openAction(fight, { type, turn: turn.id }), { class: type === chief ? "primary" : null, title: description, "data-key": `action:${type}` })),
      status !== "ended" && button("Add a combatant", () => openArrival(fight), { "data-key": "arrival" }));
  });
  return panel("storyteller", "Storyteller", buttons);
}

/** @param {Fight} fight */
function openArrival(fight) {
  const { properties = {} } = /** @type {Wire.Schema} */ (fight.system.combatant_schema);
  const sides = [...new Set(fight.encounter.combatants.map((c) => c.side))].map((side) => ({ value: side, label: side }));
  /** @type {Record<string, Wire.Schema>} */
  const offered = { ...properties, side: { ...properties.side, "x-names": "side" } };
  /** @param {string[]} names */
  const fields = (names) => schemaFields(
    { properties: Object.fromEntries(names.map((name) => [name, offered[name]])) },
    (sort) => (sort === "side" ? { choices: sides, open: true } : undefined));
  const chief = fields(["name", "side", "count", "armor", "pools", "weapons"]);
  const rest = fields(["kind", "player", "hidden", "group_initiative", "traits"]);
  const saved = h("div");

  openDialog("Add a combatant", (close, closed) => {
    const writer = fight.writer(closed);
    return form({
      submit: "Add to the fight",
      onSubmit: () => writer.write("post", "/v1/encounters/{id}/combatants", { params: fight.params, body: valuesOf([...chief, ...rest]) }).then(close),
    }, saved, layOut(chief, rest));
  });

  // The roster is the account's, so a co-Storyteller's token has none.
  if (fight.me.account === null) return;
  roster(fight.client, fight.system.id).then((characters) => {
    if (characters.length === 0) return;
    const choices = [{ value: undefined, label: "Nobody: a new sheet" }, ...characters.map((c) => ({ value: c.id, label: c.name }))];
    const character = field({ name: "character", label: "Start from the roster" }, menu(choices));
    chief.push(character);
    fill(saved, character.element);
  }, () => fill(saved, h("p", { class: "muted" }, "The roster could not be read.")));
}
