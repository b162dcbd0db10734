// Controls for lists that grow and shrink.
import { button, h } from "../dom.js";
import { title } from "../words.js";
import { changed, labelled, menu, several } from "./controls.js";

/**
 * Rows that can be taken away, over whatever adds them.
 * @param {(add: (control: Control, label?: string) => HTMLElement) => Child} adder
 * @param {(controls: Control[]) => void} [onChange]
 */
export function rows(adder, onChange) {
  /** @type {Control[]} */
  const controls = [];
  const box = h("div", { class: "rows" });
  const element = h("div", { class: "list", role: "group" }, box, adder(add));

  /**
   * @param {Control} control
   * @param {string} [label]
   */
  function add(control, label) {
    function remove() {
      controls.splice(controls.indexOf(control), 1);
      control.removed?.();
      row.remove();
      renumber();
      /** @type {HTMLElement | null} */ (element.querySelector(":scope > :is(button, select)"))?.focus();
    }
    const row = h("div", { class: "row", "data-label": label }, control.element, button("×", remove, { class: "small quiet", "aria-label": label ? `Remove ${label}` : "Remove" }));
    controls.push(control);
    box.append(row);
    renumber();
    return row;
  }

  function renumber() {
    for (const [i, row] of [...box.children].entries()) row.setAttribute("data-name", String(i));
    onChange?.(controls);
    changed(element);
  }
  return { element, add, value: () => controls.map((control) => control.value()).filter((value) => value !== undefined) };
}

/**
 * An ordered list of like rows, which is left out if it is empty.
 * @param {string} name
 * @param {(index: number) => Control} newRow
 * @param {{start: number, most?: number}} size
 * @returns {Control}
 */
export function list(name, newRow, { start, most = Infinity }) {
  let count = 0;
  const adder = button("Add", () => /** @type {HTMLElement | null} */ (add(newRow(count)).querySelector("input, select"))?.focus(), { class: "small" });
  const { element, add, value } = rows(() => adder, (controls) => {
    count = controls.length;
    adder.disabled = count >= most;
    controls.forEach((control, i) => labelled(control).setAttribute("aria-label", `${title(name)} ${i + 1}`));
  });
  while (count < Math.min(start, most)) add(newRow(count));
  return { element, value: () => (value().length > 0 ? value() : undefined) };
}

/**
 * A menu that acts as soon as something is picked from it, and is then ready for the next.
 * @param {string} label
 * @param {Pickable[]} choices
 * @param {(value: any) => void} onPick
 */
export function addingMenu(label, choices, onPick) {
  const { element, value } = menu([{ value: undefined, label: `${label}…` }, ...choices]);
  element.setAttribute("aria-label", label);
  element.addEventListener("change", () => {
    const picked = value();
    element.selectedIndex = 0;
    if (picked !== undefined) onPick(picked);
  });
  return element;
}

/**
 * The traits of a pool, each from a menu of its own. One that is picked is closed in the others.
 * @param {Pickable[]} choices
 * @param {{required: boolean, most?: number}} size
 * @returns {Control}
 */
export function traitMenus(choices, { required, most = 3 }) {
  const menus = Array.from({ length: Math.min(most, 3) }, (_, i) => {
    const control = menu([{ value: undefined, label: "None" }, ...choices], Number(required && i === 0));
    control.element.setAttribute("aria-label", `Trait ${i + 1}`);
    return control;
  });
  const value = () => /** @type {unknown[]} */ (menus.map((m) => m.value()).filter((name) => name !== undefined));
  function closePicked() {
    for (const m of menus) choices.forEach((choice, i) => (m.element.options[i + 1].disabled = choice.value !== m.value() && value().includes(choice.value)));
  }
  closePicked();
  return {
    element: h("div", { class: "row pool", role: "group", oninput: closePicked }, menus.map((m) => m.element)),
    value: () => (value().length > 0 ? value() : undefined),
  };
}

/**
 * Any of the combatants, with a button that ticks all of a side.
 * @param {Pickable[]} choices The group of each is their side.
 * @returns {Control}
 */
export function crowd(choices) {
  const { element, inputs, value } = several(choices);
  for (const side of new Set(choices.map((choice) => choice.group))) {
    const members = inputs.filter((_, i) => choices[i].group === side);
    if (!side || members.length < 2) continue;
    element.append(button(`All of ${side}`, () => {
      const all = members.every((input) => input.checked);
      for (const input of members) input.checked = !all;
      changed(element);
    }, { class: "outline" }));
  }
  return { element, value };
}
