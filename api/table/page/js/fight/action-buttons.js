// Turns a list of legal actions into a few buttons that are in sight, and the rest.
import { button, h } from "../dom.js";
import { costOf, prose, words } from "../words.js";
import { targetRank } from "./action-fields.js";

/**
 * @typedef {object} Handlers
 * @property {(offer: Omit<import("./action-form.js").Offer, "turn">) => unknown} open Opens an action's form.
 * @property {(command: object) => unknown} send Sends a command that needs none.
 */

const inSight = { targets: 8, declarations: 4, powers: 6 };

/**
 * @param {import("./fight.js").Fight} fight
 * @param {string} actor
 * @param {Wire.LegalAction[]} actions Those that are available.
 * @param {Handlers} handlers
 */
export function actionButtons(fight, actor, actions, { open, send }) {
  const { current, phase } = fight.encounter.turn;
  const onTurn = current === actor;
  const [attack, declare, activate, endTurn] = ["attack", "declare", "activate", "end_turn"].map((type) => actions.find((action) => action.type === type));
  const lead = phase === "declare" ? declare : attack;
  /**
   * @param {Wire.LegalAction} action
   * @param {boolean} [primary]
   */
  const plain = ({ type, label, description, params }, primary) => button(label, () => (type === "end_turn" ? send({ type }) : open({ type, params })), {
    class: primary && "primary", title: prose(description), "data-key": `action:${type}`,
  });

  const powers = (activate?.powers ?? []).map(({ id, name, text, cost, use, params }) =>
    button([name, h("small", {}, costOf(cost), use === "action" ? " · an action" : "")], () => open({
      type: "activate", params, given: { power: id }, label: name, description: `${text} Cost: ${costOf(cost)}.`,
    }), { title: prose(text), "data-key": `power:${id}` }));
  const others = actions.filter((action) => action !== lead && action !== endTurn);
  // Each power has a button, so the form that asks which one is rarely wanted.
  const common = others.filter((action) => action.common && !(action === activate && powers.length > 0));

  return {
    chief: [
      !onTurn && !lead && h("p", { class: "muted" }, common.length + powers.length > 0 ? "Out of turn:" : "There is nothing to do now."),
      lead && h("div", { class: "buttons lead" }, plain(lead, onTurn), lead === attack ? targets(fight, actor, lead, open) : declarations(lead, send)),
      powers.length > 0 && h("div", { class: "buttons power-buttons", role: "group", "aria-label": "Powers" }, powers.slice(0, inSight.powers)),
      common.length > 0 && h("div", { class: "buttons" }, common.map((action) => plain(action))),
      endTurn && h("div", { class: "buttons" }, plain(endTurn, onTurn && !lead)),
    ],
    rare: [powers.slice(inSight.powers), others.filter((action) => !common.includes(action)).map((action) => plain(action))],
  };
}

/**
 * A button for each enemy who stands, which opens the attack aimed at them.
 * @param {import("./fight.js").Fight} fight
 * @param {string} actor
 * @param {Wire.LegalAction} attack
 * @param {Handlers["open"]} open
 */
function targets(fight, actor, { type, params }, open) {
  const enemies = params.find((param) => param.name === "target")?.choices.filter((choice) => targetRank(fight, actor, choice) === 0) ?? [];
  return enemies.slice(0, inSight.targets).map(({ value, label }) => {
    const target = fight.combatant(String(value));
    const level = words(target?.health.level ?? "");
    return target && button([label, " ", h("small", {}, level)], () => open({ type, params, target: target.id }), {
      class: `target ${fight.tintOf(target.side)}`, "aria-label": `Attack ${label} ${level}`, "data-key": `target:${target.id}`,
    });
  });
}

/**
 * A button for each of the usual declarations and of the powers that must be declared, which needs no form.
 * @param {Wire.LegalAction} declare
 * @param {Handlers["send"]} send
 */
function declarations({ type, params }, send) {
  const choices = params.find((param) => param.name === "actions")?.choices ?? [];
  const powers = choices.filter(({ value }) => /** @type {{power?: string}[]} */ (value).some((intent) => intent.power));
  return [...new Set([...choices.slice(0, inSight.declarations), ...powers.slice(0, inSight.powers)])].map(({ value, label }) =>
    button(label, () => send({ type, actions: value }), { "aria-label": `Declare ${label}`, "data-key": `declare:${label}` }));
}
