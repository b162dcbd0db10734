// What lasts from week to week: the roster, house rules, and a player's one link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { alley, confirm, maraFirst, press, tick, unfold } from "./support/moves.js";
import { assertUsable, phone, stage } from "./support/stage.js";

const { server, open, storyteller } = stage();
const [mara, thug] = alley.combatants;
const rosterOf = async (system) => (await server.call("GET", `/v1/characters?system=${system}`)).items;
const names = (page) => page.locator(".card h3").allTextContents();

test("the roster is searched, added to, edited, rested and deleted from", async (t) => {
  for (const name of ["Ines", "Big Tom"]) await server.call("POST", "/v1/characters", { system: "cofd", name, player: name === "Ines", health: { damage: { bashing: 2 } } });
  const page = await storyteller(t, "roster=cofd", phone);
  await assertUsable(page);
  await page.getByLabel("Search").fill("tom");
  await page.getByRole("heading", { name: "Ines" }).waitFor({ state: "detached" });
  assert.deepEqual(await names(page), ["Big Tom"]);
  await page.getByLabel("Search").fill("");

  await press(page, "Ines");
  await page.locator("[data-name=wits] [data-dot='4']").tap();
  await confirm(page, "Save");
  await press(page, "New character");
  await page.getByLabel("Name", { exact: true }).fill("Wolf");
  await tick(page, "Werewolf");
  await confirm(page, "Save");
  await page.getByRole("heading", { name: "Wolf" }).waitFor();

  await press(page, "Rest");
  await assertUsable(page);
  await press(page.getByRole("dialog"), "Rest");
  await page.getByRole("dialog").getByText(/Ines/).first().waitFor();
  await confirm(page, "Done");
  assert.deepEqual((await rosterOf("cofd")).map((c) => [c.name, c.kind, c.traits, c.health.damage.bashing]),
    [["Ines", "mortal", { wits: 4 }, 0], ["Big Tom", "mortal", {}, 2], ["Wolf", "werewolf", {}, 0]]);

  await press(page, "Big Tom");
  await press(page, "Delete");
  await press(page.getByRole("dialog", { name: "Delete Big Tom?" }), "Delete");
  await page.locator(".card", { hasText: "Big Tom" }).waitFor({ state: "detached" });
  assert.deepEqual((await rosterOf("cofd")).map((c) => c.name), ["Ines", "Wolf"]);

  // She was given no side, and so the next fight shows none, rather than her id.
  const lobby = await storyteller(t, "fights=cofd");
  assert.equal(await lobby.getByLabel("Side of Ines", { exact: true }).inputValue(), "");
});

test("each system's spreadsheet template imports, and importing again updates", async (t) => {
  for (const system of ["v5", "v20", "nwod", "cofd", "larp"]) {
    const page = await storyteller(t, `roster=${system}`);
    await press(page, "Import characters");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download a spreadsheet template" }).click()]);
    const header = readFileSync(await download.path(), "utf8");
    for (const [dots, told] of [[1, "1 added, 0 updated"], [3, "0 added, 1 updated"]]) {
      const row = header.trim().split(",").map((column) => ({ name: "Noor", brawl: dots })[column] ?? "");
      await page.getByLabel("Files").setInputFiles({ name: download.suggestedFilename(), mimeType: "text/csv", buffer: Buffer.from(header + row.join(",")) });
      await press(page, "Import");
      await page.getByText(`${system}-cast.csv: ${told}: Noor.`).waitFor();
      assert.deepEqual(await page.locator(".report .warning").allTextContents(), []);
    }
    assert.deepEqual((await rosterOf(system)).filter((c) => c.name === "Noor").map((c) => c.traits.brawl), [3]);
  }
});

test("a pasted stat block is imported, and one that is refused stays in its field", async (t) => {
  const page = await storyteller(t, "roster=v20", phone);
  await press(page, "Import characters");
  const field = page.getByLabel("Or paste stat blocks");
  await field.fill("Just some notes about the weather.");
  await press(page, "Import");
  await page.getByRole("alert").getByText(/^Pasted text: /).waitFor();
  assert.equal(await field.inputValue(), "Just some notes about the weather.");
  await assertUsable(page);
  await field.fill("Doorman (ghoul)\nStr 4, Dex 3, Sta 3, Brawl 3, Potence 1");
  await press(page, "Import");
  await page.getByText("is given the default of 2").waitFor();
  await confirm(page, "Close");
  await page.locator(".card", { hasText: "Doorman" }).getByText("Ghoul").waitFor();
});

test("a built-in power is copied and changed, its errors are shown where they are, and a fight plays by it", async (t) => {
  const page = await storyteller(t, "rules=v20");
  await press(page, "New supplement");
  await page.getByLabel("Name", { exact: true }).fill("Our nights");
  await page.getByLabel("Copy one of the game’s powers").selectOption("Feral Claws ●●");
  const power = page.locator(".document");
  await power.locator("[data-name=cost]").getByLabel("Blood").fill("user.protaen");
  await press(page, "Save");
  await power.locator("[data-name=cost] [data-name=blood] .fault").getByText("protean").waitFor();
  await page.getByRole("alert").getByText(/^Powers › Feral Claws › Cost › Blood: /).waitFor();
  await assertUsable(page);

  await power.getByLabel("Use", { exact: true }).selectOption("Reflexive");
  await power.getByLabel("Add a part").last().selectOption("Once");
  await power.getByLabel("Once", { exact: true }).selectOption("Scene");
  await press(page, "Edit as JSON");
  const source = page.getByLabel("Feral Claws as JSON");
  const written = await source.inputValue();
  await source.fill(`${written},`);
  await press(page, "Save");
  await page.getByRole("alert").getByText("Feral Claws is not sound JSON").waitFor();
  await source.fill(written.replace('"user.protaen"', "0"));
  await page.getByLabel("Copy one of the game’s weapons").selectOption("Sword");
  await page.locator("[data-name=weapons]").getByLabel("Damage", { exact: true }).fill("5");
  await confirm(page, "Save");
  await page.getByText("1 power · weapons").waitFor();
  const [{ powers: [claws], weapons: [sword] }] = (await server.call("GET", "/v1/supplements?system=v20")).items;
  assert.deepEqual([claws.use, claws.once, claws.cost, sword.damage], ["reflexive", "scene", { blood: 0 }, 5]);

  await page.getByRole("link", { name: "Fights" }).click();
  await tick(page, "Our nights");
  for (const box of await page.locator(".cast td:first-child input").all()) await box.uncheck();
  await tick(page, "Rook Sample");
  await unfold(page, "Rules options");
  await page.getByLabel("Declarations").uncheck();
  await press(page, "Set up the fight");
  await press(page, "Start the fight");
  await confirm(page);
  await page.getByRole("button", { name: /^Feral Claws free/ }).waitFor();

  await unfold(page, "More tools");
  await press(page, "Options and house rules");
  await page.getByRole("checkbox", { name: "Our nights" }).uncheck();
  await assertUsable(page);
  await confirm(page, "Save");
  await page.getByRole("button", { name: /^Feral Claws 1 blood/ }).waitFor();
});

test("a character who is given a house power takes its supplement along", async (t) => {
  await server.call("POST", "/v1/supplements", { system: "larp", name: "Luck", powers: [{ id: "uncanny", use: "passive", effects: [{ dice: 1, to: "attack" }] }] });
  await server.call("POST", "/v1/characters", { system: "larp", name: "Isolde" });
  const page = await storyteller(t, "roster=larp");
  await press(page, "Isolde");
  await page.getByLabel("Add a power").selectOption("Uncanny");
  await confirm(page, "Save");
  const { powers, supplements } = (await rosterOf("larp")).find((c) => c.name === "Isolde");
  assert.deepEqual([powers, supplements.map(({ name }) => name)], [["uncanny"], ["Luck"]]);
});

test("one link, read from its QR code, shows the sheet between fights and each fight in turn", async (t) => {
  const { id } = await server.call("POST", "/v1/characters", { system: alley.system, ...mara });
  const cast = { ...alley, combatants: [{ character: id }, thug] };
  const first = await server.fight(cast);
  const host = await storyteller(t, first);
  await press(host, "Player links");
  await press(host, "Make a link for Mara");
  const { pixels, size } = await host.getByRole("img", { name: "QR code of the link for Mara" }).evaluate((code) => {
    const context = new OffscreenCanvas(code.width * 4, code.width * 4).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(code, 0, 0, code.width * 4, code.width * 4);
    return { pixels: [...context.getImageData(0, 0, code.width * 4, code.width * 4).data], size: code.width * 4 };
  });
  const link = jsQR(Uint8ClampedArray.from(pixels), size, size).data;
  assert.equal(link, await host.getByRole("textbox", { name: "Link for Mara" }).inputValue());
  await assertUsable(host);

  const page = await open(t, link, phone);
  await page.getByText("No fight is under way.").waitFor();
  await page.locator(".trait", { hasText: "Dexterity" }).getByRole("img", { name: "3 of 5" }).waitFor();
  await assertUsable(page);
  await first.act(maraFirst);
  await page.getByText("Your turn, Mara", { exact: true }).waitFor();
  await first.act({ type: "apply_damage", target: "mara", amount: 2 });
  await first.act({ type: "end", save: true });
  await press(page, "Back to your sheet");
  await page.locator(".home").getByRole("img", { name: "2 bashing, of 7 boxes" }).waitFor();
  await (await server.fight({ ...cast, name: "Next week" })).act(maraFirst);
  await page.getByRole("heading", { name: "Next week" }).waitFor();
});

test("a link that is installed to a home screen starts at that link", async (t) => {
  const { id } = await server.call("POST", "/v1/characters", { system: "v5", name: "Jax" });
  const { token } = await server.call("POST", `/v1/characters/${id}/tokens`, {});
  const page = await open(t, `/table#token=${token}`, phone);
  const browser = await page.context().newCDPSession(page);
  await page.locator("link[rel=manifest][href^='data:']").waitFor({ state: "attached" });
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, from which nothing is installed.
  assert.deepEqual(installabilityErrors.map(({ errorId }) => errorId).filter((error) => error !== "in-incognito"), []);
  assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], page.url(), "kStandalone"]);
  for (const { url } of manifest.icons) assert.equal((await fetch(url)).status, 200);
});
