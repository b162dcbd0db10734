// The log, the newest first: each event's summary, with its dice, terms and damage.
import { Problem } from "../api.js";
import { button, h, panel } from "../dom.js";
import { attempts } from "../forms/form.js";
import { counted, signed, words } from "../words.js";
import { dice, terms } from "./dice.js";
import { boxes } from "./tracks.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** @param {Fight} fight */
export function logPanel(fight) {
  const list = h("ol", { class: "entries" });
  const { alert, run } = attempts();
  const earlier = button("Show earlier events", () => run(() => fight.readEarlier()));
  const undo = button("Undo", () => run(() => takeBack(fight)), { class: "small undo", title: "Take back the last command" });
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();

  fight.watch(() => {
    const undone = new Set(fight.events.flatMap((event) => event.undoes));
    // The last event of a paused action repeats the rolls and the damage of those before it.
    const lastOf = new Map(fight.events.filter((event) => event.action.state !== "cancelled").map((event) => [event.action.seq, event.seq]));
    /** @type {HTMLElement | null} */
    let older = null;
    for (const event of fight.events) {
      if (!event.summary && event.rolls.length + event.damage.length === 0) continue;
      // An entry is drawn once, so that a selection or a place in the list survives new events.
      const item = drawn.get(event.seq) ?? entry(fight, event);
      if (!drawn.has(event.seq)) list.insertBefore(item, older);
      item.classList.toggle("undone", undone.has(event.seq));
      item.hidden = event.action.state === "paused" && lastOf.get(event.action.seq) !== event.seq;
      drawn.set(event.seq, item);
      older = item;
    }
    earlier.hidden = fight.unread === 0;
  });
  return panel("log", "Log", fight.isStoryteller && undo, alert, list, earlier);
}

/**
 * With If-Match, undo takes back what the Storyteller is looking at, never something that has just come in.
 * @param {Fight} fight
 */
async function takeBack(fight) {
  try {
    await fight.act({ type: "undo" }, { ifMatch: fight.encounter.version });
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "stale_version") throw error;
    throw new Error("Something new has just happened, so nothing was undone. Look at the log, and undo again if you still mean to.", { cause: error });
  }
}

const mostRollsInSight = 4;

/**
 * @param {Fight} fight
 * @param {Wire.Event} event
 */
function entry(fight, event) {
  const rolls = event.rolls.map((r) => roll(fight, r));
  const side = fight.combatant(event.actor)?.side;
  const time = new Date(event.at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return h("li", { class: `entry ${side ? fight.tintOf(side) : ""}`, "data-seq": event.seq },
    h("time", { datetime: event.at }, time),
    h("span", { class: "tag if-undone" }, "Undone"),
    h("p", { class: "summary" }, event.summary),
    rolls.length > mostRollsInSight ? h("details", {}, h("summary", {}, `${rolls.length} rolls`), rolls) : rolls,
    event.damage.map((d) => damage(fight, d)),
    event.effects.filter((effect) => !event.summary.includes(effect.detail.slice(0, -1))).map((effect) => h("p", { class: "effect" }, effect.detail)),
    event.warnings.map((warning) => h("p", { class: "warning" }, warning.detail)));
}

/**
 * @param {Fight} fight
 * @param {Wire.Roll} r
 */
function roll(fight, r) {
  const name = h("span", { class: "what" }, `${fight.nameOf(r.combatant)} · ${words(r.name)}`);
  if (!("faces" in r)) return r.outcome !== "" && h("div", { class: "roll" }, h("p", {}, name, h("b", {}, words(r.outcome))));
  const result = r.total === undefined ? counted(r.successes, "success", "successes") : `total ${r.total}`;
  // A plain success or failure goes without saying.
  const grade = r.total === undefined && r.outcome !== (r.successes > 0 ? "success" : "failure") && r.outcome;
  return h("div", { class: "roll" },
    h("p", {}, name, h("b", {}, result), grade && h("span", { class: "tag" }, words(grade)), r.entered && h("span", { class: "tag" }, "real dice")),
    r.first_faces && h("p", { class: "before" }, dice(r.first_faces, r), "before the re-roll"),
    r.faces.length > 0 && dice(r.faces, r),
    terms(r));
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
