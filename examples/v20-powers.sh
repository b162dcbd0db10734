#!/usr/bin/env bash
# V20: a Gangrel grows claws, a Tzimisce takes the Horrid Form, and a Tremere sets him alight.
# The dice that decide the story are entered, and the server rolls the rest.
source "$(dirname "$0")/lib.sh"

# explain JSON: gives a command, and prints its summary, the terms of each roll and the steps of each wound.
explain() {
  api "$fight/actions" -d "$1" | jq -r '.summary,
    (.rolls[] | select(.name != "initiative")
      | "    \(.key): pool \(.pool) at difficulty \(.difficulty) = \([.terms[] | "\(.label) \(.dice)"] | join(", "))"),
    (.damage[] | "    \(.target): \(.amount) \(.damage_type) = \([.steps[] | "\(.label) \(.amount // .damage_type)"] | join(", "))")'
}

encounter '{"system": "v20", "name": "Chantry steps", "options": {"automatic_frenzy": true}, "combatants": [
  {"name": "Gangrel", "side": "camarilla",
   "traits": {"strength": 3, "dexterity": 3, "stamina": 3, "brawl": 3, "protean": 2, "fortitude": 2}},
  {"name": "Tzimisce", "side": "sabbat",
   "traits": {"strength": 3, "dexterity": 2, "brawl": 3, "vicissitude": 4, "fortitude": 1, "courage": 2, "generation": 9}},
  {"name": "Tremere", "side": "camarilla", "traits": {"willpower": 7, "thaumaturgy": 3, "lure_of_flames": 3}}]}'
act '{"type": "start", "order": ["gangrel", "tzimisce", "tremere"]}'

act '{"type": "declare", "actions": [{"type": "activate", "power": "campfire", "target": "tzimisce"}]}'
act '{"type": "declare", "actions": [{"type": "activate", "power": "horrid_form"}]}'
act '{"type": "declare", "actions": [{"type": "activate", "power": "feral_claws"}]}'
explain '{"type": "activate", "power": "feral_claws", "end_turn": true}'
explain '{"type": "activate", "power": "horrid_form", "end_turn": true}'
explain '{"type": "activate", "power": "campfire", "target": "tzimisce", "dice": {"power": 3}, "end_turn": true}'

act '{"type": "declare", "actors": ["tremere", "tzimisce", "gangrel"], "actions": ["attack"]}'
explain '{"type": "attack", "target": "tzimisce", "maneuver": "claw", "dice": {"attack": 2, "damage": 2, "soak": 1}}'
# The fire bites as his turn starts, and the test against fear follows it.
explain '{"type": "end_turn", "dice": {"tzimisce.soak": 0, "tzimisce.frenzy": 0}}'
# A point of Willpower lets him strike back all the same.
explain '{"type": "hold_the_beast"}'
explain '{"type": "attack", "target": "gangrel", "dice": {"attack": 3}}'
tracker
