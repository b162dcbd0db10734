// The dialog in which an action is filled in, weighed and confirmed.
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { valuesOf } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { form, layOut } from "../forms/form.js";
import { prose } from "../words.js";
import { fieldsOf } from "./action-fields.js";
import { oddsPreview } from "./odds.js";

/**
 * @typedef {object} Offer
 * @property {string} type
 * @property {number} turn The id of the turn in which it was offered.
 * @property {string} [actor]
 * @property {Wire.Param[]} [params] From the legal-actions list. Without them the form comes from the action's schema.
 * @property {string} [target] Whom the form starts aimed at.
 * @property {Record<string, unknown>} [given] Values that the button has settled, such as which power.
 * @property {string} [label]
 * @property {string} [description]
 */

/**
 * @param {import("./fight.js").Fight} fight
 * @param {Offer} offer
 */
export function openAction(fight, offer) {
  const { type, actor } = offer;
  const action = fight.action(type);
  if (!action) return;
  const { label = action.label, description = action.description } = offer;
  const { chief, rest } = fieldsOf(fight, action, offer);
  function body() {
    const values = valuesOf([...chief, ...rest]);
    // The list always asks for one target, which several take the place of.
    if (values.targets) delete values.target;
    return { type, actor, ...offer.given, ...values };
  }
  const odds = actor && fight.seesOdds ? oddsPreview(fight, body) : null;
  // A note is as good in one turn as in the next.
  let turn = type === "note" ? undefined : offer.turn;

  /**
   * @param {import("../writer.js").Writer} writer
   * @param {boolean} endTurn
   */
  async function confirm(writer, endTurn) {
    try {
      await fight.act({ ...body(), end_turn: endTurn || undefined, if_turn: turn }, { writer });
    } catch (error) {
      if (!Problem.is(error, "stale_turn")) throw error;
      turn = fight.encounter.turn.id;
      const advice = dialog.open ? " Confirm again to do it now." : "";
      throw new Error(`The turn has moved on since this was opened, so nothing was done.${advice}`, { cause: error });
    }
  }

  const { current, phase } = fight.encounter.turn;
  const dialog = openDialog(actor ? `${fight.nameOf(actor)}: ${label}` : label, (close, closed) => {
    const writer = fight.writer(closed);
    const [shown, folded] = layOut(chief, rest);
    const second = actor === current && phase !== "declare" && "Confirm and end the turn";
    return form({ submit: "Confirm", second, onSubmit: (endTurn) => confirm(writer, endTurn).then(close) },
      h("p", { class: "muted" }, prose(description)), odds?.element, shown, folded);
  });
  if (!odds) return;
  dialog.classList.toggle("roomy", type === "attack");
  dialog.addEventListener("input", odds.refresh);
  dialog.addEventListener("close", odds.stop);
  odds.refresh();
}
