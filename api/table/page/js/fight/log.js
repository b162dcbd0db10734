// The log, the newest first, with the Storyteller's ways to take back or change its last command.
import { Problem } from "../api.js";
import { button, h, panel } from "../dom.js";
import { attempts } from "../forms/form.js";
import { lastCommand, openAmend } from "./amend.js";
import { entry } from "./entry.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** @param {Fight} fight */
export function logPanel(fight) {
  const list = h("ol", { class: "entries" });
  const { alert, run } = attempts();
  const earlier = button("Show earlier events", () => run(() => fight.readEarlier()));
  const undo = button("Undo", () => run(() => takeBack(fight)), { class: "small undo", title: "Take back the last command" });
  const amend = button("Amend", () => openAmend(fight), { class: "small amend", title: "Change this, and keep the dice that fell" });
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
    earlier.hidden = fight.earlier === null;
    const amendable = fight.isStoryteller && drawn.get(lastCommand(fight)?.event.seq ?? 0);
    if (!amendable) amend.remove();
    else if (amend.parentElement !== amendable) amendable.prepend(amend);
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
    if (!Problem.is(error, "stale_version")) throw error;
    throw new Error("Something new has just happened, so nothing was undone. Look at the log, and undo again if you still mean to.", { cause: error });
  }
}
