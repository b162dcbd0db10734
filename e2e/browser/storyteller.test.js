// The Storyteller's side: the lobby, forms made from schemas, undo, odds and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alley, caughtUp, confirm, damageForm, maraFirst, maraSeat, press, tick, trackOf, unfold } from "./support/moves.js";
import { assertUsable, desk, stage } from "./support/stage.js";

const { server, open, storyteller, guest } = stage();
const casts = JSON.parse(readFileSync(new URL("../../api/table/page/casts.json", import.meta.url)));

test("a wrong key is refused, a good one outlasts a reload, and signing out forgets it", async (t) => {
  const page = await open(t, "/table", desk);
  await page.getByLabel("API key").fill("not the kéy ✗");
  await press(page, "Sign in");
  await page.getByText("This key or token is not known").waitFor();
  await assertUsable(page);
  await page.getByLabel("API key").fill(server.key);
  await press(page, "Sign in");
  await page.getByText("There are no fights yet.").waitFor();
  await page.reload();
  await press(page, "Sign out");
  await page.getByLabel("API key").waitFor();
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);

  await page.goto(`${server.url}/table#token=${server.key}`);
  await page.getByText("That link held an API key").waitFor();
  assert.equal(page.url(), `${server.url}/table`);
});

test("a fight is made from an imported roster, with options, and is listed and deleted", async (t) => {
  const page = await storyteller(t);
  const buffer = Buffer.from("name,side,strength,weapons\nVera,Watch,4,knife\n");
  await press(page, "Import characters");
  await page.getByLabel("Files").setInputFiles({ name: "cast.csv", mimeType: "text/csv", buffer });
  await press(page, "Import");
  await page.getByText("1 added").waitFor();
  await press(page, "Close");
  await page.getByLabel("Vera is a player’s").check();
  await page.getByLabel("Name", { exact: true }).fill("Night watch");
  await page.getByText("Rules options").click();
  await page.getByLabel("NPC detail").selectOption("Full");
  await assertUsable(page);
  await press(page, "Set up the fight");
  await page.getByRole("heading", { name: "Vera" }).waitFor();

  const { combatants, options } = await server.existing(page.url().split("=")[1]).read();
  const { character, traits, player, side, control } = combatants.at(-1);
  assert.ok(character);
  assert.deepEqual([traits.strength, player, side, control.ask, options.npc_detail], [4, true, "Watch", ["*"], "full"]);

  await page.getByRole("link", { name: "All fights" }).click();
  await press(page, "Delete Night watch");
  await confirm(page, "Delete");
  assert.deepEqual((await server.call("GET", "/v1/encounters")).items, []);
});

test("actions with no actor get forms from their schemas, and undo takes them back", async (t) => {
  const fight = await server.fight(alley);
  const page = await storyteller(t, fight);
  await press(page, "Start the fight");
  await unfold(page, "More options");
  const order = page.getByRole("group", { name: "Order" });
  await press(order, "Add");
  await press(order, "Add");
  await page.getByLabel("Order 1").selectOption("Thug");
  await page.getByLabel("Order 2").selectOption("Mara");
  await confirm(page);
  assert.deepEqual(await page.locator(".card h3").allTextContents(), ["Thug", "Mara"]);

  await press(page, "Set a condition");
  await page.getByLabel("Condition", { exact: true }).fill("prnoe");
  await tick(page, "Thug");
  await page.getByLabel("Rounds").fill("2");
  await press(page, "Confirm");
  await page.getByRole("dialog").getByRole("alert").getByText("prone").waitFor();
  await assertUsable(page);
  await page.getByLabel("Condition", { exact: true }).fill("prone");
  await confirm(page);
  await page.locator(".card[data-id=thug]").getByText("Prone · 2 rounds").waitFor();

  await damageForm(page, "3");
  await confirm(page);
  assert.equal(await trackOf(page, "mara"), "///....");
  await press(page, "Undo");
  await page.locator(".entry.undone", { hasText: "Mara is hurt" }).waitFor();
  assert.equal(await trackOf(page, "mara"), ".......");
});

test("every action on offer for each sample cast opens a form that the server accepts", async (t) => {
  const page = await storyteller(t);
  for (const { id: system } of (await server.call("GET", "/v1/systems")).items) {
    const fight = await server.fight({ system, ...casts[system] });
    let { seq, turn } = await fight.act({ type: "start" });
    while (turn.phase === "declare") ({ seq, turn } = await fight.act({ type: "declare" }));
    await page.goto(`${server.url}/table#fight=${fight.id}`);
    await page.getByRole("heading", { name: casts[system].name }).waitFor();
    await caughtUp(page, seq);
    await unfold(page, "More actions");
    const offered = await page.locator(".actions .buttons button").evaluateAll((all) => all.map((button) => button.dataset.key).filter((key) => key !== "action:end_turn"));
    assert.ok(offered.includes("action:attack"), `${system} offers ${offered}`);
    for (const label of offered) {
      // A preview makes the checks that a command does, and leaves the fight as it is for the next.
      const answered = page.waitForResponse("**/preview");
      await page.locator(`.actions [data-key="${label}"]`).click();
      const typed = await page.locator("dialog :is(input, textarea):invalid").count();
      const reply = await answered;
      assert.ok(reply.ok() || typed > 0, `${system} ${label}: ${await reply.text()}`);
      await page.keyboard.press("Escape");
    }
  }
});

test("the chart before an attack is the server's odds, and follows the form", async (t) => {
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  const page = await storyteller(t, fight);
  const missIs = async (more) => {
    const { combatants: { thug } } = await server.call("POST", `${fight.path}/preview`, { type: "attack", target: "thug", ...more });
    await page.getByText(`${thug.mean_damage.toFixed(1)} damage on average`).waitFor();
    assert.equal(await page.locator(".histogram .none dd").textContent(), `${Math.round(100 * thug.damage[0])}%`);
  };
  await press(page, "Attack");
  await missIs({});
  await tick(page, "Willpower");
  await missIs({ willpower: true });
  await assertUsable(page);
  assert.equal((await fight.read()).version, 2);

  await confirm(page, "Confirm and end the turn");
  assert.deepEqual((await fight.events()).at(-1).command, { type: "attack", actor: "mara", target: "thug", willpower: true, end_turn: true, if_turn: 1 });
  await assertUsable(page);
});

test("a form starts aimed at an enemy, and a pool takes no trait twice", async (t) => {
  const [mara, thug] = alley.combatants;
  const fight = await server.fight({ ...alley, combatants: [mara, { name: "Friend", side: "coterie" }, thug] });
  await fight.act({ type: "start", order: ["mara", "friend", "thug"] });
  const page = await storyteller(t, fight);
  await press(page, "Attack");
  assert.ok(await page.getByRole("radio", { name: "Thug" }).isChecked());
  await press(page, "Close");

  await unfold(page, "More actions");
  await press(page, "Test");
  await page.getByRole("combobox", { name: "Trait 1" }).selectOption("Wits");
  assert.ok(await page.getByRole("combobox", { name: "Trait 2" }).locator("optgroup[label=Attributes] option", { hasText: "Wits" }).isDisabled());
  await page.getByRole("combobox", { name: "Trait 2" }).selectOption("Composure");
  await confirm(page);
  assert.deepEqual((await fight.events()).at(-1).command, { type: "test", actor: "mara", traits: ["wits", "composure"], if_turn: 1 });
});

test("several targets take the place of one", async (t) => {
  const [mara, thug] = alley.combatants;
  const fight = await server.fight({ system: "v5", combatants: [{ ...mara, weapons: ["smg"] }, { ...thug, count: 2 }] });
  await fight.act({ type: "start", order: ["mara", "thug-1", "thug-2"] });
  const page = await storyteller(t, fight);
  await press(page, "Attack");
  await page.getByText("More options").click();
  const targets = page.getByRole("group", { name: "Targets", exact: true });
  await press(targets, "Add");
  await press(targets, "Add");
  await targets.getByRole("group", { name: "Targets 1" }).getByLabel("Thug 1").check();
  await targets.getByRole("group", { name: "Targets 2" }).getByLabel("Thug 2").check();
  await confirm(page);
  const { rolls } = (await fight.events()).at(-1);
  assert.deepEqual(rolls.filter((roll) => roll.name === "defense").map((roll) => roll.combatant), ["thug-1", "thug-2"]);
});

test("a simulation is charted", async (t) => {
  const page = await storyteller(t, await server.fight({ system: "v5", ...casts.v5 }));
  const answered = page.waitForResponse("**/simulations");
  await press(page, "Simulate");
  const { sides, rounds } = await (await answered).json();
  await page.getByText(`Rounds: ${rounds.mean.toFixed(1)} on average`).waitFor();
  const coterie = page.locator(".shares > div", { hasText: "Coterie" });
  const [bar, rail] = [await coterie.locator(".bar").boundingBox(), await coterie.locator(".rail").boundingBox()];
  assert.ok(Math.abs(bar.width / rail.width - sides.Coterie.win) < 0.01, `the bar is ${bar.width} of ${rail.width} for ${sides.Coterie.win}`);
  await assertUsable(page);
});

test("a revoked link stops working on the phone that has it open", async (t) => {
  const fight = await server.fight(alley);
  const player = await guest(t, await fight.token(maraSeat));
  const page = await storyteller(t, fight);
  await press(page, "Player links");
  await assertUsable(page);
  await press(page, "Revoke the link for Mara");
  await press(page.getByRole("dialog", { name: "Revoke the link for Mara?" }), "Revoke");
  await player.getByText("This link does not open a fight").waitFor();
  assert.equal(await player.locator(".card").count(), 0);
});

test("a card names a kind that is not the system's default, to those who see the sheet", async (t) => {
  const fight = await server.fight({
    system: "v5",
    combatants: [{ name: "Mara", player: true }, { name: "Renfield", kind: "ghoul", player: true }, { name: "Thug", pools: { physical: 4 } }],
  });
  const kinds = (page) => page.locator(".card").evaluateAll((cards) => cards.map((card) => card.querySelector(".kind")?.textContent ?? ""));
  assert.deepEqual(await kinds(await storyteller(t, fight)), ["", "Ghoul", "Mortal"]);
  assert.deepEqual(await kinds(await guest(t, await fight.token({ role: "player", combatants: ["mara"] }))), ["", "Ghoul", ""]);
});
