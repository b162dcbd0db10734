// The dialog in which an action is filled in, weighed and confirmed.
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { checkbox, valuesOf } from "../forms/controls.js";
import { form, layOut, openDialog } from "../forms/form.js";
import { paramFields } from "../forms/params.js";
import { schemaFields } from "../forms/schema.js";
import { oddsPreview } from "./odds.js";

/** @typedef {import("./fight.js").Fight} Fight */

/**
 * @typedef {object} Offer
 * @property {string} type
 * @property {number} turn The id of the turn in which it was offered.
 * @property {string} [actor]
 * @property {Wire.Param[]} [params] From the legal-actions list. Without them the form comes from the action's schema.
 */

/** So many fields fit in sight, with no folding. */
const few = 5;

/**
 * @param {Fight} fight
 * @param {Offer} offer
 */
export function openAction(fight, offer) {
  const { type, actor } = offer;
  const action = fight.system.actions.find((a) => a.type === type);
  if (!action) return;
  const { chief, rest } = fieldsOf(fight, action, offer);
  const endTurn = checkbox("Then end the turn", false);
  function body() {
    const values = valuesOf([...chief, ...rest]);
    // The list always asks for one target, which several take the place of.
    if (values.targets) delete values.target;
    return { type, actor, ...values };
  }
  const odds = actor && fight.seesOdds ? oddsPreview(fight, body) : null;
  // A note is as good in one turn as in the next.
  let turn = type === "note" ? undefined : offer.turn;

  /**
   * @param {import("../writer.js").Writer} writer
   * @param {() => void} close
   */
  async function confirm(writer, close) {
    try {
      await fight.act({ ...body(), end_turn: endTurn.value() || undefined, if_turn: turn }, { writer });
      close();
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "stale_turn") throw error;
      turn = fight.encounter.turn.id;
      endTurn.input.checked = false;
      const advice = dialog.open ? " Confirm again to do it now." : "";
      throw new Error(`The turn has moved on since this was opened, so nothing was done.${advice}`, { cause: error });
    }
  }

  const dialog = openDialog(actor ? `${fight.nameOf(actor)}: ${action.label}` : action.label, (close, closed) => {
    const writer = fight.writer(closed);
    const [shown, folded] = layOut(chief, rest);
    return form({ submit: "Confirm", onSubmit: () => confirm(writer, close), beside: actor === fight.encounter.turn.current && endTurn.element },
      h("p", { class: "muted" }, action.description), shown, odds?.element, folded);
  });
  if (!odds) return;
  dialog.classList.toggle("roomy", rest.length > few);
  dialog.addEventListener("input", ({ target }) => target !== endTurn.input && odds.refresh());
  dialog.addEventListener("close", odds.stop);
  odds.refresh();
}

/**
 * The first choice is the one that a form starts with, and that should not be a friend or a corpse.
 * @param {Fight} fight
 * @param {string | undefined} actor
 * @param {Wire.Param} param
 * @returns {Wire.Param}
 */
function enemiesFirst(fight, actor, param) {
  const side = fight.combatant(actor ?? null)?.side;
  /** @param {Wire.Choice} choice */
  function rank({ value }) {
    const c = fight.combatant(String(value));
    return c ? 2 * Number(c.side === side) + Number(c.status !== "active") : 0;
  }
  return param.name === "target" ? { ...param, choices: [...param.choices].sort((a, b) => rank(a) - rank(b)) } : param;
}

/**
 * @param {Fight} fight
 * @param {Wire.ActionDescription} action
 * @param {Offer} offer
 */
function fieldsOf(fight, action, { actor, params }) {
  const names = fight.names(actor ?? null);
  const { properties = {}, required } = /** @type {Wire.Schema} */ (action.schema);
  // What every action takes is all that end_turn takes.
  const { properties: common = {} } = /** @type {Wire.Schema} */ (fight.system.actions.find((a) => a.type === "end_turn")?.schema ?? {});
  /** @param {(name: string) => unknown} keep */
  const fromSchema = (keep) => schemaFields({ required, properties: Object.fromEntries(Object.entries(properties).filter(([name]) => keep(name))) }, names);
  /** @param {string} name */
  const own = (name) => !(name in common) || properties[name].description !== common[name].description;

  const fields = params ? paramFields(params.map((param) => enemiesFirst(fight, actor, param)), properties, names) : fromSchema(own);
  const chief = fields.filter((f) => f.required || f.name === "weapon" || fields.length <= few);
  const rest = fields.filter((f) => !chief.includes(f));
  if (params) {
    const self = fight.combatant(actor ?? null);
    const extras = ["modifiers", fight.isStoryteller && "force", self?.detail === "full" && self.hidden && "stay_hidden"];
    // The list leaves out a list or an object that it has no suggestion for.
    /** @param {string} name */
    const unlisted = (name) => own(name) && ["array", "object"].includes(String(properties[name].type)) && !params.some((p) => p.name === name);
    rest.push(...fromSchema(unlisted), ...fromSchema((name) => extras.includes(name) && !own(name)));
  }
  return { chief, rest };
}
