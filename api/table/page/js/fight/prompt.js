// The question or the roll that a paused action waits for.
import { button, fill, h, panel, rememberFocus } from "../dom.js";
import { attempts } from "../forms/form.js";
import { counted, words } from "../words.js";
import { dice, die } from "./dice.js";
import { realDiceForm } from "./real-dice.js";

/** @typedef {(answer: object) => Promise<void>} Answer */

/** @param {import("./fight.js").Fight} fight */
export function promptPanel(fight) {
  const body = h("div");
  const element = panel("prompt", "Waiting for an answer", body);
  /** @type {string | undefined} */
  let shown;
  element.hidden = true;

  fight.watch(() => {
    const prompt = fight.encounter.prompts.find((p) => fight.controls(p.combatant));
    // Drawing the same prompt again would lose the dice that have been picked.
    if (prompt?.id === shown) return;
    const refocus = element.contains(document.activeElement) ? rememberFocus() : null;
    shown = prompt?.id;
    element.hidden = !prompt;
    if (!prompt) {
      fill(body);
      // After the other panels have been drawn.
      if (refocus) queueMicrotask(refocus);
      return;
    }
    /** @type {Answer} */
    const answer = (given) => fight.act({ type: "answer", prompt: prompt.id, ...given });
    const asked = fight.combatant(prompt.combatant);
    const forAPlayer = fight.isStoryteller && asked?.detail === "full" && asked.player;
    fill(body,
      h("p", { class: "question" }, prompt.question),
      prompt.kind === "roll" ? realDiceForm(fight.system, prompt, answer) : choiceForm(fight.system, prompt, answer),
      forAPlayer && h("p", { class: "muted" }, `This is for ${asked.name}’s player, but you may answer it.`));
    if (!fight.isStoryteller) {
      whyNot(fight, prompt).then((reason) => reason && shown === prompt.id && fill(body, h("p", { class: "question" }, prompt.question), h("p", {}, reason)));
    }
    // The panel and not a button, so that a key meant for something else gives no answer.
    queueMicrotask(() => element.focus({ preventScroll: forAPlayer }));
  });
  return element;
}

/**
 * Some choices about a player's character are the Storyteller's, and only the legal actions say which.
 * If they cannot be read the buttons stay, and the server gives the same reason to one who presses them.
 * @param {import("./fight.js").Fight} fight
 * @param {Wire.Prompt} prompt
 */
function whyNot(fight, prompt) {
  return fight.client.get("/v1/encounters/{id}/combatants/{cid}/actions", { params: { ...fight.params, cid: prompt.combatant } })
    .then(({ items }) => items.find((action) => action.type === "answer")?.reason?.detail, () => undefined);
}

/**
 * @param {Wire.System} system
 * @param {Wire.Prompt} prompt
 * @param {Answer} answer
 */
function choiceForm(system, prompt, answer) {
  const { alert, run } = attempts();
  const { faces = [], select } = prompt;
  return [
    select ? dicePicker(system, prompt, select, (positions) => run(() => answer({ positions }))) : faces.length > 0 && dice(system, faces, prompt),
    h("div", { class: "buttons" }, prompt.choices.map(({ value, label, cost }) =>
      button([label, cost && h("small", {}, cost)], () => run(() => answer({ choice: value })), { class: value === prompt.default ? "primary" : null, "data-choice": value }))),
    alert,
  ];
}

/**
 * @param {Wire.System} system
 * @param {Wire.Prompt} prompt
 * @param {NonNullable<Wire.Prompt["select"]>} select
 * @param {(positions: number[]) => void} send
 */
function dicePicker(system, prompt, { from, max, cost }, send) {
  const { faces = [] } = prompt;
  const shown = faces.map((_, i) => die(system, faces, i, prompt));
  const inputs = shown.map((one, i) => h("input", { type: "checkbox", "aria-label": `Die ${i + 1}: ${one.title}`, oninput: update }));
  const picked = () => inputs.flatMap((input, i) => (input.checked ? i : []));
  const confirm = button("", () => send(picked()));

  function update() {
    const count = picked().length;
    inputs.forEach((input, i) => (input.disabled = !from.includes(i) || (!input.checked && count >= max)));
    confirm.disabled = count === 0;
    confirm.classList.toggle("primary", count > 0);
    fill(confirm, count === 0 ? `Pick up to ${counted(max, "die", "dice")}` : `Re-roll ${counted(count, "die", "dice")}`, cost && h("small", {}, cost));
  }
  update();
  const picks = inputs.map((input, i) => h("label", {}, input, shown[i]));
  return h("div", { class: "picker" }, h("div", { class: "dice", role: "group", "aria-label": `Dice for ${words(prompt.name)}` }, picks), confirm);
}
