// The seats at a fight that a link can be made for.
import { characterIssuer, fightIssuer, openLinks } from "../links.js";

/** @param {import("./fight.js").Fight} fight */
export function openSeats(fight) {
  const issuer = fightIssuer(fight.client, fight.encounter.id);
  const players = fight.sheets.filter((c) => c.player);
  const seats = players.map(({ id, name, character }) => (character && fight.hasAccount
    ? { name, issuer: characterIssuer(fight.client, character) }
    : { name, issuer, body: { role: "player", combatants: [id] } }));
  const advice = players.length === 0
    ? "Nobody here is a player’s character. Open a combatant’s sheet to make them one."
    : fight.hasAccount && players.some((c) => !c.character) && "Save a character to the roster first, and their link opens every later fight too.";
  openLinks("Player links", [
    ...seats,
    { name: "Spectators", issuer, body: { role: "spectator" } },
    { name: "A co-Storyteller", issuer, body: { role: "storyteller" } },
  ], advice, (token) => token.combatants.map((id) => fight.nameOf(id)).join(", "));
}
