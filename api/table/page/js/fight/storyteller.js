// What the Storyteller does without an actor. Most of its forms come from the system's description.
import { openArrival, asked } from "../arrival.js";
import { button, fill, h, panel } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { attempts, form } from "../forms/form.js";
import { roster } from "../roster/characters.js";
import { optionsField, supplementsField } from "../rules.js";
import { storedSupplements } from "../sheet/catalogue.js";
import { openAction } from "./action-form.js";
import { openSaving } from "./saving.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** The prompt and the log have their own buttons for these. */
const offeredElsewhere = ["answer", "undo", "amend"];

/** @param {Fight} fight */
export function storytellerPanel(fight) {
  const [buttons, rare] = [h("div", { class: "buttons" }), h("div", { class: "buttons" })];
  const { alert, run } = attempts();
  fight.watch(() => {
    const { status, turn, outcome, prompts } = fight.encounter;
    const chief = { setup: "start", active: outcome ? "end" : "", ended: "save" }[status];
    /** @param {Wire.ActionDescription} action */
    const offer = ({ type, label, description }) => button(type === "auto" ? "Play chosen NPCs" : label,
      () => (["end", "save"].includes(type) ? run(() => openSaving(fight, type === "end")) : openAction(fight, { type, turn: turn.id })),
      { class: type === chief && "primary", title: description, "data-key": `action:${type}` });
    const actions = fight.system.actions.filter((a) => !a.has_actor && a.when.includes(status) && !offeredElsewhere.includes(a.type));
    const common = actions.filter((a) => a.type !== chief && (a.common || (a.type === "save" && status === "setup")))
      // Each system lists its own first, which would move the buttons from game to game.
      .sort((a, b) => a.label.localeCompare(b.label));
    const npc = status === "active" && prompts.length === 0 && !outcome && fight.sheets.find((c) => c.id === turn.current && !c.player);
    fill(buttons,
      // Someone hidden is played only when they are named.
      npc && button(npc.hidden ? "Play this hidden NPC" : "Play the NPCs", () => run(() => fight.act({ type: "auto", if_turn: turn.id, ...(npc.hidden && { actors: [npc.id] }) })),
        { class: "whole", title: "Play the NPCs’ turns, until a player is up or the round is over", "data-key": "npcs" }),
      actions.filter((a) => a.type === chief).map(offer),
      common.map(offer),
      button("Call for a test", () => openAction(fight, { type: "test", label: "Call for a test", turn: turn.id }), { "data-key": "test" }),
      status !== "ended" && button("Add a combatant", () => run(() => addCombatant(fight)), { "data-key": "arrival" }));
    fill(rare,
      actions.filter((a) => a.type !== chief && !common.includes(a)).map(offer),
      button("Options and house rules", () => run(() => openRules(fight)), { "data-key": "rules" }));
  });
  return panel("storyteller", "Storyteller", alert, buttons, h("details", {}, h("summary", {}, "More tools"), rare));
}

/** @param {Fight} fight */
async function addCombatant(fight) {
  const [catalogue, characters] = await Promise.all([fight.catalogue(), fight.hasAccount ? roster(fight.client, fight.system.id) : []]);
  openArrival({
    submit: "Add to the fight", catalogue, roster: characters, sides: fight.sides,
    sender(closed) {
      const writer = fight.writer(closed);
      return (arrival) => writer.write("post", "/v1/encounters/{id}/combatants", { params: fight.params, body: asked(arrival, fight.asksPlayers) });
    },
  });
}

/** @param {Fight} fight */
async function openRules(fight) {
  const { options: now, supplements: copies = [] } = fight.encounter;
  const stored = fight.hasAccount ? await storedSupplements(fight.client, fight.system.id) : [];
  // A copy is offered as the account's own, so that saving takes in any edits since.
  const inUse = copies.map((copy) => stored.find(({ name }) => name === copy.name) ?? copy);
  const supplements = supplementsField([...new Set([...inUse, ...stored])], inUse);
  const options = optionsField(fight.system, now);
  openDialog("Options and house rules", (close, closed) => {
    const writer = fight.writer(closed);
    const body = () => ({ options: options.value(), supplements: supplements.value().map((s) => (stored.some((own) => own === s) ? s.id : s)) });
    return form({ submit: "Save", long: true, onSubmit: () => writer.write("patch", "/v1/encounters/{id}", { params: fight.params, body: body() }).then(close) },
      supplements.element, options.element);
  });
}
