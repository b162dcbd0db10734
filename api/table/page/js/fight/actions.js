// What a combatant may do now, as the server lists it.
import { button, fill, h, panel } from "../dom.js";
import { messageOf } from "../forms/faults.js";
import { attempts } from "../forms/form.js";
import { counted } from "../words.js";
import { actionButtons } from "./action-buttons.js";
import { openAction } from "./action-form.js";

const path = "/v1/encounters/{id}/combatants/{cid}/actions";

/** @param {import("./fight.js").Fight} fight */
export function actionsPanel(fight) {
  const picker = h("select", { "aria-label": "Act as" });
  picker.addEventListener("input", () => show(picker.value));
  const left = h("span", { class: "left" });
  const [chief, rare, reasons] = [h("div", { class: "chief" }), h("div", { class: "buttons" }), h("dl", { class: "reasons" })];
  const more = h("details", { class: "more" }, h("summary", {}, "More actions"), rare);
  const refused = h("details", { ontoggle: explain }, h("summary", {}, "Why is an action or a power missing?"), reasons);
  const offers = h("div", {}, chief, more, refused);
  const { alert, run } = attempts();
  const element = panel("actions", "Actions", h("div", { class: "row actor" }, picker, left), alert, offers);
  let seen = { turn: -1, version: -1, connection: "" };
  let reading = new AbortController();
  /** @type {{tag: string | null, items: Wire.LegalAction[]}} The last list. Most events leave it as it is, and then it is not sent again. */
  let held = { tag: null, items: [] };

  fight.watch(() => {
    const { turn, version, status, prompts } = fight.encounter;
    const own = fight.inOrder.filter((c) => fight.controls(c.id));
    // Each new turn brings up whoever has it; within a turn the viewer's pick stands.
    const wanted = turn.id !== seen.turn && fight.controls(turn.current) ? turn.current : picker.value;
    const actor = own.find((c) => c.id === wanted) ?? own[0];
    const stale = version !== seen.version || (fight.connection === "live" && seen.connection === "lost");
    if (turn.id !== seen.turn) {
      fill(alert);
      more.open = refused.open = false;
    }
    seen = { turn: turn.id, version, connection: fight.connection };
    element.hidden = !actor || prompts.length > 0 || status === "ended" || (fight.isStoryteller && status !== "active");
    if (!actor || !stale) return;
    fill(picker, own.map((c) => h("option", { value: c.id, selected: c === actor }, c.name)));
    picker.disabled = own.length === 1;
    show(actor.id);
  });

  /** @param {string} actor */
  async function show(actor) {
    reading.abort();
    const { signal } = (reading = new AbortController());
    const { turn, version, status } = fight.encounter;
    const c = fight.combatant(actor);
    left.textContent = status === "active" && c?.detail === "full" ? `${counted(c.actions_left, "action", "actions")} left` : "";
    // The old buttons stay until the new ones come, so that the panel does not flicker, but they do nothing.
    offers.setAttribute("aria-disabled", "true");
    try {
      const { body, headers } = await fight.client.send("GET", path, { params: { ...fight.params, cid: actor, available: "true" }, ifNoneMatch: held.tag, signal });
      if (signal.aborted) return;
      if (body) held = { tag: headers.get("ETag"), items: body.items };
      const drawn = actionButtons(fight, actor, held.items, {
        open: (offer) => signal.aborted || openAction(fight, { ...offer, actor, turn: turn.id }),
        send: (command) => signal.aborted || run(() => fight.act({ ...command, actor, if_turn: turn.id })),
      });
      fill(chief, drawn.chief);
      fill(rare, drawn.rare);
      explain();
      element.dataset.version = String(version);
    } catch (error) {
      if (signal.aborted) return;
      fill(chief, h("p", { class: "muted" }, messageOf(error)), button("Try again", () => show(actor)));
      fill(rare);
    }
    offers.removeAttribute("aria-disabled");
  }

  /** The whole list is several times the size of the available one, so it is read only while it is looked at. */
  async function explain() {
    if (!refused.open) return;
    const { signal } = reading;
    const rows = await fight.client.get(path, { params: { ...fight.params, cid: picker.value }, signal }).then(
      ({ items }) => items.filter((action) => !action.available).map((action) => [action.label, action.reason?.detail]),
      (error) => [["Not known", messageOf(error)]]);
    if (!signal.aborted) fill(reasons, rows.map(([label, reason]) => h("div", {}, h("dt", {}, label), h("dd", {}, reason))));
  }

  return element;
}
