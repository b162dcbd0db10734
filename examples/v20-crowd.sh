#!/usr/bin/env bash
# V20: a whole round of three players against eight NPCs, in eight requests from the empty table.
source "$(dirname "$0")/lib.sh"

encounter '{"system": "v20", "name": "Scrapyard", "seed": 1, "combatants": [
  {"name": "Rex", "side": "coterie", "player": true, "weapons": ["shotgun"], "traits": {"dexterity": 3, "stamina": 3, "firearms": 3}},
  {"name": "Ilse", "side": "coterie", "player": true, "weapons": ["sword"], "traits": {"dexterity": 4, "melee": 3}},
  {"name": "Anton", "side": "coterie", "player": true, "traits": {"strength": 4, "brawl": 3, "potence": 1}},
  {"name": "Thug", "side": "shovelheads", "count": 8, "kind": "vampire", "pools": {"physical": 4}}]}'

say 'start rex ilse anton shovelheads'
say 'shovelheads declare attack'
say 'coterie declare attack'
say 'rex shoots thug 1 +1 from the crane, next'
say 'ilse hits thug 2, next'
say 'anton hits thug 3, next'
say 'shovelheads attack rex'
