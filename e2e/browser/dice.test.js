// How dice are shown, and how real ones are entered.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, maraFirst, maraSeat, press } from "./support/moves.js";
import { assertUsable, stage } from "./support/stage.js";

const { server, guest } = stage();
const [mara, thug] = alley.combatants;

/** Has Mara make a test with these faces, and gives her phone and the dice in its log. */
async function rolled(t, system, sheet, command) {
  const fight = await server.fight({ system, combatants: [{ name: "Mara", player: true, ...sheet }] });
  await fight.act({ type: "test", actor: "mara", traits: ["strength", "brawl"], ...command });
  const page = await guest(t, await fight.token(maraSeat));
  await assertUsable(page);
  return page.locator(".entry .dice").first();
}

/** What tells each die apart with no colour: whether it is filled or struck through, its sign, and its shape. */
const looks = (dice) => dice.locator(".die").evaluateAll((all) => all.map((die) => {
  const [face, edge, sign] = [getComputedStyle(die.firstChild), getComputedStyle(die, "::before"), getComputedStyle(die, "::after").content];
  return [die.textContent, face.backgroundColor === edge.backgroundColor && "solid", face.textDecorationLine === "line-through" && "struck",
    sign !== "none" && JSON.parse(sign), edge.clipPath.startsWith("inset") && "square"].filter(Boolean).join(" ");
}));

test("a 10 that adds a die is marked, with the die that it added", async (t) => {
  const dice = await rolled(t, "nwod", { traits: { brawl: 1 } }, { dice: { main: [10, 3, 8, 9] } });
  assert.equal(await dice.getAttribute("aria-label"), "10 (success, adds a die), 3, 8 (success), 9 (success, added)");
  assert.deepEqual(await looks(dice), ["10 solid +1", "3", "8 solid", "9 solid"]);
});

test("a 1 shows which success it cancels, and an automatic success shows", async (t) => {
  const dice = await rolled(t, "v20", { traits: { brawl: 1 } }, { willpower: true, dice: { main: [7, 1, 4] } });
  assert.equal(await dice.getAttribute("aria-label"), "7 (success, cancelled), 1 (counts against), 4, +1 automatic");
  assert.deepEqual(await looks(dice), ["7 struck", "1 !", "4"]);
  await dice.getByText("+1 automatic").waitFor();
});

test("Hunger dice have a shape and a name of their own", async (t) => {
  const dice = await rolled(t, "v5", { traits: { brawl: 2 }, resources: { hunger: 2 } }, { dice: { main: [10, 2, 10, 3] } });
  assert.equal(await dice.getAttribute("aria-label"), "10 (success, counts twice), 2, 10 (Hunger, success, counts twice), 3 (Hunger)");
  assert.deepEqual(await looks(dice), ["10 solid ×2", "2", "10 solid ×2 square", "3 square"]);
});

/** Mara's attack of six dice, which waits on her phone for real ones. */
async function waitingForDice(t, system = "nwod", sheet = { ...mara, traits: { dexterity: 2, firearms: 1, strength: 3 } }) {
  const fight = await server.fight({ system, combatants: [{ ...sheet, control: { dice: "manual" } }, thug] });
  await fight.act(maraFirst);
  const { prompts: [prompt] } = await fight.act({ type: "attack", target: "thug" });
  return { fight, prompt, page: await guest(t, await fight.token(maraSeat)) };
}

test("real dice are entered on a pad, which counts the die that a 10 adds", async (t) => {
  const { fight, page } = await waitingForDice(t);
  await page.locator(".prompt").getByText("Each 10 adds a die").waitFor();
  const pad = page.getByRole("group", { name: "Number pad" });
  await pad.getByRole("button", { name: "3" }).dblclick();
  for (const face of ["10", "2", "4", "5", "7"]) await press(pad, face);
  await press(page, "Take back the last");
  await page.getByText("6 of 7 dice entered: 6 thrown, and 1 added.").waitFor();
  await assertUsable(page);
  await press(pad, "8");
  await press(page, "Enter the roll");
  await page.locator(".roll", { hasText: "real dice" }).getByText("2 successes").waitFor();
  assert.deepEqual((await fight.events()).at(-1).rolls[0].faces, [3, 3, 10, 2, 4, 5, 8]);
});

test("a player who types real dice is told when they are wrong", async (t) => {
  const { fight, page } = await waitingForDice(t);
  for (const [typed, told] of [["", "Enter what the dice show"], ["8 x", "“x” is not a face"], ["8 9", "faces"]]) {
    await page.getByLabel("What the dice show").fill(typed);
    await press(page, "Enter the roll");
    await page.getByRole("alert").getByText(told).waitFor();
  }
  await assertUsable(page);
  await page.getByLabel("What the dice show").fill("8, 9, 1 2 3 4");
  await press(page, "Enter the roll");
  await page.locator(".roll", { hasText: "real dice" }).getByText("2 successes").waitFor();
  assert.equal((await fight.read()).combatants[1].health.track, "XX.....");
});

test("more successes than dice are questioned once, and then stand", async (t) => {
  const { fight, page } = await waitingForDice(t);
  for (const count of ["50", "7"]) {
    await page.getByLabel("Or just the successes").fill(count);
    await press(page, "Enter the roll");
    await page.getByText(`${count} successes on 6 dice?`).waitFor();
  }
  assert.equal((await fight.read()).prompts.length, 1);
  await press(page, "Enter the roll");
  await page.locator(".roll", { hasText: "real dice" }).getByText("7 successes").waitFor();
});

test("the LARP's tokens are entered and shown in words", async (t) => {
  const { page, prompt } = await waitingForDice(t, "larp", { name: "Mara", player: true });
  await page.locator(".prompt").getByText(`Draw ${prompt.throw} tokens`).waitFor();
  for (let n = 0; n < prompt.throw; n++) await press(page, n === 0 ? "Success" : "Failure");
  await assertUsable(page);
  await press(page, "Enter the roll");
  const roll = page.locator(".roll", { hasText: "real tokens" });
  await roll.getByText("1 success", { exact: true }).waitFor();
  assert.deepEqual(await roll.locator(".die").allTextContents(), ["Success", ...Array(prompt.throw - 1).fill("Failure")]);
});
