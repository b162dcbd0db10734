// Shows a refusal in the words of the form that was refused, and marks each bad field where it stands.
import { Problem } from "../api.js";
import { h } from "../dom.js";
import { capitalized, title } from "../words.js";

/** @param {unknown} error */
export const messageOf = (error) => explain(error).join(" ");

/**
 * The lines that tell of an error.
 * @param {unknown} error
 * @param {Element | null} [form] Where to mark the fields that it names.
 */
export function explain(error, form) {
  const faults = error instanceof Problem ? error.errors : [];
  if (!faults.some(({ pointer }) => pointer.startsWith("/"))) return [error instanceof Error ? error.message : String(error)];
  return faults.map(({ pointer, detail }) => {
    const { place, labels } = locate(pointer, form);
    if (place) mark(place, detail);
    return labels.length > 0 ? `${labels.join(" › ")}: ${detail}` : detail;
  });
}

/**
 * Follows a JSON Pointer down the `data-name`s of a form, as far as there are any.
 * @param {string} pointer
 * @param {Element | null} [form]
 */
function locate(pointer, form) {
  /** @type {HTMLElement | null} */
  let place = null;
  const labels = pointer.split("/").slice(1).map((step) => {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    /** @type {HTMLElement[]} */
    const named = [...(place ?? form)?.querySelectorAll(`[data-name="${CSS.escape(name)}"]`) ?? []].filter((element) => element instanceof HTMLElement);
    const next = named.find((element) => element.parentElement?.closest("[data-name]") === place);
    place = next ?? place;
    return next?.dataset.label ?? (/^\d+$/.test(name) ? `No. ${Number(name) + 1}` : title(name));
  });
  return { place: /** @type {HTMLElement | null} */ (place), labels: labels.filter(Boolean) };
}

/**
 * @param {HTMLElement} place
 * @param {string} detail
 */
function mark(place, detail) {
  const note = h("p", { class: "fault" }, capitalized(detail));
  (place.matches("tr") ? place.children[0] : place).append(note);
  const inputs = place.querySelectorAll("input, select, textarea");
  if (inputs.length === 1) inputs[0].setAttribute("aria-invalid", "true");
  unfold(note);
}

/** @param {Element} element */
export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/** @param {ParentNode} scope */
export function unmark(scope) {
  for (const note of scope.querySelectorAll(".fault")) note.remove();
  for (const input of scope.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
}

/** Takes down the refusals that the user has moved on from. */
export function clearRefusals() {
  for (const alert of document.querySelectorAll(".problem[role=alert]")) alert.replaceChildren();
}
