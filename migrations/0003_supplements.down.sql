ALTER TABLE encounters DROP COLUMN metadata;
ALTER TABLE characters DROP COLUMN bytes;
DROP TABLE supplements;
