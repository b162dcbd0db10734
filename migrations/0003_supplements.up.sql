-- Encounters and characters keep copies, so nothing refers to these rows.
CREATE TABLE supplements (
    id         uuid PRIMARY KEY,
    account_id bigint NOT NULL REFERENCES accounts ON DELETE CASCADE,
    system     text NOT NULL,
    name       text NOT NULL,
    -- A digest of the name as the server compares names, which SQL cannot do in every locale.
    name_key   bytea NOT NULL,
    version    bigint NOT NULL,
    format     smallint NOT NULL,
    document   json NOT NULL,
    -- The size of the document, by which a page of the list is cut short.
    bytes      integer NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    CONSTRAINT supplements_name UNIQUE (account_id, system, name_key)
);
CREATE INDEX supplements_by_account ON supplements (account_id, id);

-- The size of a character's supplements, for the same purpose.
ALTER TABLE characters ADD COLUMN bytes integer NOT NULL DEFAULT 0;

-- A copy of the metadata in settings, where those hold supplements, so that a list need not read them. Otherwise null.
ALTER TABLE encounters ADD COLUMN metadata json;
