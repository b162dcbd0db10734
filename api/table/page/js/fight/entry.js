// One event of the log: its summary, with its dice, terms and damage.
import { h } from "../dom.js";
import { boxes } from "../sheet/tracks.js";
import { counted, signed, words } from "../words.js";
import { dice, terms } from "./dice.js";

/** @typedef {import("./fight.js").Fight} Fight */

const mostRollsInSight = 4;

/**
 * @param {Fight} fight
 * @param {Wire.Event} event
 */
export function entry(fight, event) {
  const rolls = event.rolls.map((r) => roll(fight, r));
  const side = fight.combatant(event.actor)?.side;
  const time = new Date(event.at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return h("li", { class: `entry ${side ? fight.tintOf(side) : ""}`, "data-seq": event.seq },
    h("time", { datetime: event.at }, time),
    h("span", { class: "tag if-undone" }, "Undone"),
    h("p", { class: "summary" }, event.summary),
    warnings(event),
    rolls.length > mostRollsInSight ? h("details", {}, h("summary", {}, `${rolls.length} rolls`), rolls) : rolls,
    event.damage.map((d) => damage(fight, d)),
    event.effects.filter((effect) => !event.summary.includes(effect.detail.slice(0, -1))).map((effect) => h("p", { class: "effect" }, effect.detail)));
}

/** @param {{warnings?: {detail: string}[]}} reply */
export const warnings = (reply) => reply.warnings?.map((warning) => h("p", { class: "warning" }, warning.detail));

/**
 * @param {Fight} fight
 * @param {Wire.SeenRoll} r
 */
function roll(fight, r) {
  const name = h("span", { class: "what" }, `${fight.nameOf(r.combatant)} · ${words(r.name)}`);
  if (!("faces" in r)) return r.outcome !== "" && h("div", { class: "roll" }, h("p", {}, name, h("b", {}, words(r.outcome))));
  const result = r.total === undefined ? counted(r.successes, "success", "successes") : `total ${r.total}`;
  // A plain success or failure goes without saying.
  const grade = r.total === undefined && r.outcome !== (r.successes > 0 ? "success" : "failure") && r.outcome;
  return h("div", { class: r.total === undefined ? "roll" : "roll summed" },
    h("p", {}, name, h("b", {}, result), grade && h("span", { class: "tag" }, words(grade)), r.entered && h("span", { class: "tag" }, `real ${fight.system.dice.many}`)),
    r.first_faces && h("p", { class: "before" }, dice(fight.system, r.first_faces, { hunger: r.hunger }), "before the re-roll"),
    (r.faces.length > 0 || Boolean(r.automatic)) && dice(fight.system, r.faces, r),
    (r.total === undefined || r.bonus) && terms(r));
}

/**
 * @param {Fight} fight
 * @param {Wire.Damage} d
 */
function damage(fight, d) {
  const amount = d.after === undefined ? "" : `${d.amount ?? 0} ${words(d.damage_type ?? "")}`.trim();
  const where = d.track === "health" ? "" : ` (${words(d.track)})`;
  const what = d.kind === "healing" ? `heals ${amount}` : `takes ${amount || "damage"}`;
  const steps = d.steps.map((step) => h("span", {}, `${words(step.label)} `,
    h("b", {}, [step.amount !== undefined && signed(step.amount), step.damage_type && `→ ${words(step.damage_type)}`].filter(Boolean).join(" "))));
  return h("div", { class: `harm ${d.kind}` },
    h("p", {}, h("b", {}, `${fight.nameOf(d.target)} ${what}${where}`), d.after !== undefined && boxes(d.after, fight.system)),
    steps.length > 0 && h("p", { class: "terms" }, steps));
}
