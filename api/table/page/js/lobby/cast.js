// A table in which to pick who fights, on which side, and who is a player's.
import { h } from "../dom.js";
import { checkbox } from "../forms/controls.js";

/** @typedef {import("../arrival.js").Arrival} Arrival */

export function castPicker() {
  /** @type {{element: HTMLElement, joins: () => boolean, value: () => Arrival}[]} */
  const members = [];
  const body = h("tbody");
  const head = h("thead", {}, h("tr", {}, ["Who fights", "Side", "Player"].map((name) => h("th", { scope: "col" }, name))));
  return {
    element: h("table", { class: "cast", "data-name": "combatants", "data-label": "" }, head, body),
    /**
     * @param {Arrival} arrival
     * @param {{name: string, source: string, picked: boolean, side?: string, player?: boolean, count?: number}} about
     */
    add(arrival, { name, source, picked, side: start, player: plays, count = 1 }) {
      const joins = checkbox(count > 1 ? `${name} × ${count}` : name, picked, source);
      const side = h("input", { type: "text", maxlength: 200, value: start, placeholder: "Their own", "aria-label": `Side of ${name}` });
      const player = h("input", { type: "checkbox", checked: plays, "aria-label": `${name} is a player’s` });
      const element = h("tr", { "data-label": name }, h("td", {}, joins.element), h("td", {}, side), h("td", {}, h("label", { class: "check" }, player)));
      members.push({ element, joins: joins.value, value: () => ({ ...arrival, side: side.value.trim() || undefined, player: player.checked }) });
      body.append(element);
    },
    value() {
      const picked = members.filter((member) => member.joins());
      // A refusal names a combatant by their place among those who were sent.
      for (const member of members) member.element.dataset.name = String(picked.indexOf(member));
      return picked.map((member) => member.value());
    },
  };
}
