// The Storyteller's side: the lobby, forms made from schemas, undo, odds and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alley, caughtUp, confirm, maraFirst, maraSeat, press, trackOf } from "./support/moves.js";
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
  await page.getByLabel("Add to the roster from a file").setInputFiles({ name: "cast.csv", mimeType: "text/csv", buffer });
  await page.getByRole("checkbox", { name: "Vera", exact: true }).check();
  await page.getByLabel("Vera is a player’s").check();
  await page.getByLabel("Name", { exact: true }).fill("Night watch");
  await page.getByText("Rules options").click();
  await page.getByLabel("Npc detail").selectOption("Full");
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
  const order = page.getByRole("group", { name: "Order" });
  await press(order, "Add");
  await press(order, "Add");
  await page.getByLabel("Order 1").selectOption("Thug");
  await page.getByLabel("Order 2").selectOption("Mara");
  await confirm(page);
  assert.deepEqual(await page.locator(".card h3").allTextContents(), ["Thug", "Mara"]);

  await press(page, "Set a condition");
  await page.getByLabel("Condition", { exact: true }).fill("prnoe");
  await page.getByText("More options").click();
  await page.getByLabel("Rounds").fill("2");
  await press(page, "Confirm");
  await page.getByRole("dialog").getByRole("alert").getByText("prone").waitFor();
  await assertUsable(page);
  await page.getByLabel("Condition", { exact: true }).fill("prone");
  await confirm(page);
  await page.locator(".card[data-id=thug]").getByText("Prone · 2 rounds").waitFor();

  await press(page, "Apply damage");
  await page.getByRole("radio", { name: "Mara" }).check();
  await page.getByLabel("Amount").fill("3");
  await confirm(page);
  assert.equal(await trackOf(page, "mara"), "///....");
  await press(page, "Undo");
  await page.locator(".entry.undone", { hasText: "Mara is hurt" }).waitFor();
  assert.equal(await trackOf(page, "mara"), ".......");

  await press(page, "Add a combatant");
  await page.getByLabel("Name", { exact: true }).fill("Guard");
  await page.getByLabel("Count").fill("2");
  await press(page.getByRole("group", { name: "Pools" }), "Add");
  await page.getByLabel("Value").fill("6");
  await confirm(page, "Add to the fight");
  await page.getByRole("heading", { name: "Guard 2" }).waitFor();
  assert.deepEqual((await fight.read()).combatants.at(-1).pools, { physical: 6 });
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
    const offered = (await page.locator(".actions .buttons button").allTextContents()).filter((label) => label !== "End the turn");
    assert.ok(offered.includes("Attack"), `${system} offers ${offered}`);
    for (const label of offered) {
      // A preview makes the checks that a command does, and leaves the fight as it is for the next.
      const answered = page.waitForResponse("**/preview");
      await press(page.locator(".actions"), label);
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
  await page.getByText("More options").click();
  await page.getByRole("radiogroup", { name: "Willpower" }).getByLabel("Yes").check();
  await missIs({ willpower: true });
  await assertUsable(page);
  assert.equal((await fight.read()).version, 2);

  await page.getByLabel("Then end the turn").check();
  await confirm(page);
  assert.deepEqual((await fight.events()).at(-1).command, { type: "attack", actor: "mara", target: "thug", willpower: true, end_turn: true, if_turn: 1 });
  await assertUsable(page);
});

test("a form starts aimed at an enemy, and takes a list that is built by hand", async (t) => {
  const [mara, thug] = alley.combatants;
  const fight = await server.fight({ ...alley, combatants: [mara, { name: "Friend", side: "coterie" }, thug] });
  await fight.act({ type: "start", order: ["mara", "friend", "thug"] });
  const page = await storyteller(t, fight);
  await press(page, "Attack");
  assert.ok(await page.getByRole("radio", { name: "Thug" }).isChecked());
  await press(page, "Close");

  await press(page, "Test");
  await page.getByRole("combobox", { name: "Traits", exact: true }).selectOption("Something else…");
  await page.getByLabel("Traits 1").selectOption("Wits");
  await press(page.getByRole("group", { name: "Traits", exact: true }), "Add");
  await page.getByLabel("Traits 2").selectOption("Composure");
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
