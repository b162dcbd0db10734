// Messages that have no form to go in, such as the failure of one that was closed. Each stays until it is dismissed.
import { button, h, rememberFocus } from "./dom.js";

const board = h("div", { class: "notices", role: "alert" });

/** @type {Map<string, HTMLElement>} By subject. */
const shown = new Map();

/**
 * Shows a message, in place of any other on the same subject.
 * @param {string} subject
 * @param {string[]} lines
 */
export function notify(subject, lines) {
  function dismiss() {
    const refocus = rememberFocus();
    withdraw(subject);
    refocus();
  }
  const notice = h("div", { class: "problem" }, h("p", {}, h("b", {}, `${subject}. `), lines.join(" ")), button("Dismiss", dismiss, { class: "small" }));
  withdraw(subject);
  shown.set(subject, notice);
  board.append(notice);
}

/** @param {string} subject */
export function withdraw(subject) {
  shown.get(subject)?.remove();
  shown.delete(subject);
}

/** Puts the messages in the open dialog, since all that is behind one is inert, or else on the screen. Call it when either changes. */
export function placeNotices() {
  const head = [...document.querySelectorAll("dialog[open] .head")].at(-1);
  if (head) head.after(board);
  else document.body.append(board);
}
