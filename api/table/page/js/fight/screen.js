// The fight: a banner of whose turn it is, over the order, the actions and the log.
import { button, fill, h } from "../dom.js";
import { masthead } from "../masthead.js";
import { title } from "../words.js";
import { actionsPanel } from "./actions.js";
import { openLinks } from "./links.js";
import { logPanel } from "./log.js";
import { orderPanel } from "./order.js";
import { promptPanel } from "./prompt.js";
import { openSimulation } from "./simulation.js";
import { storytellerPanel } from "./storyteller.js";

/** @typedef {import("./fight.js").Fight} Fight */

const connectionWords = { connecting: "Connecting…", live: "Live", lost: "Offline" };

/** @param {Fight} fight */
export function fightScreen(fight) {
  const name = h("h1");
  const connection = h("span");
  const banner = h("div", { class: "banner", role: "status" });
  const latest = h("p", { class: "latest", "aria-live": "polite" });
  const play = h("div", { class: "play" }, promptPanel(fight), actionsPanel(fight), fight.isStoryteller && storytellerPanel(fight));
  let told = "";

  fight.watch(() => {
    const { encounter } = fight;
    const { stage, headline, mine } = situation(fight);
    const lost = fight.connection === "lost";
    name.textContent = encounter.name || "A fight";
    document.title = `${mine ? "● " : ""}${headline} · ${name.textContent}`;
    connection.className = `connection ${fight.connection}`;
    connection.textContent = connectionWords[fight.connection];
    // These two are read aloud, so they are left alone unless they have something new to say.
    const summary = fight.events.findLast((event) => event.summary)?.summary ?? "";
    if (latest.textContent !== summary) latest.textContent = summary;
    const news = JSON.stringify([stage, headline, lost]);
    if (news === told) return;
    told = news;
    banner.classList.toggle("mine", mine);
    fill(banner, h("span", { class: "stage" }, stage), h("strong", {}, headline), lost && h("span", { class: "lost" }, "Connection lost. Trying again…"));
  });

  const tools = h("nav", { "aria-label": "Fight" },
    fight.me.account !== null && h("a", { href: "#" }, "All fights"),
    fight.isStoryteller && [button("Simulate", () => openSimulation(fight)), button("Player links", () => openLinks(fight))]);
  return [
    masthead(h("div", { class: "titles" }, name, h("p", {}, `${title(fight.me.role)} · ${fight.system.name}`)), connection, fight.isStoryteller && tools),
    h("main", { class: `fight ${fight.me.role}` }, banner, latest, fight.me.role !== "spectator" && play, orderPanel(fight), logPanel(fight)),
  ];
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
  const awaited = prompt?.combatant ?? (status === "active" && !won ? turn.current : null);
  const mine = awaited !== null && fight.plays(awaited);
  if (awaited === null) {
    return { stage, mine, headline: won || { setup: "The fight has not begun", active: "Waiting for the Storyteller", ended: "The fight is over" }[status] };
  }
  const who = fight.nameOf(awaited);
  if (prompt) return { stage, mine, headline: mine ? `Your call, ${who}` : `Waiting for ${who}` };
  return { stage, mine, headline: mine ? `Your turn, ${who}` : `${who}’s turn` };
}
