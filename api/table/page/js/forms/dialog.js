// The dialog that most forms sit in.
import { button, fill, h, newId, rememberFocus } from "../dom.js";
import { placeNotices } from "../notices.js";
import { clearRefusals } from "./faults.js";
import { form } from "./form.js";

/**
 * Opens a modal dialog. Live updates go on behind it, and leave what is typed in it alone.
 * @param {string} heading
 * @param {(close: () => void, closed: AbortSignal) => Child} content
 */
export function openDialog(heading, content) {
  const id = newId();
  const refocus = rememberFocus();
  const dialog = h("dialog", { "aria-labelledby": id });
  const close = () => dialog.close();
  const closing = new AbortController();
  const body = h("div", { class: "body", tabindex: -1 }, content(close, closing.signal));
  const { question, leave } = guard(dialog, body, closing.signal);
  fill(dialog, h("div", { class: "head" }, h("h2", { id }, heading), button("×", leave, { class: "quiet", "aria-label": "Close" })), question, body);
  dialog.addEventListener("close", () => {
    dialog.remove();
    closing.abort();
    placeNotices();
    refocus();
  });
  clearRefusals();
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  // Focus on a control further down would scroll a sheet's top out of sight, and one in a long form would raise a phone's keyboard.
  const first = [...body.querySelectorAll("input:not([type=radio]), :checked:not(option), select, textarea, button")].find((control) => !control.closest("details"));
  const inSight = first instanceof HTMLElement && !first.closest(".long") && first.getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom;
  (inSight ? first : body).focus({ preventScroll: true });
  body.scrollTop = 0;
  return dialog;
}

/**
 * Makes Escape, a phone's Back and the Close button ask before they throw away what was typed.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} body
 * @param {AbortSignal} closed
 */
function guard(dialog, body, closed) {
  let typed = false;
  let refocus = () => {};
  function stay() {
    question.hidden = true;
    refocus();
  }
  const keep = button("Keep editing", stay);
  const question = h("div", { class: "discard", hidden: true }, h("p", { role: "alert" }, "Throw away what you have entered?"), keep, button("Discard", () => dialog.close(), { class: "danger" }));
  function leave() {
    if (!typed) return dialog.close();
    if (!question.hidden) return stay();
    refocus = rememberFocus();
    question.hidden = false;
    keep.focus();
  }
  /** @param {Event} event */
  function leaveInstead(event) {
    event.preventDefault();
    leave();
  }
  // A pick in a short form is made again in a moment, so it is not worth a question.
  body.addEventListener("input", ({ target }) => (typed ||= target instanceof Element && target.matches(".long *, textarea, [type=text], [type=number]")));
  body.addEventListener("reset", () => (typed = false));
  // A browser lets a page refuse only one `cancel` in a row, so the key is caught before it becomes one.
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && leaveInstead(event));
  dialog.addEventListener("cancel", (event) => event.target === dialog && leaveInstead(event));
  window.addEventListener("beforeunload", (event) => typed && event.preventDefault(), { signal: closed });
  return { question, leave };
}

/** Closes the dialogs, as Escape would. It is false if one has stayed open to ask about what was typed. */
export function leaveDialogs() {
  return [...document.querySelectorAll("dialog")].reverse().every((dialog) => {
    dialog.dispatchEvent(new Event("cancel"));
    return !dialog.open;
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} name What is to go.
 * @param {string} loss What goes with it.
 * @param {(closed: AbortSignal) => Promise<unknown>} remove
 */
export function confirmDeletion(name, loss, remove, verb = "Delete") {
  openDialog(`${verb} ${name}?`, (close, closed) =>
    form({ submit: verb, beside: button("Keep it", close), onSubmit: () => remove(closed).then(close) }, h("p", {}, `${loss} This cannot be undone.`)));
}
