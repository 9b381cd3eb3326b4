-- SQLite notices a broken page, but not a changed byte within a value or a row that has vanished.
-- etude fills these columns in, in the same transaction.

-- A CRC-32 of the row's other columns, apart from `records.seq`.
ALTER TABLE records ADD COLUMN checksum INTEGER;
ALTER TABLE open_attempts ADD COLUMN checksum INTEGER;
ALTER TABLE drafts ADD COLUMN checksum INTEGER;
ALTER TABLE local ADD COLUMN checksum INTEGER;

-- A JSON object of the attempt's fields that have no column, or NULL for none.
ALTER TABLE attempts ADD COLUMN additions TEXT;
ALTER TABLE attempts ADD COLUMN checksum INTEGER;

-- The number of rows in each table, and the sum of their checksums. 'notes' stands for the records
-- that are not attempts, which are also read on their own.
CREATE TABLE totals (
    name TEXT PRIMARY KEY,
    rows INTEGER NOT NULL,
    sum  INTEGER NOT NULL
) STRICT;

INSERT INTO totals VALUES
    ('records', 0, 0), ('notes', 0, 0), ('attempts', 0, 0),
    ('open_attempts', 0, 0), ('drafts', 0, 0), ('local', 0, 0);
