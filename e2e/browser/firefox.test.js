// The main fight again, in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playADuel } from "./support/duel.js";
import { launchFirefox, phone, stage } from "./support/stage.js";

const firefox = stage(launchFirefox);

test("a fight with powers is played to its end in Firefox", async (t) => {
  const events = await playADuel(t, firefox, "v5", { viewport: phone.viewport });
  assert.ok(events.some((event) => event.type === "activate" && event.by === "player"), "the player used no power");
});
