-- The history. Rows are only ever added.
CREATE TABLE records (
    seq  INTEGER PRIMARY KEY,  -- The order of arrival on this machine. No result depends on it.
    id   TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,        -- 'attempt', or the record's own type.
    at   INTEGER NOT NULL,     -- Microseconds since 1970, UTC.
    json TEXT NOT NULL         -- The whole record, as exported.
) STRICT;

CREATE INDEX notes ON records (at, id) WHERE type <> 'attempt';

-- What scheduling needs of each attempt, in time order and apart from the code.
CREATE TABLE attempts (
    at            INTEGER NOT NULL,
    id            TEXT NOT NULL,
    drill         TEXT NOT NULL,
    language      TEXT,
    finished_at   TEXT NOT NULL,
    passed        INTEGER NOT NULL,
    seconds       INTEGER,
    failed_checks INTEGER NOT NULL,
    hints         INTEGER NOT NULL,
    rating        INTEGER,     -- 1 to 4 for again to easy, where the record overrides it.
    mistakes      TEXT,        -- A JSON array, or NULL for none.
    flags         INTEGER NOT NULL,  -- 1 saw_solution, 2 slow, 4 away, 8 interview.
    PRIMARY KEY (at, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_by_drill ON attempts (drill);

-- The open attempt and those set aside.
CREATE TABLE open_attempts (
    drill   TEXT PRIMARY KEY,
    current INTEGER NOT NULL,
    json    TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX one_current_attempt ON open_attempts (current) WHERE current;

-- Scratch files that a fresh stub replaced, and whose code no attempt holds.
CREATE TABLE drafts (
    drill    TEXT NOT NULL,
    language TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    code     TEXT NOT NULL
) STRICT;

-- Facts of this machine, such as how far each sync folder has been read.
CREATE TABLE local (
    key  TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;
