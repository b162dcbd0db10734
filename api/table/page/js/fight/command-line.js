// A line to type commands in. The server reads the words, and suggests the next.
import { fill, h, newId, panel } from "../dom.js";
import { attempts } from "../forms/form.js";

const mostSuggestions = 8;

/** @param {import("./fight.js").Fight} fight */
export function commandPanel(fight) {
  const [listId, hintId] = [newId(), newId()];
  const list = h("ul", { id: listId, role: "listbox", "aria-label": "Suggestions", hidden: true });
  const input = h("input", {
    type: "text", role: "combobox", "aria-label": "Command", "aria-controls": listId, "aria-describedby": hintId, "aria-autocomplete": "list", "aria-expanded": "false",
    autocomplete: "off", autocapitalize: "off", spellcheck: "false",
    oninput: suggest, onkeydown: onKey, onblur: () => offer([]),
  });
  const examples = h("ul");
  fight.watch(() => {
    const [one = "mara", other = "thug"] = fight.inOrder.map((c) => c.id);
    input.placeholder = `${one} hits ${other} +2 high ground`;
    fill(examples, [`${one} hits ${other}, next`, `${other} takes 3`, `heal ${one} 2`, "amend -2 smoke", "auto", "note private They are lying"].map((line) => h("li", {}, h("code", {}, line))));
  });
  const { alert, run } = attempts();
  /** @type {string[]} What has been sent, the oldest first. */
  const history = [];
  let recalled = 0;
  /** @type {Wire.Reply<"/v1/encounters/{id}/completions", "get">["items"]} */
  let offered = [];
  let active = -1;
  let asking = new AbortController();

  /**
   * @param {typeof offered} items
   * @param {number} [picked]
   */
  function offer(items, picked = -1) {
    asking.abort();
    [offered, active] = [items, picked];
    // A press would take focus from the line before the click came.
    fill(list, items.map(({ word, description }, i) => h("li", { id: `${listId}-${i}`, role: "option", "aria-selected": String(i === active), onmousedown: (event) => take(i, event) },
      h("b", {}, word), h("small", {}, description))));
    list.hidden = items.length === 0;
    input.setAttribute("aria-expanded", String(!list.hidden));
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${listId}-${active}`);
  }

  async function suggest() {
    fill(alert);
    // Those for the line as it was must not be taken for this one.
    offer([]);
    if (input.value.trim() === "") return;
    const { signal } = (asking = new AbortController());
    // The line can be sent without suggestions, so a failure to get them is not worth a message.
    const { items } = await fight.client.get("/v1/encounters/{id}/completions", { params: { ...fight.params, line: input.value }, signal }).catch(() => ({ items: [] }));
    if (!signal.aborted) offer(items.slice(0, mostSuggestions));
  }

  /**
   * @param {number} index
   * @param {Event} event
   */
  function take(index, event) {
    event.preventDefault();
    input.value = offered[index].line;
    suggest();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Escape") offer([]);
    else if (event.key === "Tab" && !event.shiftKey && offered.length > 0) take(Math.max(0, active), event);
    else if (event.key === "Enter" && active >= 0) take(active, event);
    else if (step && offered.length > 0) offer(offered, (Math.max(active, -step) + step + offered.length) % offered.length);
    else if (step && input.value === (history[recalled] ?? "")) {
      recalled = Math.min(Math.max(recalled + step, 0), history.length);
      input.value = history[recalled] ?? "";
    }
    if (step) event.preventDefault();
  }

  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    const line = input.value;
    offer([]);
    if (line.trim() === "") return;
    run(async () => {
      await fight.say(line);
      recalled = history.push(line);
      // The next line may have been started meanwhile.
      if (input.value.startsWith(line)) input.value = input.value.slice(line.length);
    });
  }

  return panel("command", "Command line", h("form", { onsubmit: send },
    h("div", { class: "row" }, h("div", { class: "combo" }, input, list), h("button", {}, "Send")), alert,
    h("details", {}, h("summary", {}, h("small", { id: hintId }, "Who, what, whom. Tab completes a word, and ↑ brings back a line.")), examples)));
}
