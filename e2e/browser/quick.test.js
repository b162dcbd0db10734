// What lets a Storyteller move quickly, and overrule.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, caughtUp, confirm, damageForm, maraFirst, press, tick, trackOf, unfold } from "./support/moves.js";
import { assertUsable, phone, stage } from "./support/stage.js";

const { server, storyteller } = stage();
const [mara, thug] = alley.combatants;
const gang = { ...alley, combatants: [mara, { ...thug, count: 2 }] };
const inOrder = { type: "start", order: ["mara", "thug-1", "thug-2"] };

async function atTheTable(t, body = gang, start = inOrder, device = undefined) {
  const fight = await server.fight(body);
  await fight.act(start);
  const page = await storyteller(t, fight, device);
  await caughtUp(page, 2);
  return { fight, page, last: async () => (await fight.events()).at(-1) };
}

test("a plain attack is two clicks, with the odds in sight and rare fields folded away", async (t) => {
  for (const device of [undefined, phone]) {
    const { page, last } = await atTheTable(t, gang, inOrder, device);
    await press(page, "Attack Thug 2 unhurt");
    const odds = page.locator(".fate", { hasText: "Thug 2" });
    const { y, height } = await odds.boundingBox();
    assert.ok(y >= 0 && y + height <= (await page.locator("dialog .submit").boundingBox()).y, "the odds are out of sight");
    assert.ok(await page.locator("dialog .field:visible").count() <= 6);
    assert.equal(await page.getByLabel("Weapon", { exact: true }).locator(":checked").textContent(), "Heavy pistol (default)");
    assert.equal(await page.locator("dialog option").getByText("Default", { exact: true }).count(), 0);
    await assertUsable(page);
    await confirm(page);
    assert.deepEqual((await last()).command, { type: "attack", actor: "mara", target: "thug-2", if_turn: 1 });
  }
});

test("a dodge is declared in one click and blood in the form, and the cards show both", async (t) => {
  const { fight, page, last } = await atTheTable(t, { system: "v20", combatants: [{ name: "Mara" }, { name: "Thug" }] }, maraFirst);
  await press(page, "Declare Dodge");
  await page.locator(".card[data-id=thug] [data-row=declared]").getByText("dodge").waitFor();
  await caughtUp(page, 3);
  await press(page, "Declare");
  assert.equal(await page.getByRole("combobox", { name: "Actions" }).locator(":checked").textContent(), "Attack (default)");
  await page.getByRole("combobox", { name: "Blood" }).selectOption("1 blood on Strength");
  await assertUsable(page);
  await confirm(page);
  await page.locator(".card[data-id=mara] [data-row=declared]").getByText("attack").waitFor();
  assert.equal((await last()).type, "declare");
  const { derived, resources } = (await fight.read()).combatants[0];
  assert.deepEqual([derived.strength, resources.blood], [3, 9]);
});

test("a power that takes an action is declared in one click, and is then a button", async (t) => {
  const cast = [{ name: "Mara", traits: { presence: 2, charisma: 3 } }, { name: "Thug" }];
  const { page, last } = await atTheTable(t, { system: "v20", combatants: cast }, maraFirst);
  await press(page, "Declare Attack");
  await caughtUp(page, 3);
  await page.getByRole("button", { name: /^Declare Dread gaze$/i }).click();
  await page.locator(".card[data-id=mara] [data-row=declared]").getByText("dread gaze").waitFor();
  await caughtUp(page, 4);
  await page.getByRole("group", { name: "Powers" }).getByRole("button", { name: /^Dread gaze/i }).click();
  await confirm(page);
  assert.deepEqual((await last()).command, { type: "activate", actor: "mara", power: "dread_gaze", target: "thug", if_turn: (await last()).turn.id });
});

test("the command line completes words, names a bad one, and recalls a line", async (t) => {
  const { page, last } = await atTheTable(t);
  const line = page.getByRole("combobox", { name: "Command" });
  await line.pressSequentially("mara att");
  await page.getByRole("option", { name: /^attack/ }).waitFor();
  await page.keyboard.press("Tab");
  await line.pressSequentially("thu");
  await page.getByRole("option", { name: /^thug-2/ }).waitFor();
  await assertUsable(page);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await line.inputValue(), "mara attack thug-2 ");
  await line.pressSequentially("+2 high ground");
  await page.keyboard.press("Enter");
  await caughtUp(page, 3);
  assert.deepEqual((await last()).command, { type: "attack", actor: "mara", target: "thug-2", modifiers: [{ dice: 2, reason: "high ground" }] });
  await page.waitForFunction(() => document.activeElement.value === "");
  await page.keyboard.press("ArrowUp");
  assert.equal(await line.inputValue(), "mara attack thug-2 +2 high ground");

  await line.fill("damage thu 3");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText(/could mean "thug-1" or "thug-2"/).waitFor();
  assert.equal(await line.inputValue(), "damage thu 3");
});

test("the last entry of the log is amended, and keeps its dice", async (t) => {
  const { fight, page, last } = await atTheTable(t);
  const { seq, rolls: [{ faces }] } = await fight.act({ type: "attack", target: "thug-1", dice: { attack: [8, 9, 2, 3, 4, 5, 8] } });
  await press(page.locator(`.entry[data-seq="${seq}"]`), "Amend");
  await page.getByLabel("More or fewer dice").fill("-2");
  await page.getByLabel("Reason").fill("smoke");
  await unfold(page, "Change the target");
  await page.getByLabel("Target", { exact: true }).selectOption("Thug 2");
  await assertUsable(page);
  await confirm(page, "Amend");
  const amended = await last();
  assert.deepEqual([amended.amends, amended.rolls[0].faces], [seq, faces.slice(0, -2)]);
  assert.deepEqual([await trackOf(page, "thug-1"), await trackOf(page, "thug-2")], [".......", "XX....."]);
  assert.equal(await page.getByRole("button", { name: "Amend" }).count(), 1);
  await press(page, "Undo");
  await page.getByRole("button", { name: "Amend" }).waitFor({ state: "detached" });
  await assertUsable(page);
});

test("one click plays the NPCs, up to a player's turn", async (t) => {
  const { fight, page } = await atTheTable(t, gang, { type: "start", order: ["thug-1", "thug-2", "mara"] });
  await press(page, "Play the NPCs");
  await page.getByText("Mara’s turn", { exact: true }).waitFor();
  assert.deepEqual((await fight.events()).filter((event) => event.type === "attack").map((event) => [event.actor, event.by]), [["thug-1", "auto"], ["thug-2", "auto"]]);
  assert.equal(await page.getByRole("button", { name: "Play the NPCs" }).count(), 0);
});

test("a hidden NPC is played by a button of their own", async (t) => {
  const { fight, page } = await atTheTable(t, { ...alley, combatants: [mara, { ...thug, hidden: true }] }, { type: "start", order: ["thug", "mara"] });
  await press(page, "Play this hidden NPC");
  await page.getByText("Mara’s turn", { exact: true }).waitFor();
  assert.ok((await fight.events()).some((event) => event.type === "attack" && event.actor === "thug"));
});

test("several combatants are chosen for damage, and for a test", async (t) => {
  const { page, last } = await atTheTable(t);
  await press(page, "Apply damage");
  await page.getByLabel("Amount").fill("2");
  await press(page, "Confirm");
  await page.getByText("Pick at least one combatant.").waitFor();
  await press(page, "All of gang");
  await confirm(page);
  assert.deepEqual(await Promise.all(["mara", "thug-1", "thug-2"].map((id) => trackOf(page, id))), [".......", "//.....", "//....."]);

  await press(page, "Call for a test");
  await tick(page, "Mara");
  await tick(page, "Thug 2");
  await page.getByRole("combobox", { name: "Trait 1" }).selectOption("Wits");
  await assertUsable(page);
  await confirm(page);
  assert.deepEqual((await last()).rolls.map((roll) => roll.combatant), ["mara", "thug-2"]);
});

test("a refusal goes when the Storyteller moves on", async (t) => {
  const { page } = await atTheTable(t);
  const refusal = page.locator(".problem p");
  await page.getByRole("combobox", { name: "Command" }).fill("nonsense");
  await page.keyboard.press("Enter");
  await refusal.waitFor();
  await damageForm(page, "");
  assert.equal(await refusal.count(), 0);
  await press(page, "Confirm");
  await refusal.waitFor();
  await assertUsable(page);
  await page.getByLabel("Amount").fill("1");
  assert.equal(await page.locator(".problem p, .fault").count(), 0);
});

test("a victory leaves whose turn it is in sight", async (t) => {
  const { fight, page } = await atTheTable(t, alley, maraFirst);
  await fight.act({ type: "apply_damage", target: "thug", amount: 7, damage_type: "aggravated" });
  await page.locator(".banner").getByText("Victory for coterie").waitFor();
  assert.equal(await page.locator(".banner strong").textContent(), "Mara’s turn");
  await assertUsable(page);
});
