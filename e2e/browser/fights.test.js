// A whole fight in each system, in Chromium.
import { test } from "node:test";
import { playADuel } from "./support/duel.js";
import { phone, stage } from "./support/stage.js";

const chromium = stage();

for (const system of ["nwod", "cofd", "v20", "v5", "larp"]) {
  test(`a fight in ${system} is played to its end`, (t) => playADuel(t, chromium, system, phone));
}
