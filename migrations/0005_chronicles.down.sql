DROP INDEX combatants_by_character;
DELETE FROM credentials WHERE character_id IS NOT NULL;
ALTER TABLE credentials DROP COLUMN character_id;
CREATE INDEX characters_by_name ON characters (account_id, lower(name));
ALTER TABLE characters DROP COLUMN name_key, DROP COLUMN external_id, DROP COLUMN tag_keys, DROP COLUMN indexed_version;
