// Short names for the API's types, which `make lint-js` generates from the OpenAPI document.
import type { components, paths } from "affray-api";

type Schemas = components["schemas"];

declare global {
  namespace Wire {
    type Me = Schemas["Me"];
    type System = Schemas["Description"];
    type ActionDescription = Schemas["ActionDescription"];
    type Encounter = Schemas["Encounter"];
    type EncounterSummary = Schemas["EncounterSummary"];
    type Combatant = Schemas["Combatant"];
    type FullCombatant = Schemas["FullCombatant"];
    type Character = Schemas["Character"];
    type Supplement = Schemas["Supplement"];
    type PowerDocument = Schemas["PowerDocument"];
    type Trait = Schemas["Trait"];
    type Weapon = Schemas["Weapon"];
    type Track = Schemas["Track"];
    type Event = Schemas["Event"];
    type Roll = Schemas["Roll"];
    type SeenRoll = Schemas["SeenRoll"];
    type Term = Schemas["Term"];
    type Damage = Schemas["Damage"];
    type Prompt = Schemas["Prompt"];
    type LegalAction = Schemas["LegalAction"];
    type Param = Schemas["Param"];
    type Choice = Schemas["Choice"];
    type Problem = Schemas["Problem"];
    type Token = Schemas["Token"];

    /** The paths that take a method. */
    type Path<M extends string> = { [P in keyof paths]: paths[P] extends Record<M, object> ? P : never }[keyof paths];

    /** What a route answers when it succeeds. */
    type Reply<P extends keyof paths, M extends string> = paths[P] extends Record<M, { responses: infer R }>
      ? R[keyof R & (200 | 201)] extends { content: { "application/json": infer Body } } ? Body : undefined
      : never;

    /** The part of JSON Schema that a system's description uses. */
    interface Schema {
      type?: string | string[];
      description?: string;
      enum?: string[];
      default?: unknown;
      minimum?: number;
      maximum?: number;
      maxLength?: number;
      maxItems?: number;
      items?: Schema;
      properties?: Record<string, Schema>;
      required?: string[];
      additionalProperties?: Schema | boolean;
      propertyNames?: Schema;
      anyOf?: Schema[];
      $ref?: string;
      /** The list that a string is a name from, where that differs from fight to fight. */
      "x-names"?: string;
    }
  }

  /** What a combatant and a character have in common. A new sheet has none of it. */
  type Sheet = Partial<Pick<Wire.Character, "name" | "side" | "player" | "kind" | "clan" | "notes" | "tags" | "traits" | "custom_traits" | "pools" | "overrides"
    | "powers" | "weapons" | "armor" | "resources" | "resource_max">>;

  /** A choice that a menu may put under a heading. */
  type Pickable = Wire.Choice & { group?: string };

  /** A part of a form. Its value is undefined when it is left out. */
  interface Control {
    element: HTMLElement;
    value(): unknown;
    /** Called when it is taken out of a list. */
    removed?(): void;
  }

  /** A control under its label. */
  interface Field extends Control {
    name: string;
    required: boolean;
  }

  /** The names of one sort in this fight, and whether others are taken too. */
  type Names = (sort: string) => { choices: Pickable[]; open?: boolean } | undefined;

  type Child = Node | string | number | false | null | undefined | Child[];
}
