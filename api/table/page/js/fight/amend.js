// The dialog that plays the last command again with a change, and with the dice that fell.
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { field, group, number, text, valuesOf } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { form, grid } from "../forms/form.js";
import { schemaFields } from "../forms/schema.js";
import { ownNames } from "./action-fields.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** There is nothing in these to amend. */
const final = ["undo", "end", "save", "end_turn"];

/**
 * The last event, if it finished a command. An amend passes over notes.
 * @param {Fight} fight
 */
export function lastCommand(fight) {
  const event = fight.events.findLast(({ type }) => type !== "note");
  const action = event?.action.state === "done" && !final.includes(event.type) && !final.includes(event.action.type) && fight.action(event.action.type);
  return event && action ? { event, action } : undefined;
}

/** @param {Fight} fight */
export function openAmend(fight) {
  const last = lastCommand(fight);
  if (!last) return;
  const { event, action } = last;
  const { version } = fight.encounter;
  const { properties = {} } = /** @type {Wire.Schema} */ (action.schema);
  const modifier = event.rolls.length === 0 ? [] : [
    field({ name: "dice", label: `More or fewer ${fight.system.dice.many}`, description: "As in -2." }, number({ min: -50, max: 50 })),
    // Only a roll whose difficulty is made of terms can be given another.
    ...event.rolls.some((roll) => "difficulty_terms" in roll) ? [field({ name: "difficulty", label: "Change of difficulty" }, number({ min: -10, max: 10 }))] : [],
    field({ name: "reason", description: "As in smoke." }, text({})),
  ];
  // With no defaults, a field that is left alone says "Not set" and keeps the command's own value.
  const changeable = Object.fromEntries(ownNames(fight, action).map((name) => [name, { ...properties[name], default: undefined }]));
  const change = field({ name: "change", label: "What to change", description: "What is not set stays as it was." }, group(schemaFields({ properties: changeable }, fight.names(event.actor))));

  openDialog("Amend the last command", (close, closed) => {
    const writer = fight.writer(closed);
    async function onSubmit() {
      const given = valuesOf(modifier);
      const modifiers = given.dice || given.difficulty ? [given] : undefined;
      if (!modifiers && !change.value()) throw new Error("Nothing is changed yet.");
      try {
        await fight.act({ type: "amend", modifiers, change: change.value() }, { writer, ifMatch: version });
      } catch (error) {
        if (!Problem.is(error, "stale_version")) throw error;
        throw new Error("Something new has happened since, so nothing was amended.", { cause: error });
      }
      close();
    }
    return form({ submit: "Amend", onSubmit },
      h("p", {}, event.summary), h("p", { class: "muted" }, "It is played again, and the dice that fell are kept."), grid(modifier),
      h("details", { open: modifier.length === 0 }, h("summary", {}, "Change the target, or anything else"), change.element));
  });
}
