// Editing sheets in a fight, adding to its cast, and saving it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, confirm, maraFirst, press, tick, trackOf, unfold } from "./support/moves.js";
import { assertUsable, phone, stage } from "./support/stage.js";

const { server, storyteller } = stage();
const [mara, thug] = alley.combatants;
const inRoster = async (name) => (await server.call("GET", `/v1/characters?name=${encodeURIComponent(name)}`)).items;

test("traits, powers, gear and wounds are edited in a fight, and play meanwhile is not overwritten", async (t) => {
  const fight = await server.fight({ system: "v5", combatants: [{ name: "Mara", traits: { strength: 2, brawl: 1 }, weapons: [{ base: "pistol", ammo: 1 }, "stake"] }, thug] });
  await fight.act(maraFirst);
  const page = await storyteller(t, fight);
  await press(page, "Mara");
  const column = page.locator(".traits > div", { has: page.getByLabel("Strength", { exact: true }) });
  assert.deepEqual(await column.locator("small, label").allTextContents(), ["Physical", "Strength", "Dexterity", "Stamina"]);
  const { traits } = await server.call("GET", "/v1/systems/v5");
  assert.deepEqual((await page.locator(".trait").evaluateAll((all) => all.map((row) => row.dataset.name))).sort(), traits.map(({ name }) => name).sort());

  await page.locator("[data-name=strength] [data-dot='4']").click();
  await page.locator("[data-name=brawl] [data-dot='1']").click();
  await page.getByLabel("Add a power").selectOption("Prowess ●●");
  // A wrong pick takes its dots away with it.
  await page.getByLabel("Add a power").selectOption("Brutal feed ●●●");
  assert.equal(await page.getByLabel("Potence", { exact: true }).inputValue(), "3");
  await press(page, "Remove Brutal feed");
  await page.getByLabel("Add a weapon").selectOption("Sword");
  await press(page, "Remove Stake");
  await page.getByLabel("Armor").selectOption("Kevlar vest");
  await page.locator("[data-name=health]").getByLabel("Aggravated").fill("2");
  await fight.act({ type: "adjust", target: "mara", resource: "hunger", amount: 2 });
  await assertUsable(page);
  await confirm(page, "Save");

  const [edited] = (await fight.read()).combatants;
  assert.deepEqual(edited.traits, { strength: 4, brawl: 0, potence: 2 });
  assert.deepEqual([edited.powers, edited.armor.id, edited.health.track, edited.resources.hunger], [["prowess"], "kevlar_vest", "XX...", 3]);
  assert.deepEqual(edited.weapons.map(({ id, ammo }) => [id, ammo]), [["pistol", 1], ["sword", null]]);
  await page.getByRole("button", { name: /^Prowess/ }).waitFor();
});

test("a sheet of any system's stock can be saved unchanged, or with one change, on a phone", async (t) => {
  for (const { id: system } of (await server.call("GET", "/v1/systems?brief=true")).items) {
    const fight = await server.fight({ system, combatants: [{ stock: "terrible_vampire", name: "Rex" }] });
    const [before] = (await fight.read()).combatants;
    const page = await storyteller(t, fight, phone);
    await press(page, "Rex");
    await confirm(page, "Save");
    assert.equal((await fight.read()).version, 1, system);
    await press(page, "Rex");
    await page.getByLabel("Add a weapon").selectOption({ index: 3 });
    await assertUsable(page);
    await confirm(page, "Save");
    const [after] = (await fight.read()).combatants;
    assert.deepEqual({ ...after, weapons: after.weapons.slice(0, -1) }, before, system);
  }
});

test("a bad value is shown at its field, in the form's words", async (t) => {
  const fight = await server.fight(alley);
  const page = await storyteller(t, fight);
  await press(page, "Mara");
  await page.getByLabel("Willpower now").fill("40");
  await press(page, "Save");
  await page.getByRole("alert").getByText(/^Resources › Willpower now: /).waitFor();
  assert.equal(await page.getByLabel("Willpower now").getAttribute("aria-invalid"), "true");
  await page.locator("[data-name=resources] [data-name=willpower] .fault").waitFor();
  await assertUsable(page);
});

test("a new V5 combatant's kind is asked for, and Enter, Escape and Back lose nothing", async (t) => {
  const fight = await server.fight({ system: "v5" });
  const page = await storyteller(t, fight);
  await press(page, "Add a combatant");
  await tick(page, "A new sheet");
  await page.getByLabel("Name", { exact: true }).fill("Thug");
  await press(page, "Add to the fight");
  assert.ok(await page.getByRole("radio", { name: "Vampire" }).evaluate((input) => input === document.activeElement), "the form does not stop at the kind");
  await tick(page, "Mortal");
  await page.getByLabel("How many").fill("2");
  await page.keyboard.press("Enter");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await assertUsable(page);
  await press(page, "Keep editing");
  await page.evaluate(() => (location.hash = ""));
  await press(page, "Keep editing");
  assert.deepEqual([new URL(page.url()).hash, (await fight.read()).version], [`#fight=${fight.id}`, 1]);

  await unfold(page, "Dice pools");
  await page.locator("[data-name=pools]").getByLabel("Physical").fill("6");
  await confirm(page, "Add to the fight");
  assert.deepEqual((await fight.read()).combatants.map((c) => [c.name, c.kind, c.pools, c.traits]), [1, 2].map((n) => [`Thug ${n}`, "mortal", { physical: 6 }, {}]));
});

test("late arrivals come from stock, a stat block and the roster, with their weapons, and players among them are asked", async (t) => {
  await server.call("POST", "/v1/characters", { system: "nwod", name: "Vera", player: true, weapons: ["shotgun", "knife"] });
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  const page = await storyteller(t, fight);
  async function add(fillIn) {
    await press(page, "Add a combatant");
    await fillIn();
    await confirm(page, "Add to the fight");
    const { name, weapons, control } = (await fight.read()).combatants.at(-1);
    return [name, weapons.map(({ id }) => id).join(), control.ask.join()];
  }
  assert.deepEqual(await add(() => page.getByLabel("Stock NPC", { exact: true }).selectOption("Bystander")), ["Bystander", "", ""]);
  assert.deepEqual(await add(() => tick(page, "The roster")), ["Vera", "shotgun,knife", "*"]);
  assert.deepEqual(await add(async () => {
    await tick(page, "A pasted stat block");
    await page.getByLabel("Stat block", { exact: true }).fill("Doorman\nStr 4, Dex 3, Sta 3, Brawl 3\nWeapons: club");
    await tick(page, "A player’s character");
  }), ["Doorman", "club", "*"]);

  await press(page, "Thug");
  await tick(page, "A player’s character");
  await confirm(page, "Save");
  assert.deepEqual((await fight.read()).combatants[1].control.ask, ["*"]);
});

test("a cast that is built by hand in the lobby is asked for its choices only if the form says so, and is saved", async (t) => {
  const page = await storyteller(t, "fights=larp");
  await press(page, "Add a combatant");
  await tick(page, "A new sheet");
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Noor");
  await tick(page, "Ghoul");
  await tick(page, "A player’s character");
  await confirm(page, "Add to the cast");
  // A look at another screen does not lose her.
  await page.getByRole("link", { name: "Roster" }).click();
  await page.locator(".roster").waitFor();
  await page.goBack();
  await page.getByLabel("Ask players").uncheck();
  for (const box of await page.getByRole("checkbox", { name: /Sample$/ }).all()) await box.uncheck();
  await press(page, "Set up the fight");
  await press(page, "Add a combatant");
  await tick(page, "A player’s character");
  await confirm(page, "Add to the fight");
  const fight = server.existing(page.url().split("=")[1]);
  assert.deepEqual((await fight.read()).combatants.map((c) => [c.name, c.control.ask]), [["Noor", []], ["Bystander", []]]);

  await press(page, "Save to the roster");
  await page.getByLabel("Add Bystander to the roster").uncheck();
  await confirm(page, "Save");
  assert.deepEqual((await server.call("GET", "/v1/characters?system=larp")).items.map((c) => [c.name, c.kind]), [["Noor", "ghoul"]]);
});

/** A fight in which a character of the roster has been hurt. */
async function afterAFight(t, name) {
  const { id } = await server.call("POST", "/v1/characters", { system: "nwod", ...mara, name });
  const fight = await server.fight({ ...alley, combatants: [{ character: id, id: "mara" }, thug] });
  await fight.act(maraFirst);
  await fight.act({ type: "apply_damage", target: "mara", amount: 3, damage_type: "lethal" });
  await fight.act({ type: "adjust", target: "mara", resource: "willpower", amount: -1 });
  return { id, fight, page: await storyteller(t, fight) };
}

test("ending a fight says what would be lost, and saves it", async (t) => {
  const { id, fight, page } = await afterAFight(t, "Ines");
  await server.call("PATCH", `${fight.path}/combatants/mara`, { traits: { strength: 5 }, side: "watch" });
  await page.locator(".entry", { hasText: "strength" }).waitFor();
  await press(page, "End the fight");
  await page.getByRole("dialog").getByText("Ines: 3 lethal; willpower 3, from 4").waitFor();
  await assertUsable(page);
  await confirm(page, "Save and end");
  const [{ health, resources, traits, side }] = await inRoster("Ines");
  assert.deepEqual([health.track, resources.willpower, traits.strength, side, (await fight.read()).status], ["XXX....", 3, 5, "watch", "ended"]);

  // What a rest has changed in the roster since is not a loss, and an NPC is kept only on request.
  await server.call("POST", `/v1/characters/${id}/actions`, { type: "rest", nights: 7 });
  await press(page, "Save to the roster");
  await page.getByText("have no wounds or resources that are not saved").waitFor();
  await confirm(page, "Save");
  assert.deepEqual(await inRoster("Thug"), []);
});

test("a fight that was ended without saving can be saved, even over a change in the roster", async (t) => {
  const { id, page } = await afterAFight(t, "Odile");
  await press(page, "End the fight");
  await confirm(page, "End without saving");
  assert.equal((await inRoster("Odile"))[0].health.track, ".......");
  await server.call("PATCH", `/v1/characters/${id}`, { health: { damage: { bashing: 1 } } });
  await press(page, "Save to the roster");
  await press(page, "Save");
  await tick(page, "Replace what has changed in the roster");
  await confirm(page, "Save");
  assert.equal((await inRoster("Odile"))[0].health.track, await trackOf(page, "mara"));
});
