// The odds of an action as it stands in its form.
import { fill, h } from "../dom.js";
import { messageOf } from "../forms/faults.js";
import { percent, title, words } from "../words.js";
import { histogram } from "./charts.js";
import { terms } from "./dice.js";

/** @typedef {import("./fight.js").Fight} Fight */
/** @typedef {Wire.Reply<"/v1/encounters/{id}/preview", "post">} Preview */

/** Typing a number asks once, not once a digit. */
const settle = 150;

/**
 * @param {Fight} fight
 * @param {() => object} body
 */
export function oddsPreview(fight, body) {
  const element = h("div", { class: "odds" });
  let asking = new AbortController();

  async function refresh() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    element.setAttribute("aria-busy", "true");
    if (element.hasChildNodes()) await new Promise((resolve) => setTimeout(resolve, settle));
    const content = await fight.client.once("/v1/encounters/{id}/preview", { params: fight.params, body: body(), signal })
      .then((preview) => chart(fight, preview), (error) => h("p", { class: "warning" }, messageOf(error)));
    if (signal.aborted) return;
    fill(element, content);
    element.removeAttribute("aria-busy");
  }
  return { element, refresh, stop: () => asking.abort() };
}

/**
 * @param {Fight} fight
 * @param {Preview} preview
 */
function chart(fight, { exact, rolls, combatants }) {
  const pools = rolls.map((r) => h("div", { class: "roll" }, h("p", {}, h("span", { class: "what" }, `${fight.nameOf(r.combatant)} · ${words(r.name)}`)), terms(r)));
  const fates = fight.inOrder.filter((c) => Object.hasOwn(combatants, c.id))
    .sort((a, b) => combatants[b.id].mean_damage - combatants[a.id].mean_damage)
    .flatMap((c) => fate(c, combatants[c.id]) ?? []);
  return pools.length + fates.length > 0 && [h("h3", {}, exact ? "Exact odds" : "Odds, from samples"), fates, pools];
}

/**
 * What may change for one combatant, or null if nothing can.
 * @param {Wire.Combatant} c
 * @param {Preview["combatants"][string]} chances
 */
function fate(c, { damage, mean_damage: mean, status, conditions }) {
  const changes = [
    ...Object.entries(status).filter(([name]) => name !== c.status),
    ...Object.entries(conditions).filter(([name]) => !c.conditions.some((condition) => condition.name === name)),
  ].sort(([, a], [, b]) => b - a);
  if (mean === 0 && changes.length === 0) return null;
  return h("div", { class: "fate" },
    h("p", {}, h("b", {}, c.name), mean > 0 && h("span", {}, `${percent(1 - damage[0])} to be hurt, ${mean.toFixed(1)} damage on average`)),
    mean > 0 && histogram("Points of damage", damage),
    h("ul", { class: "tags" }, changes.map(([name, chance]) => h("li", { class: "tag warn" }, `${title(name)} ${percent(chance)}`))));
}
