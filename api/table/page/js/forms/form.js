// Sending a form, and showing why it was refused.
import { fill, h } from "../dom.js";
import { notify, withdraw } from "../notices.js";
import { clearRefusals, explain, unfold, unmark } from "./faults.js";

/**
 * A place for a refusal, and a way to run one task at a time that may end in one.
 * If the place has left the screen by then, the refusal is a notice under the heading that it had.
 */
export function attempts() {
  const alert = h("div", { class: "problem", role: "alert" });
  let busy = false;
  return {
    alert,
    /** @param {() => Promise<unknown>} task */
    async run(task) {
      if (busy) return;
      // Not `disabled`, which would drop the keyboard's focus.
      const scope = alert.closest("form, section, dialog");
      const subject = alert.closest("section, dialog")?.querySelector("h2")?.textContent ?? "Your last request";
      busy = true;
      withdraw(subject);
      scope?.setAttribute("aria-busy", "true");
      clearRefusals();
      unmark(document);
      try {
        await task();
      } catch (error) {
        const lines = explain(error, alert.closest("form"));
        if (alert.parentElement?.checkVisibility()) {
          fill(alert, lines.map((line) => h("p", {}, line)));
          (scope?.querySelector(".fault") ?? alert).scrollIntoView({ block: "nearest" });
        } else {
          notify(subject, lines);
        }
      } finally {
        busy = false;
        scope?.removeAttribute("aria-busy");
      }
    },
  };
}

/**
 * @typedef {object} Sending
 * @property {string} submit The label of its chief button.
 * @property {(second: boolean) => Promise<unknown>} onSubmit
 * @property {string | false} [second] The label of another button that sends it, in another way.
 * @property {Child} [beside]
 * @property {boolean} [long] True for one that takes a while to fill in, which Enter in a field must not send.
 */

/**
 * A form that keeps what was typed when it is refused.
 * @param {Sending} how
 * @param {...Child} children
 */
export function form({ submit, onSubmit, second, beside, long }, ...children) {
  const { alert, run } = attempts();
  // Enter presses the first button of the two, and the style sheet shows it last.
  const other = second && h("button", { class: "second" }, second);
  const element = h("form", { class: long && "long" }, children, h("div", { class: "submit" }, alert, beside, h("button", { class: "primary" }, submit), other));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    run(() => onSubmit(event.submitter === other));
  });
  element.addEventListener("keydown", (event) => {
    // In a row of a list or a field with suggestions, Enter is meant to finish that one part.
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && (long || event.target.closest(".list, .hinted"))) event.preventDefault();
  });
  element.addEventListener("input", ({ target }) => {
    fill(alert);
    const place = target instanceof Element && target.closest("[data-name]");
    if (place) unmark(place);
  });
  // A browser cannot point at a bad value that is folded away.
  element.addEventListener("invalid", ({ target }) => target instanceof Element && unfold(target), true);
  return element;
}

/** @param {Field[]} fields */
export const grid = (fields) => fields.length > 0 && h("div", { class: "fields" }, fields.map((f) => f.element));

/**
 * Lays fields out: the chief ones in sight, and the rest folded away.
 * @param {Field[]} chief
 * @param {Field[]} rest
 * @param {string} [summary]
 */
export const layOut = (chief, rest, summary = "More options") => [grid(chief), rest.length > 0 && h("details", {}, h("summary", {}, summary), grid(rest))];

/**
 * A part of a long form, which folds away under its heading.
 * @param {string} heading
 * @param {boolean} open
 * @param {Child} content
 */
export const section = (heading, open, content) => h("details", { class: "part", open }, h("summary", {}, heading), content);
