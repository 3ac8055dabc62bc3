-- Times are in milliseconds since 1970. Each hash is a SHA-256, in hexadecimal.

-- One row, of JSON.
CREATE TABLE settings (json TEXT NOT NULL) STRICT;

CREATE TABLE people (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL for the instructor.
    id TEXT UNIQUE,
    -- The id in lower case: an export's folders must differ on any file system.
    folded_id TEXT UNIQUE,
    name TEXT NOT NULL,
    pseudonym TEXT NOT NULL UNIQUE,
    token_hash TEXT NOT NULL UNIQUE,
    extension INTEGER,
    -- NULL if the latest submission counts.
    chosen INTEGER REFERENCES submissions,
    -- JSON: their row of the adjustments, by column.
    adjustments TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    began INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_person ON sessions (person);

CREATE TABLE drafts (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- Such as robot.c.
    file TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- Of the open page that saved it.
    tab TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (person, file)
) STRICT;

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people,
    received INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    -- Whether it plays the leaderboard's matches.
    is_scored INTEGER NOT NULL
) STRICT;
CREATE INDEX submissions_by_person ON submissions (person);

CREATE TABLE files (
    submission INTEGER NOT NULL REFERENCES submissions,
    name TEXT NOT NULL,
    contents BLOB NOT NULL,
    PRIMARY KEY (submission, name)
) STRICT;

-- These can all be made again.
CREATE TABLE verdicts (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    -- A hash of all that decides it, besides the files.
    judged_under TEXT NOT NULL,
    was_played INTEGER NOT NULL,
    -- Both JSON.
    outcome TEXT NOT NULL,
    details TEXT NOT NULL
) STRICT;

CREATE TABLE gradings (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A hash of all that was graded.
    basis TEXT NOT NULL,
    -- Both NULL until every row of its marks is written.
    finished INTEGER,
    summary TEXT,
    is_published INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE marks (
    grading INTEGER NOT NULL REFERENCES gradings ON DELETE CASCADE,
    id TEXT NOT NULL,
    language TEXT NOT NULL,
    mark REAL,
    reason TEXT,
    -- HTML, in gzip.
    page BLOB NOT NULL,
    PRIMARY KEY (grading, id, language)
) STRICT;
