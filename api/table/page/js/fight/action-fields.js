// Which fields an action's form has, and which of them are in sight.
import { field } from "../forms/controls.js";
import { crowd } from "../forms/lists.js";
import { paramFields } from "../forms/params.js";
import { schemaFields } from "../forms/schema.js";

/** @typedef {import("./fight.js").Fight} Fight */
/** @typedef {Record<string, Wire.Schema>} Properties */

/** The API marks only a combatant's parameters as common. These are the usual ones of the Storyteller's own actions. */
const usual = ["amount", "damage_type", "reason", "rounds", "nights", "minutes", "hours", "days", "private", "difficulty", "ambushed"];

/**
 * @param {Fight} fight
 * @param {Wire.ActionDescription} action
 * @param {import("./action-form.js").Offer} offer
 */
export function fieldsOf(fight, action, offer) {
  const { actor = null, params } = offer;
  const names = fight.names(actor);
  const { properties = {}, required } = /** @type {Wire.Schema} */ (action.schema);
  /** @param {(name: string) => unknown} keep */
  const fromSchema = (keep) => schemaFields({ required, properties: Object.fromEntries(Object.entries(properties).filter(([name]) => keep(name))) }, names);
  const own = ownNames(fight, action);

  if (!params) {
    const whom = ["targets", "actors"].find((name) => own.includes(name));
    const fields = fromSchema((name) => own.includes(name) && name !== whom && !(whom && name === "target"));
    const chief = fields.filter((f) => f.required || usual.includes(f.name));
    return { chief: whom ? [whomField(fight, action, whom), ...chief] : chief, rest: fields.filter((f) => !chief.includes(f)) };
  }

  const fields = paramFields(params.map((param) => (param.name === "target" ? aimed(fight, offer, param) : param)), properties, names);
  const chief = fields.filter((f) => params.some((p) => p.name === f.name && p.common));
  const self = fight.combatant(actor);
  const extras = ["modifiers", fight.isStoryteller && "force", self?.detail === "full" && self.hidden && "stay_hidden"];
  // The list leaves out a list or an object that it has no suggestion for. With no power to suggest, there is none to give.
  /** @param {string} name */
  const unlisted = (name) => !offer.given && own.includes(name) && name !== "actors" && properties[name].items?.["x-names"] !== "power" &&
    ["array", "object"].includes(String(properties[name].type)) && !params.some((p) => p.name === name);
  return { chief, rest: [...fields.filter((f) => !chief.includes(f)), ...fromSchema((name) => extras.includes(name) && !own.includes(name)), ...fromSchema(unlisted)] };
}

/**
 * An action's parameters, less those that every action takes, which is all that end_turn takes.
 * @param {Fight} fight
 * @param {Wire.ActionDescription} action
 */
export function ownNames(fight, action) {
  const common = /** @type {Properties} */ (fight.action("end_turn")?.schema.properties ?? {});
  return Object.entries(/** @type {Properties} */ (action.schema.properties)).filter(([name, { description }]) => !(name in common) || description !== common[name].description).map(([name]) => name);
}

/**
 * One field for whom the Storyteller's action is for, be it one combatant or a crowd.
 * @param {Fight} fight
 * @param {Wire.ActionDescription} action
 * @param {string} name
 */
function whomField(fight, action, name) {
  const properties = /** @type {Properties} */ (action.schema.properties);
  const needed = action.has_actor || "target" in properties;
  const { element, value } = crowd(fight.names(null)("combatant")?.choices ?? []);
  function picked() {
    if (needed && !value()) throw new Error("Pick at least one combatant.");
    return value();
  }
  return field({ name, label: "Who", description: needed ? undefined : properties[name].description }, { element, value: picked });
}

/**
 * Standing enemies, then the fallen, then friends.
 * @param {Fight} fight
 * @param {string | undefined} actor
 * @param {Wire.Choice} choice
 */
export function targetRank(fight, actor, { value }) {
  const c = fight.combatant(String(value));
  return c ? 2 * Number(c.side === fight.combatant(actor ?? null)?.side) + Number(c.status !== "active") : 0;
}

/**
 * A form starts at its first choice, which should be whom the user picked, and never a friend or a corpse.
 * @param {Fight} fight
 * @param {import("./action-form.js").Offer} offer
 * @param {Wire.Param} param
 * @returns {Wire.Param}
 */
function aimed(fight, { actor, target }, param) {
  /** @param {Wire.Choice} choice */
  const rank = (choice) => (choice.value === target ? -1 : targetRank(fight, actor, choice));
  return { ...param, choices: param.choices.toSorted((a, b) => rank(a) - rank(b)) };
}
