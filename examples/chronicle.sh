#!/usr/bin/env bash
# Three evenings of one V20 chronicle. Mara's player gets one link, and it serves for all of them.
source "$(dirname "$0")/lib.sh"

# cast CSV: brings the roster up to date with the table's spreadsheet.
cast() { api '/v1/characters/import?system=v20&update=true' --data-binary "$1"; }

# sheet: prints Mara as the roster has her.
sheet() { api "$mara" | jq -r '"\(.name): Brawl \(.traits.brawl), health \(.health.track), blood \(.resources.blood)"'; }

# sam COMMAND...: runs one of these functions as Mara's player.
sam() { AFFRAY_API_KEY=$link "$@"; }

echo '== The first evening: import, fight and save'
imported=$(cast 'name,external_id,kind,player,side,strength,dexterity,stamina,brawl
Mara,chronicle-mara,vampire,yes,coterie,3,3,3,2')
id=$(jq -r '.items[0].id' <<<"$imported")
mara=/v1/characters/$id
link=$(api "$mara/tokens" -d '{"name": "Sam"}' | jq -r .token)

encounter '{"system": "v20", "name": "The docks", "seed": 1, "options": {"declarations": false}, "combatants": [{"character": "'"$id"'"},
  {"name": "Hunter", "kind": "mortal", "side": "hunters", "pools": {"physical": 6}, "weapons": ["knife"]}]}'
act '{"type": "start", "order": ["mara", "hunter"]}'
sam act '{"type": "attack", "target": "hunter", "end_turn": true}'
act '{"type": "attack", "actor": "hunter", "target": "mara", "force": true, "dice": {"attack": 3, "damage": 3, "mara.soak": 1}}'
act '{"type": "flee", "actor": "hunter", "force": true}'
act '{"type": "end"}'
# The hunter was made up on the spot, and will be back. Saving sheets adds him to the roster.
act '{"type": "save", "sheets": true}'
hunter=$(state '.combatants[] | select(.id == "hunter").character')
sheet

echo $'\n== The second evening: no fight, but rest and experience'
api "$mara/actions" -d '{"type": "spend_blood", "for": "heal", "points": 1}' | jq -r .summary
api /v1/characters/actions -d '{"type": "rest", "nights": 2, "characters": ["'"$id"'", "'"$hunter"'"]}' | jq -r '.items[] | "\(.character.name): \(.summary)"'
# She has bought a dot of Brawl. The file has no column for wounds or blood, so those stay as they are.
cast 'name,external_id,kind,player,side,strength,dexterity,stamina,brawl
Mara,chronicle-mara,vampire,yes,coterie,3,3,3,3' | jq -r '"\(.created) created, \(.updated) updated"'
sheet

echo $'\n== The third evening: a second fight, on the same link'
encounter '{"system": "v20", "name": "The haven", "options": {"declarations": false}, "combatants": [{"character": "'"$id"'"}, {"character": "'"$hunter"'"}]}'
sam api /v1/me | jq -r '"Before the start, the link opens \(.encounters | length) fight."'
act '{"type": "start", "order": ["mara", "hunter"]}'
fight=/v1/encounters/$(sam api /v1/me | jq -er .encounter)
sam act '{"type": "attack", "target": "hunter", "end_turn": true}'
sam tracker
act '{"type": "end", "save": true}'
sheet
