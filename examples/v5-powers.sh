#!/usr/bin/env bash
# Two V5 coteries meet in a warehouse, and their Disciplines decide it. The dice are real ones, given as counts.
source "$(dirname "$0")/lib.sh"

encounter '{"system": "v5", "name": "The warehouse", "preset": "book", "options": {"crippling_injuries": false}, "combatants": [
  {"name": "Ines", "side": "camarilla", "player": true, "powers": ["dread_gaze", "compel"],
   "traits": {"charisma": 4, "presence": 3, "dominate": 2, "generation": 11}},
  {"name": "Otto", "side": "camarilla", "player": true, "powers": ["unseen_passage", "fist_of_caine"],
   "traits": {"strength": 4, "brawl": 4, "obfuscate": 2, "potence": 5}},
  {"name": "Rook", "side": "anarchs", "powers": ["shapechange"], "traits": {"protean": 3}},
  {"name": "Vesna", "side": "anarchs", "powers": ["extinguish_vitae"], "traits": {"intelligence": 4, "blood_sorcery": 2}}]}'

# Otto hides before the fight, which takes no action.
act '{"type": "activate", "actor": "otto", "power": "unseen_passage", "dice": {"rouse": [7]}}'
act '{"type": "start", "order": ["rook", "vesna", "ines", "otto"]}'
act '{"type": "activate", "power": "shapechange", "end_turn": true, "dice": {"rouse": [3]}}'
act '{"type": "activate", "power": "extinguish_vitae", "target": "ines", "end_turn": true, "dice": {"rouse": [8], "power": 4, "resist": 2}}'

# A critical Dread Gaze calls for a test against terror, which Vesna loses.
act '{"type": "activate", "power": "dread_gaze", "target": "vesna", "end_turn": true,
      "dice": {"rouse": [6], "power": {"successes": 5, "outcome": "critical"}, "resist": 1, "frenzy": 2}}'

# Fist of Caine is reflexive, so the veil holds until the blow, which meets no defence.
act '{"type": "activate", "power": "fist_of_caine", "dice": {"rouse": [9]}}'
act '{"type": "attack", "target": "rook", "end_turn": true, "dice": {"attack": 5}}'

act '{"type": "attack", "target": "otto", "weapon": "jaws", "end_turn": true, "answers": {"defense": "parry"}, "dice": {"attack": 3, "defense": 4}}'
act '{"type": "flee", "end_turn": true}'
act '{"type": "activate", "power": "compel", "target": "rook", "text": "Lie down", "end_turn": true, "dice": {"power": 4, "resist": 1}}'
act '{"type": "attack", "target": "rook", "dice": {"attack": 4, "defense": 2}}'

tracker
