// A card for each combatant, in the order of play.
import { button, fill, h, panel } from "../dom.js";
import { attempts } from "../forms/form.js";
import { row, vitals } from "../sheet/view.js";
import { counted, sideOf, title, words } from "../words.js";
import { openSheet } from "./sheet.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** @param {Fight} fight */
export function orderPanel(fight) {
  const cards = h("ol", { class: "cards" });
  const notes = h("div", { class: "notes" });
  const { alert, run } = attempts();
  const element = panel("order", "Order of play", alert, notes, cards);
  let turn = fight.encounter.turn.id;
  fight.watch(() => {
    fill(cards, fight.inOrder.map((c) => card(fight, c, (full) => run(() => openSheet(fight, full)))));
    fill(notes, fight.encounter.combatants.length === 0 && h("p", {}, "Nobody is here yet."), fight.encounter.notes.map((note) => h("p", {}, note.detail)));
    // Only where the panel scrolls by itself: on a phone this would move the whole page.
    if (turn !== fight.encounter.turn.id && element.scrollHeight > element.clientHeight) cards.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    turn = fight.encounter.turn.id;
  });
  return element;
}

/**
 * @param {Fight} fight
 * @param {Wire.Combatant} c
 * @param {(c: Wire.FullCombatant) => unknown} open Shows the sheet.
 */
function card(fight, c, open) {
  const { status, turn } = fight.encounter;
  const current = status === "active" && turn.current === c.id;
  const full = c.detail === "full" ? c : null;
  const name = full ? button(c.name, () => open(full), { class: "link", "data-key": `sheet:${c.id}`, "aria-haspopup": "dialog" }) : h("span", {}, c.name);
  const tags = [
    c.status !== "active" && h("li", { class: "tag bad" }, title(c.status)),
    full?.hidden && h("li", { class: "tag" }, "Hidden"),
    c.conditions.map((condition) => h("li", { class: "tag warn", title: fight.system.conditions.find((known) => known.name === condition.name)?.description },
      title(condition.name),
      condition.value !== undefined && ` ${condition.value}`,
      condition.by && ` · ${fight.nameOf(condition.by)}`,
      condition.rounds_left !== null && ` · ${counted(condition.rounds_left, "round", "rounds")}`)),
  ];
  return h("li", { class: `card ${fight.tintOf(c.side)} ${c.status === "active" ? "" : "out"}`, "aria-current": current && "step", "data-id": c.id },
    h("div", { class: "who" },
      h("h3", { title: c.name }, name),
      fight.plays(c.id) && h("span", { class: "tag you" }, "You"),
      // A system lists its default kind first.
      full && full.kind !== fight.system.kinds[0] && h("span", { class: "tag kind" }, title(full.kind)),
      h("span", { class: "side" }, sideOf(c)),
      typeof full?.initiative === "number" && h("span", { class: "initiative", role: "img", title: "Initiative", "aria-label": `Initiative ${full.initiative}` }, full.initiative)),
    h("dl", { class: "vitals" }, full ? figures(fight, full) : row("health", h("span", { class: `level ${c.health.level}` }, title(c.health.level)))),
    h("ul", { class: "tags" }, tags));
}

/**
 * @param {Fight} fight
 * @param {Wire.FullCombatant} c
 */
function figures(fight, c) {
  const inHand = c.weapons.filter((weapon) => weapon.ready).map((weapon) => [
    weapon.name, weapon.ammo !== null && ` (${weapon.ammo})`, weapon.jammed && ", jammed",
  ].filter(Boolean).join(""));
  const intents = /** @type {{type: string, power?: string, target?: string}[]} */ (c.declared ?? []);
  const declared = intents.map(({ type, power, target }) => `${words(power ?? type)}${target ? ` (${fight.nameOf(target)})` : ""}`);
  const gear = [...inHand, c.armor?.name].filter(Boolean);
  return [
    vitals(fight.system, c),
    gear.length > 0 && row("gear", h("span", { class: "gear" }, gear.join(" · "))),
    declared.length > 0 && row("declared", declared.join(", ")),
  ];
}
