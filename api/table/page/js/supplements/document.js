// Edits a JSON document: its values in fields, or all of it as text.
import { button, fill, h } from "../dom.js";
import { field, flag } from "../forms/controls.js";
import { title } from "../words.js";

/**
 * A field for each value that the document has, so that a refusal is shown at the one that it is about.
 * @param {unknown} value
 * @returns {Control}
 */
function valueControl(value) {
  if (typeof value === "boolean") return flag(value);
  if (typeof value !== "object" || value === null) {
    const start = String(value ?? "");
    const element = start.length > 16 && start.includes(" ") ? h("textarea", { rows: 2 }, start) : h("input", { type: "text", value: start, autocomplete: "off", autocapitalize: "off" });
    // An amount is a whole number or an expression, and may be changed from one to the other.
    const read = (/** @type {string} */ typed) => (/^-?\d+$/.test(typed) ? Number(typed) : typed || undefined);
    return { element, value: () => (element.value === start ? value : read(element.value.trim())) };
  }
  const inList = Array.isArray(value);
  // An object's plain values go first, so that its name and its text are not lost among its parts.
  const parts = Object.entries(value).sort(([, a], [, b]) => (inList ? 0 : Number(typeof a === "object") - Number(typeof b === "object")));
  const fields = parts.map(([name, part]) => field({ name, label: inList ? `No. ${Number(name) + 1}` : title(name) }, valueControl(part)));
  const entries = () => fields.map((f) => [f.name, f.value()]).filter(([, part]) => part !== undefined);
  return {
    element: h("div", { class: "fields group", role: "group" }, fields.map((f) => f.element)),
    value: () => (inList ? entries().map(([, part]) => part) : Object.fromEntries(entries())),
  };
}

/**
 * @param {string} label
 * @param {unknown} value
 * @returns {Control}
 */
export function jsonControl(label, value) {
  const source = JSON.stringify(value, null, 2);
  const element = h("textarea", { class: "json", rows: Math.min(24, source.split("\n").length + 1), spellcheck: "false", "aria-label": `${label} as JSON` }, source);
  function parsed() {
    try {
      return element.value.trim() ? JSON.parse(element.value) : undefined;
    } catch (error) {
      element.closest("details")?.setAttribute("open", "");
      element.focus();
      throw new Error(`${label} is not sound JSON: ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  }
  return { element, value: parsed };
}

/**
 * @param {string} label
 * @param {object} start
 * @param {(task: () => Promise<unknown>) => unknown} run Shows why text cannot be turned back into fields.
 * @returns {Control}
 */
export function documentControl(label, start, run) {
  let control = valueControl(start);
  const slot = h("div", {}, control.element);
  const toggle = button("Edit as JSON", () => run(async () => {
    const toText = !control.element.matches(".json");
    control = toText ? jsonControl(label, control.value()) : valueControl(control.value() ?? {});
    toggle.textContent = toText ? "Edit in fields" : "Edit as JSON";
    fill(slot, control.element);
  }), { class: "small", title: "JSON can add and remove parts; the fields change those that are there" });
  return { element: h("div", { class: "document" }, slot, toggle), value: () => control.value() };
}
