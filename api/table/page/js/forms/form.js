// Sending a form, showing why it was refused, and the dialog that most forms sit in.
import { Problem } from "../api.js";
import { button, fill, h, newId, rememberFocus } from "../dom.js";
import { notify, placeNotices, withdraw } from "../notices.js";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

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
      fill(alert);
      try {
        await task();
      } catch (error) {
        const faults = error instanceof Problem ? error.errors : [];
        const lines = faults.length > 1 ? faults.map((f) => `${f.pointer}: ${f.detail}`) : [messageOf(error)];
        if (alert.parentElement?.checkVisibility()) {
          fill(alert, lines.map((line) => h("p", {}, line)));
          alert.scrollIntoView({ block: "nearest" });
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
 * A form that keeps what was typed when it is refused.
 * @param {{submit: string, onSubmit: () => Promise<unknown>, beside?: Child}} how
 * @param {...Child} children
 */
export function form({ submit, onSubmit, beside }, ...children) {
  const { alert, run } = attempts();
  const element = h("form", {}, children, h("div", { class: "submit" }, alert, beside, h("button", { class: "primary" }, submit)));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    run(onSubmit);
  });
  // A browser cannot point at a bad value that is folded away.
  element.addEventListener("invalid", ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""), true);
  return element;
}

/**
 * Lays fields out: the chief ones in sight, and the rest folded away.
 * @param {Field[]} chief
 * @param {Field[]} rest
 * @param {string} [summary]
 */
export function layOut(chief, rest, summary = "More options") {
  /** @param {Field[]} fields */
  const grid = (fields) => h("div", { class: "fields" }, fields.map((f) => f.element));
  return [chief.length > 0 && grid(chief), rest.length > 0 && h("details", {}, h("summary", {}, summary), grid(rest))];
}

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
  fill(dialog, h("div", { class: "head" }, h("h2", { id }, heading), button("×", close, { class: "quiet", "aria-label": "Close" })), body);
  dialog.addEventListener("close", () => {
    dialog.remove();
    closing.abort();
    placeNotices();
    refocus();
  });
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  const first = [...body.querySelectorAll("input, select, textarea, button")].find((control) => !control.closest("details, .submit .check"));
  (first instanceof HTMLElement ? first : body).focus();
  return dialog;
}
