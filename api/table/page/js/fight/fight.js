// One viewer's live copy of an encounter. The panels draw from it and send their commands through it.
import { fold } from "../fold.js";
import { choicesOf } from "../forms/controls.js";
import { catalogueOf } from "../sheet/catalogue.js";
import { traitChoices } from "../sheet/traits.js";
import { follow } from "../stream.js";
import { Writer } from "../writer.js";

/** How many events of the log are read at first, and each time that more are asked for. */
const logPage = 50;

export class Fight {
  /** @type {Wire.Event[]} The log so far as it has been read, the oldest first. */
  events = [];
  /** @type {string | null} The cursor of the log's page before those that have been read. */
  earlier = null;
  /** @type {"connecting" | "live" | "lost"} */
  connection = "connecting";
  /** @type {Map<string, string>} Those who have left are still named in the log. */
  #names = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {import("../api.js").Client} client
   * @param {Wire.Me} me
   * @param {Wire.System} system
   * @param {Wire.Encounter} encounter
   */
  constructor(client, me, system, encounter) {
    this.client = client;
    this.me = me;
    this.system = system;
    this.encounter = encounter;
    this.params = { id: encounter.id };
  }

  /**
   * @param {import("../api.js").Client} client
   * @param {Wire.Me} me
   * @param {string} id
   */
  static async open(client, me, id) {
    const encounter = await client.get("/v1/encounters/{id}", { params: { id } });
    const system = await client.get("/v1/systems/{system}", { params: { system: encounter.system } });
    const fight = new Fight(client, me, system, encounter);
    await fight.readEarlier();
    return fight;
  }

  async readEarlier() {
    const { items, next } = await this.client.get("/v1/encounters/{id}/events", { params: { ...this.params, order: "desc", cursor: this.earlier, limit: logPage } });
    // One that is newer than the snapshot is left to the stream, which also folds it in.
    this.events = [...items.filter((event) => event.seq <= this.encounter.version).reverse(), ...this.events];
    this.earlier = next;
    this.#changed(items);
  }

  /**
   * Keeps the copy live until the signal aborts.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    signal.addEventListener("abort", () => (this.#watchers = []));
    return follow(this.client, this.encounter.id, {
      after: () => this.encounter.version,
      awaited: this.me.role === "player",
      onEvents: (events) => this.#take(events),
      onConnection: (live) => {
        this.connection = live ? "live" : "lost";
        this.#changed([]);
      },
    }, signal);
  }

  /**
   * Draws now, and again after each change.
   * @param {() => void} draw
   */
  watch(draw) {
    this.#watchers.push(draw);
    draw();
  }

  /**
   * What sends the changes of a form that opens now.
   * @param {AbortSignal} [closed]
   */
  writer(closed) {
    return new Writer(this.client, { closed, seen: this.encounter.version });
  }

  /**
   * @param {Record<string, unknown>} body
   * @param {{ifMatch?: number, writer?: Writer}} [how] A form gives its writer, and a button needs none.
   */
  async act(body, { ifMatch, writer = this.writer() } = {}) {
    this.#hear(await writer.write("post", "/v1/encounters/{id}/actions", { params: this.params, body, ifMatch }));
  }

  /** @param {string} line A command in words. */
  async say(line) {
    this.#hear(/** @type {Wire.Event} */ (await this.writer().write("post", "/v1/encounters/{id}/lines", { params: this.params, body: line })));
  }

  /** @param {Wire.Event} event The reply to a command. */
  #hear(event) {
    // After a gap it is left to the stream, which has the events between.
    if (event.seq === this.encounter.version + 1) this.#take([event]);
  }

  /** @param {Wire.Event[]} events */
  #take(events) {
    const fresh = events.filter((event) => event.seq > this.encounter.version);
    if (fresh.length === 0) return;
    this.encounter = fresh.reduce(fold, this.encounter);
    this.events.push(...fresh);
    this.#changed(fresh);
  }

  /** @param {Wire.Event[]} events */
  #changed(events) {
    for (const { id, name } of [...events.flatMap((event) => event.combatants), ...this.encounter.combatants]) {
      if (name) this.#names.set(id, name);
    }
    for (const draw of this.#watchers) {
      // One panel's fault must not stop the others, or pass for a broken connection.
      try {
        draw();
      } catch (error) {
        reportError(error);
      }
    }
  }

  get isStoryteller() {
    return this.me.role === "storyteller";
  }

  /** The roster and the stored supplements are the account's, so a co-Storyteller's token has neither. */
  get hasAccount() {
    return this.me.account !== null;
  }

  /** Whether a player's character who joins is asked for their own choices. The form for a new fight sets it. */
  get asksPlayers() {
    return this.encounter.metadata.ask_players !== false;
  }

  /** The combatants whom this viewer sees in full. */
  get sheets() {
    return this.inOrder.filter((c) => c.detail === "full");
  }

  /** The sides, each once. */
  get sides() {
    return [...new Set(this.encounter.combatants.map((c) => c.side))];
  }

  /** The powers and gear of this fight. Players are never shown its supplements. */
  catalogue() {
    const { supplements = [], character_supplements: brought = [] } = this.encounter;
    return catalogueOf(this.client, this.system, [...brought, ...supplements]);
  }

  /** @param {string} type */
  action(type) {
    return this.system.actions.find((action) => action.type === type);
  }

  /** Odds would tell of the NPCs' sheets, so the server gives players none unless those are open. */
  get seesOdds() {
    return this.isStoryteller || this.encounter.options.npc_detail === "full";
  }

  /** The combatants in the order of play, and then any who are not in it. */
  get inOrder() {
    const { turn: { order }, combatants } = this.encounter;
    /** @param {Wire.Combatant} c */
    const place = (c) => (order.includes(c.id) ? order.indexOf(c.id) : order.length);
    return [...combatants].sort((a, b) => place(a) - place(b));
  }

  /** @param {string | null} id */
  controls(id) {
    return id !== null && (this.isStoryteller || this.plays(id));
  }

  /**
   * True of a player's own combatants, and of what those have conjured.
   * @param {string} id
   */
  plays(id) {
    const master = this.combatant(id)?.conditions.find((c) => c.name === "conjured")?.by;
    return this.me.combatants.some((own) => own === id || own === master);
  }

  /** @param {string | null} id */
  combatant(id) {
    return this.encounter.combatants.find((c) => c.id === id);
  }

  /** @param {string} id */
  nameOf(id) {
    return this.#names.get(id) ?? id;
  }

  /** @param {string} side A class that gives a side its colour, the same for every viewer who sees the same sides. */
  tintOf(side) {
    return `tint-${this.sides.indexOf(side) % 5}`;
  }

  /**
   * The lists that a schema's `x-names` may point to.
   * @param {string | null} actor
   * @returns {Names}
   */
  names(actor) {
    const carrier = this.combatant(actor);
    const weapons = carrier?.detail === "full" ? carrier.weapons : [];
    const house = choicesOf([...new Set((carrier ? [carrier] : this.sheets).flatMap((c) => (c.detail === "full" ? Object.keys(c.custom_traits) : [])))]);
    const conditions = [...this.encounter.combatants.flatMap((c) => c.conditions), ...this.system.conditions];
    /** @type {Record<string, ReturnType<Names>>} */
    const lists = {
      combatant: { choices: this.inOrder.map((c) => (["dead", "fled"].includes(c.status) ? { value: c.id, label: `${c.name} (${c.status})` } : { value: c.id, label: c.name, group: c.side })) },
      trait: { choices: [...traitChoices(this.system), ...house.map((choice) => ({ ...choice, group: "House traits" }))] },
      weapon: { choices: choicesOf(weapons.map((weapon) => weapon.id)), open: true },
      condition: { choices: choicesOf([...new Set(conditions.map((condition) => condition.name))]), open: true },
    };
    return (sort) => lists[sort];
  }
}
