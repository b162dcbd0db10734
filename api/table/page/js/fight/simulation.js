// Who would win from here, over many whole fights.
import { fill, h } from "../dom.js";
import { checkbox, chips, choicesOf, field } from "../forms/controls.js";
import { openDialog } from "../forms/dialog.js";
import { form, layOut } from "../forms/form.js";
import { percent } from "../words.js";
import { histogram, shares } from "./charts.js";

/** @typedef {import("./fight.js").Fight} Fight */

/** @param {Fight} fight */
export function openSimulation(fight) {
  const runs = field({ name: "runs", label: "Fights" }, chips([2000, 10_000, 50_000].map((n) => ({ value: n, label: n.toLocaleString("en") }))));
  const target = field({ name: "target", label: "Whom everyone attacks" }, chips(choicesOf(["weakest", "random", "first"])));
  const willpower = checkbox("Spend Willpower", false);
  const result = h("div", { class: "simulation" }, h("p", { class: "muted" }, "Playing the fights…"));

  async function onSubmit() {
    const tactics = Object.fromEntries(fight.encounter.combatants.map((c) => [c.side, { target: target.value(), willpower: willpower.value() }]));
    const body = { runs: runs.value(), tactics };
    try {
      fill(result, report(fight, await fight.client.once("/v1/encounters/{id}/simulations", { params: fight.params, body })));
    } catch (error) {
      fill(result);
      throw error;
    }
  }
  const element = form({ submit: "Run again", onSubmit, beside: willpower.element }, result, layOut([], [runs, target], "Tactics and number of fights"));
  openDialog("Who would win?", () => element);
  element.requestSubmit();
}

/**
 * @param {Fight} fight
 * @param {Wire.Reply<"/v1/encounters/{id}/simulations", "post">} result
 */
function report(fight, { runs, sides, draw, rounds, combatants }) {
  const wins = Object.entries(sides).sort(([, a], [, b]) => b.win - a.win).map(([side, { win, interval }]) => ({
    label: side, chance: win, note: interval.map(percent).join(" to "), tint: fight.tintOf(side),
  }));
  const rows = fight.inOrder.filter((c) => Object.hasOwn(combatants, c.id)).map(({ id, name }) => {
    const { down, dead, mean_damage_taken: taken, mean_damage_dealt: dealt } = combatants[id];
    return h("tr", {}, h("th", { scope: "row" }, name), [percent(down), percent(dead), taken.toFixed(1), dealt.toFixed(1)].map((cell) => h("td", {}, cell)));
  });
  return [
    h("p", { class: "muted" }, `${runs.toLocaleString("en")} fights from this moment, with simple tactics. Beside each share is its 95% interval.`),
    shares(draw > 0 ? [...wins, { label: "A draw", chance: draw }] : wins),
    histogram(`Rounds: ${rounds.mean.toFixed(1)} on average`, rounds.distribution, rounds.distribution.findIndex((chance) => chance > 0)),
    h("table", {},
      h("thead", {}, h("tr", {}, ["Combatant", "Down", "Dead", "Takes", "Deals"].map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, rows)),
  ];
}
