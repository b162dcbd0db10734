#!/usr/bin/env bash
# A werewolf against a vampire, in Chronicles of Darkness as published: the war form, Disciplines, silver, frenzy and torpor.
source "$(dirname "$0")/lib.sh"

encounter '{"system": "cofd", "preset": "book", "name": "Rail yard", "combatants": [
  {"name": "Ash", "side": "pack", "player": true, "kind": "werewolf",
   "traits": {"strength": 3, "dexterity": 3, "stamina": 3, "wits": 3, "athletics": 2, "brawl": 4, "primal_urge": 2}},
  {"name": "Vell", "side": "court", "kind": "vampire", "weapons": ["silver_knife"], "resources": {"vitae": 7},
   "traits": {"strength": 3, "dexterity": 3, "wits": 3, "resolve": 3, "composure": 3, "weaponry": 4,
              "blood_potency": 2, "celerity": 1, "resilience": 1, "vigor": 2}}]}'
act '{"type": "start", "order": ["ash", "vell"]}'

# Round 1. Essence buys the war form without the action. Claws only bruise a vampire, who mends them with Vitae.
act '{"type": "shapeshift", "form": "gauru", "essence": true}'
act '{"type": "attack", "target": "vell", "weapon": "claws", "dice": {"attack": 2}, "end_turn": true}'
act '{"type": "spend_vitae", "for": "heal"}'
act '{"type": "activate", "power": "vigor_strike"}'
act '{"type": "attack", "target": "ash", "dice": {"attack": 2}, "end_turn": true}'

# Round 2. The silver wounds stay. A bite is lethal, though Resilience takes some of it, and hunger brings out the Beast.
act '{"type": "activate", "actor": "vell", "power": "resilience_armor"}'
act '{"type": "attack", "target": "vell", "weapon": "bite", "dice": {"attack": 4}, "end_turn": true}'
act '{"type": "frenzy_test", "dice": {"frenzy": 0}}'
act '{"type": "attack", "target": "ash", "dice": {"attack": 3}, "end_turn": true}'

# Round 3. A track full of lethal damage is torpor.
act '{"type": "attack", "target": "vell", "weapon": "bite", "dice": {"attack": 2}}'
tracker
