// The parts that every form is made of.
import { h, newId } from "../dom.js";
import { inWords, prose, title } from "../words.js";

/**
 * @param {readonly string[]} names
 * @returns {Wire.Choice[]}
 */
export const choicesOf = (names) => names.map((name) => ({ value: name, label: title(name) }));

export const yesOrNo = [{ value: true, label: "Yes" }, { value: false, label: "No" }];

const mostChips = 6;

/**
 * One of some values: chips if they are few, else a menu. One that is not required starts left out.
 * @param {Pickable[]} choices
 * @param {boolean} required
 * @param {unknown} [usual] What leaving it out stands for.
 * @returns {Control}
 */
export function pick(choices, required, usual) {
  if (required) return choices.length <= mostChips ? chips(choices) : menu(choices);
  // A default may be written more briefly than its choice is, so they are compared by their words.
  const at = inWords(usual) ? choices.findIndex(({ value }) => inWords(value) === inWords(usual)) : -1;
  if (typeof usual === "boolean") {
    const { element, value } = flag(usual);
    return { element, value: () => (value() === usual ? undefined : value()) };
  }
  const named = choices[at]?.label ?? title(inWords(usual));
  return menu([{ value: undefined, label: named ? `${named} (default)` : "Not set" }, ...choices.filter((_, i) => i !== at)]);
}

/**
 * @param {boolean} checked
 * @returns {Control}
 */
export function flag(checked) {
  const element = h("input", { type: "checkbox", checked });
  return { element, value: () => element.checked };
}

/**
 * @param {Pickable[]} choices
 * @param {number} [selected] With -1, the form cannot be sent until one is picked.
 * @returns {Control}
 */
export function chips(choices, selected = 0) {
  const name = newId();
  const inputs = choices.map((_, i) => h("input", { type: "radio", name, required: true, checked: i === selected }));
  return {
    element: h("div", { class: "chips", role: "radiogroup" }, inputs.map((input, i) => h("label", {}, input, h("span", {}, choices[i].label)))),
    value: () => choices[inputs.findIndex((input) => input.checked)]?.value,
  };
}

/**
 * Any number of some values, each at most once.
 * @param {Pickable[]} choices
 * @param {unknown[]} [picked]
 */
export function several(choices, picked = []) {
  const inputs = choices.map(({ value }) => h("input", { type: "checkbox", checked: picked.includes(value) }));
  return {
    inputs,
    element: h("div", { class: "chips", role: "group" }, inputs.map((input, i) => h("label", {}, input, h("span", {}, choices[i].label)))),
    value() {
      const values = choices.filter((_, i) => inputs[i].checked).map(({ value }) => value);
      return values.length > 0 ? values : undefined;
    },
  };
}

/**
 * @param {Pickable[]} choices Those of one group must be next to each other.
 * @param {number} [selected]
 */
export function menu(choices, selected = 0) {
  const element = h("select");
  for (const [i, { label, group }] of choices.entries()) {
    if (group && group !== choices[i - 1]?.group) element.append(h("optgroup", { label: group }));
    ((group && element.lastElementChild) || element).append(h("option", { selected: i === selected }, label));
  }
  return { element, value: () => choices[element.selectedIndex]?.value };
}

/**
 * @param {{min?: number | null, max?: number | null, whole?: boolean, required?: boolean, value?: number | null, usual?: unknown}} range
 */
export function number({ min, max, whole = true, required = false, value, usual }) {
  value ??= required ? Math.min(Math.max(1, min ?? 1), max ?? Infinity) : null;
  const range = typeof min === "number" && typeof max === "number" ? `${min} to ${max}` : null;
  const placeholder = typeof usual === "number" ? `${usual} (default)` : range;
  const element = h("input", { type: "number", min, max, step: whole ? 1 : "any", required, value, placeholder });
  return { element, value: () => (element.value === "" ? undefined : element.valueAsNumber) };
}

const longestLine = 500;

/**
 * @param {{most?: number, required?: boolean, hints?: Wire.Choice[], value?: string}} limits
 * @returns {Control}
 */
export function text({ most = 200, required = false, hints, value: start = "" }) {
  const id = newId();
  const input = most > longestLine
    ? h("textarea", { maxlength: most, required, rows: 3 }, start)
    : h("input", { type: "text", maxlength: most, required, autocomplete: "off", list: hints && id, value: start });
  const value = () => input.value.trim() || undefined;
  if (!hints) return { element: input, value };
  return { element: h("div", { class: "hinted" }, input, h("datalist", { id }, hints.map((hint) => h("option", { value: String(hint.value) })))), value };
}

/**
 * The element that a control's label belongs to.
 * @param {Control} control
 */
export const labelled = ({ element }) => (element.matches(".hinted") && element.querySelector("input")) || element;

/**
 * Puts a control under its label, with its description below. A refusal finds it by its `data-name`.
 * @param {{name: string, label?: string, description?: string, required?: boolean}} about
 * @param {Control} control
 * @returns {Field}
 */
export function field({ name, label = title(name), description, required = false }, control) {
  const [id, labelId, hintId] = [newId(), newId(), newId()];
  const target = labelled(control);
  target.id = id;
  target.setAttribute("aria-labelledby", labelId);
  if (description) target.setAttribute("aria-describedby", hintId);
  const hint = description && h("small", { id: hintId }, prose(description));
  const element = h("div", { class: "field", "data-name": name, "data-label": label }, target.matches("[type=checkbox]")
    ? h("label", { class: "check" }, target, h("span", {}, h("span", { id: labelId }, label), hint))
    : [h("label", { id: labelId, for: target.hasAttribute("role") ? null : id }, label), control.element, hint]);
  return { name, required, element, value: control.value };
}

/**
 * The values of those fields that are not left out.
 * @param {Field[]} fields
 * @returns {Record<string, unknown>}
 */
export const valuesOf = (fields) => Object.fromEntries(fields.map((f) => [f.name, f.value()]).filter(([, value]) => value !== undefined));

/**
 * Some fields as one object, which is left out if they all are.
 * @param {Field[]} fields
 * @returns {Control}
 */
export function group(fields) {
  return {
    element: h("div", { class: "fields group", role: "group" }, fields.map((f) => f.element)),
    value() {
      const values = valuesOf(fields);
      return Object.keys(values).length > 0 ? values : undefined;
    },
  };
}

/**
 * A box to tick that is no field of a request.
 * @param {string} label
 * @param {boolean} checked
 * @param {string} [hint]
 */
export function checkbox(label, checked, hint) {
  const input = h("input", { type: "checkbox", checked });
  return { input, element: h("label", { class: "check" }, input, h("span", {}, label, hint && h("small", {}, prose(hint)))), value: () => input.checked };
}

/**
 * Tells a form that a script has changed one of its values, as typing would.
 * @param {Element} element
 */
export const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));
