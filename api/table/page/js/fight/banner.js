// The line that says whose move it is, what is asked of them, and how long they have.
import { fill, h } from "../dom.js";
import { title } from "../words.js";
import { signalMove } from "./signal.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** @param {Fight} fight */
export function banner(fight) {
  const news = h("div", { role: "status" });
  const element = h("div", { class: "banner" }, news, countdown(fight));
  let told = "";
  let lastMove = "";
  fight.watch(() => {
    const { name, turn, prompts } = fight.encounter;
    const { stage, headline, won, mine } = situation(fight);
    const lost = fight.connection === "lost";
    document.title = `${mine ? "● " : ""}${headline} · ${name || "A fight"}`;
    const move = mine ? prompts[0]?.id ?? `turn ${turn.id}` : "";
    // One who has just acted or answered is looking already, and is signalled only for a new turn.
    const ownDoing = fight.plays(fight.events.at(-1)?.actor ?? "") && lastMove !== "";
    if (move && move !== lastMove && !ownDoing) signalMove();
    lastMove = move;
    // It is read aloud, so it is left alone unless it has something new to say.
    const text = JSON.stringify([stage, headline, won, lost]);
    if (text === told) return;
    told = text;
    element.classList.toggle("mine", mine);
    fill(news, h("span", { class: "stage" }, stage), h("strong", {}, headline), won && h("span", { class: "tag won" }, won), lost && h("span", { class: "lost" }, "Connection lost. Trying again…"));
  });
  return element;
}

/**
 * The time until a prompt takes its default.
 * @param {Fight} fight
 */
function countdown(fight) {
  const element = h("span", { class: "countdown", role: "timer" });
  /** @type {number | undefined} */
  let next;
  function tick() {
    clearTimeout(next);
    const deadline = fight.encounter.prompts[0]?.expires_at;
    element.hidden = !deadline;
    if (!deadline || fight.client.left?.aborted) return;
    const seconds = Math.max(0, Math.round((Date.parse(deadline) - fight.client.now()) / 1000));
    element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
    next = setTimeout(tick, 1000);
  }
  fight.watch(tick);
  return element;
}

/**
 * Where the fight stands, and whether it waits for this player.
 * @param {Fight} fight
 */
function situation(fight) {
  const { status, turn, prompts: [prompt], outcome } = fight.encounter;
  const won = outcome && (outcome.winner ? `Victory for ${outcome.winner}` : "Nobody wins");
  const stage = {
    setup: "Setting up",
    active: turn.phase === "act" ? `Round ${turn.round}` : `Round ${turn.round} · ${title(turn.phase)}`,
    ended: "Ended",
  }[status];
  const awaited = prompt?.combatant ?? (status === "active" ? turn.current : null);
  const mine = awaited !== null && fight.plays(awaited);
  const known = { stage, won, mine };
  if (awaited === null) return { ...known, headline: { setup: "The fight has not begun", active: "Waiting for the Storyteller", ended: "The fight is over" }[status] };
  const who = fight.nameOf(awaited);
  if (prompt) return { ...known, headline: mine ? `Your call, ${who}` : `Waiting for ${who}` };
  return { ...known, headline: mine ? `Your turn, ${who}` : `${who}’s turn` };
}
