-- What a character is found by. The server fills these in, since SQL cannot fold letter case in every locale.
-- They are those of the sheet at indexed_version; a search first brings up to date any row where that is not its version.
ALTER TABLE characters
    ADD COLUMN name_key        text,
    ADD COLUMN external_id     text,
    ADD COLUMN tag_keys        text[],
    ADD COLUMN indexed_version bigint NOT NULL DEFAULT 0;
CREATE INDEX characters_to_index ON characters (account_id) WHERE indexed_version <> version;
DROP INDEX characters_by_name;

-- A character's token has no encounter, and is not an API key.
ALTER TABLE credentials ADD COLUMN character_id uuid REFERENCES characters ON DELETE CASCADE;
CREATE INDEX credentials_by_character ON credentials (character_id, id) WHERE character_id IS NOT NULL;

CREATE INDEX combatants_by_character ON combatants ((sheet ->> 'character')) WHERE sheet ->> 'character' IS NOT NULL;
