// The fight: a banner of whose turn it is, over the order, the actions and the log.
import { button, fill, h } from "../dom.js";
import { masthead } from "../masthead.js";
import { title } from "../words.js";
import { actionsPanel } from "./actions.js";
import { banner } from "./banner.js";
import { commandPanel } from "./command-line.js";
import { dice } from "./dice.js";
import { warnings } from "./entry.js";
import { logPanel } from "./log.js";
import { orderPanel } from "./order.js";
import { promptPanel } from "./prompt.js";
import { openSeats } from "./seats.js";
import { soundSwitch } from "./signal.js";
import { openSimulation } from "./simulation.js";
import { storytellerPanel } from "./storyteller.js";

/** @typedef {import("./fight.js").Fight} Fight */

const connectionWords = { connecting: "Connecting…", live: "Live", lost: "Offline" };

/**
 * @param {Fight} fight
 * @param {() => unknown} leave Takes a character's link back to its sheet.
 */
export function fightScreen(fight, leave) {
  const name = h("h1");
  const connection = h("span");
  const back = button("Back to your sheet", leave, { class: "primary" });
  const play = h("div", { class: "play" }, back, promptPanel(fight), actionsPanel(fight), fight.isStoryteller && storytellerPanel(fight));
  const record = h("div", { class: "record" }, fight.isStoryteller && commandPanel(fight), logPanel(fight));
  fight.watch(() => {
    name.textContent = name.title = fight.encounter.name || "A fight";
    connection.className = `connection ${fight.connection}`;
    connection.textContent = connectionWords[fight.connection];
    back.hidden = !fight.me.character || fight.encounter.status !== "ended";
  });

  const tools = h("nav", { "aria-label": "Fight" },
    fight.hasAccount && h("a", { href: "#" }, "All fights"), button("Simulate", () => openSimulation(fight)), button("Player links", () => openSeats(fight)));
  return [
    masthead(h("div", { class: "titles" }, name, h("p", {}, `${title(fight.me.role)} · ${fight.system.name}`)), connection,
      fight.me.role === "player" && soundSwitch(), fight.isStoryteller && tools),
    h("main", { class: `fight ${fight.me.role}` }, banner(fight), latest(fight), fight.me.role !== "spectator" && play, orderPanel(fight), record),
  ];
}

/**
 * What has just happened, for a phone, where the log is out of sight, and for a screen reader.
 * @param {Fight} fight
 */
function latest(fight) {
  const told = h("div", { "aria-live": "polite" });
  const rolled = h("div");
  const element = h("div", { class: "latest" }, told, rolled);
  /** @type {Wire.Event | undefined} */
  let shown;
  fight.watch(() => {
    const last = fight.events.findLast(({ summary }) => summary);
    if (!last || last === shown) return;
    shown = last;
    const before = fight.events.findLast(({ summary, seq }) => summary && seq < last.seq);
    // That a turn has passed is no news without what was done in it.
    const event = last.type === "end_turn" && before && before.type !== "end_turn" ? before : last;
    fill(told, h("p", {}, event.summary, event !== last && ` ${last.summary}`), warnings(event));
    const own = event.rolls.find((roll) => "faces" in roll && roll.total === undefined && roll.name !== "rouse" && fight.plays(roll.combatant));
    fill(rolled, own && "faces" in own && dice(fight.system, own.faces, own));
    // A player gets warnings only of their own commands, and may have scrolled down to the button.
    if (!fight.isStoryteller && last.warnings.length > 0) element.scrollIntoView({ block: "nearest" });
  });
  return element;
}
