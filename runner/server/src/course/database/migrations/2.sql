-- A course has assignments, and what version 1 had becomes the first.
-- What is decided or graded belongs to a person's number, which is never given again, and says
-- who made it.

CREATE TABLE assignments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- It names a folder, so it must differ on any file system.
    id TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- JSON.
    settings TEXT NOT NULL,
    -- The last sound one. Version 1 did not keep it.
    rubric TEXT,
    -- The custom game that it names, if it names one: its id, and the packed game.
    game_id TEXT,
    game BLOB
) STRICT;
INSERT INTO assignments (number, id, settings) SELECT 1, 'main', json_remove(json, '$.url') FROM settings;
-- The sessions' cookie is named after the secret.
UPDATE settings SET json = json_object('url', json ->> 'url', 'secret', json ->> 'leaderboard_seed');

ALTER TABLE people ADD COLUMN email TEXT NOT NULL DEFAULT '';
CREATE INDEX people_by_email ON people (email COLLATE NOCASE);
-- Or instructor, assistant or former. Only a student has an id.
ALTER TABLE people ADD COLUMN role TEXT NOT NULL DEFAULT 'student';
UPDATE people SET role = 'instructor' WHERE id IS NULL;
ALTER TABLE people ADD COLUMN has_come_in INTEGER NOT NULL DEFAULT 0;
UPDATE people SET has_come_in = number IN (
    SELECT person FROM sessions UNION SELECT person FROM drafts UNION SELECT person FROM submissions);

-- The ids that a course system's worksheets give to students.
CREATE TABLE worksheet_ids (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- As the worksheet has it.
    name TEXT NOT NULL,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- Whether the instructor has said so. Any other row is matched afresh each time.
    is_confirmed INTEGER NOT NULL,
    PRIMARY KEY (assignment, id)
) STRICT;

CREATE TABLE teams (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;

ALTER TABLE drafts RENAME TO old_drafts;
CREATE TABLE drafts (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- Such as robot.c.
    file TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- Of the open page that saved it.
    tab TEXT NOT NULL,
    -- How many times it has been saved, and how many edits its tab had made by then.
    revision INTEGER NOT NULL,
    edit INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (assignment, person, file)
) STRICT;
INSERT INTO drafts SELECT 1, person, file, saved, tab, 1, 0, text FROM old_drafts;
DROP TABLE old_drafts;

-- Earlier texts of a draft.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    file TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- Given if it is the last text of that tab.
    tab TEXT,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX versions_by_draft ON versions (person, assignment, file);

-- Each person's last run in the editor.
CREATE TABLE runs (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    ran INTEGER NOT NULL,
    failures_in_a_row INTEGER NOT NULL,
    -- As they were shown it. NULL if the run went well.
    error TEXT,
    -- JSON.
    findings TEXT NOT NULL,
    PRIMARY KEY (assignment, person)
) STRICT;

ALTER TABLE submissions ADD COLUMN assignment INTEGER NOT NULL DEFAULT 1;
-- The one that its sender had then, or else the first that came to share it.
ALTER TABLE submissions ADD COLUMN team INTEGER REFERENCES teams ON DELETE SET NULL;
CREATE INDEX submissions_by_team ON submissions (team) WHERE team IS NOT NULL;
-- The id of the first of its party's submissions that had these files. That one may be erased.
ALTER TABLE submissions ADD COLUMN work INTEGER NOT NULL DEFAULT 0;
UPDATE submissions SET work = id;
CREATE INDEX submissions_by_work ON submissions (work);
-- One that is set aside is kept, but is neither judged nor counted.
ALTER TABLE submissions ADD COLUMN is_set_aside INTEGER NOT NULL DEFAULT 0;
-- Its `person` is then a partner of the one who sent it.
ALTER TABLE submissions ADD COLUMN is_sender_erased INTEGER NOT NULL DEFAULT 0;

-- The sender of a submission, and all who were in their team then. It stays theirs wherever they go.
CREATE TABLE authors (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    assignment INTEGER NOT NULL,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    PRIMARY KEY (person, assignment, submission)
) STRICT, WITHOUT ROWID;
CREATE INDEX authors_by_submission ON authors (submission);
INSERT INTO authors SELECT person, 1, id FROM submissions;

-- How a person stands in an assignment. With no row, all of it is NULL.
CREATE TABLE participants (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    team INTEGER REFERENCES teams ON DELETE SET NULL,
    extension INTEGER,
    -- NULL if the latest submission counts. This and the next are the same for a whole team.
    chosen INTEGER REFERENCES submissions ON DELETE SET NULL,
    -- The one that will be graded.
    counting INTEGER REFERENCES submissions ON DELETE SET NULL,
    -- What they, or a partner, last chose. A move may change `chosen`, and leaves this.
    last_choice INTEGER REFERENCES submissions ON DELETE SET NULL,
    PRIMARY KEY (assignment, person)
) STRICT;
CREATE INDEX participants_by_team ON participants (team);
INSERT INTO participants (assignment, person, extension, chosen, last_choice, counting)
SELECT 1, number, extension, chosen, chosen, coalesce(chosen, (SELECT max(id) FROM submissions WHERE person = number))
FROM people WHERE id IS NOT NULL;

-- Those of version 1 lack what grading would hold a submission for, so all are made again.
ALTER TABLE verdicts DROP COLUMN details;
UPDATE verdicts SET judged_under = 'forgotten';
-- Given where a timeout may have been the machine's doing, or the findings are still to come.
ALTER TABLE verdicts ADD COLUMN retry_at INTEGER;
ALTER TABLE verdicts ADD COLUMN timeouts_in_a_row INTEGER NOT NULL DEFAULT 0;
CREATE INDEX verdicts_in_brief ON verdicts (submission, judged_under, retry_at, was_played);

-- The long part of a verdict. It lies apart, so that a list of verdicts reads little.
CREATE TABLE details (
    submission INTEGER PRIMARY KEY REFERENCES verdicts ON DELETE CASCADE,
    -- JSON.
    findings TEXT NOT NULL,
    -- JSON, in gzip.
    whole BLOB NOT NULL
) STRICT;

-- A student's latest row is the one that holds. None is overwritten.
CREATE TABLE adjustments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- The work that it is for. NULL if nothing had been handed in.
    submission INTEGER REFERENCES submissions ON DELETE SET NULL,
    made_by INTEGER NOT NULL REFERENCES people,
    -- NULL if it is not known.
    made INTEGER,
    -- JSON, by column.
    cells TEXT NOT NULL
) STRICT;
CREATE INDEX adjustments_by_person ON adjustments (assignment, person);

-- What a marker gave to a piece of work for one of the rubric's criteria.
CREATE TABLE criteria (
    work INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- As in the adjustments: yes, no or a number.
    cell TEXT NOT NULL,
    made_by INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (work, name)
) STRICT;

CREATE TABLE comments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    work INTEGER NOT NULL,
    path TEXT NOT NULL,
    line INTEGER NOT NULL,
    made_by INTEGER NOT NULL REFERENCES people,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX comments_by_work ON comments (work);

DELETE FROM gradings WHERE finished IS NULL;
ALTER TABLE gradings ADD COLUMN assignment INTEGER NOT NULL DEFAULT 1;
ALTER TABLE gradings ADD COLUMN made_by INTEGER REFERENCES people;
ALTER TABLE gradings ADD COLUMN seed TEXT;
-- JSON. One with neither this nor `finished` is running, or was cut short.
ALTER TABLE gradings ADD COLUMN failure TEXT;
-- The hash of its grading.zip. NULL if it has no folder.
ALTER TABLE gradings ADD COLUMN bundle_hash TEXT;
UPDATE gradings SET made_by = 1;

-- The groups of submissions that a grading found to be alike.
CREATE TABLE copies (
    grading INTEGER NOT NULL REFERENCES gradings ON DELETE CASCADE,
    -- Of the group, within its grading.
    number INTEGER NOT NULL,
    likeness TEXT NOT NULL,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    PRIMARY KEY (grading, number, person)
) STRICT;

ALTER TABLE marks ADD COLUMN person INTEGER REFERENCES people ON DELETE CASCADE;
ALTER TABLE marks ADD COLUMN submission INTEGER REFERENCES submissions ON DELETE SET NULL;
ALTER TABLE marks ADD COLUMN awaits_only_marking INTEGER NOT NULL DEFAULT 0;
CREATE INDEX marks_by_person ON marks (person, grading);
CREATE INDEX marks_by_submission ON marks (submission);
-- So that a list of marks reads no page.
CREATE INDEX marks_in_brief ON marks (grading, language, id, person, submission, mark, reason, awaits_only_marking);

-- Version 1 knew a mark by an id, which may have passed to a newcomer since.
UPDATE marks SET (person, submission) = (
    SELECT people.number, coalesce(
        (SELECT own.id FROM submissions AS own WHERE own.id = chosen AND received <= finished),
        (SELECT max(own.id) FROM submissions AS own WHERE own.person = people.number AND received <= finished))
    FROM people JOIN gradings ON gradings.number = marks.grading
    WHERE people.id = marks.id AND (people.adjustments != '{}' OR EXISTS (
        SELECT 1 FROM submissions AS own WHERE own.person = people.number AND received <= finished)));

-- Version 1 did not say what work a row was for. It is taken for the work that the last grading
-- gave a mark. With no such mark it is taken for the first, so that any later work is held.
INSERT INTO adjustments (assignment, person, submission, made_by, cells)
SELECT 1, number,
    (SELECT CASE WHEN count(*) > 0 THEN max(marks.submission)
            ELSE (SELECT min(own.id) FROM submissions AS own WHERE own.person = people.number) END
     FROM marks
     WHERE marks.person = people.number AND mark IS NOT NULL AND grading = (SELECT max(gradings.number) FROM gradings)),
    1, people.adjustments
FROM people WHERE people.adjustments != '{}';
ALTER TABLE people DROP COLUMN adjustments;
ALTER TABLE people DROP COLUMN extension;
ALTER TABLE people DROP COLUMN chosen;

-- Who changed what. It holds no name, so a student's entries go with them.
CREATE TABLE log (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    made INTEGER NOT NULL,
    -- NULL for a change that was made in the folder.
    made_by INTEGER REFERENCES people,
    assignment INTEGER REFERENCES assignments ON DELETE SET NULL,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    submission INTEGER REFERENCES submissions ON DELETE CASCADE,
    -- JSON.
    deed TEXT NOT NULL
) STRICT;
CREATE INDEX log_by_submission ON log (submission);
CREATE INDEX log_by_person ON log (person);

-- The rest is for a platform, such as Moodle or Canvas.

-- What goes with a mark to its gradebook. A grading of version 1 has neither.
ALTER TABLE gradings ADD COLUMN cap REAL;
ALTER TABLE marks ADD COLUMN comment TEXT;

-- The server's private key, as PEM. It is made when it is first needed.
CREATE TABLE tool_key (pem TEXT NOT NULL) STRICT;

-- The addresses that are good for one registration.
CREATE TABLE invitations (
    hash TEXT PRIMARY KEY,
    made INTEGER NOT NULL,
    made_by INTEGER NOT NULL REFERENCES people
) STRICT;

CREATE TABLE platforms (number INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL) STRICT;

-- Those of the launches that could otherwise be sent again.
CREATE TABLE nonces (nonce TEXT PRIMARY KEY, used INTEGER NOT NULL) STRICT;

-- The platforms' courses that have launched.
CREATE TABLE contexts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    platform INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
    deployment TEXT NOT NULL,
    id TEXT NOT NULL,
    title TEXT NOT NULL,
    is_accepted INTEGER NOT NULL DEFAULT 0,
    -- The name and email of the last teacher who launched, until it is accepted.
    opened_by TEXT,
    roster_url TEXT,
    columns_url TEXT,
    UNIQUE (platform, deployment, id)
) STRICT;

-- Given if a launch began it.
ALTER TABLE sessions ADD COLUMN context INTEGER REFERENCES contexts ON DELETE CASCADE;

-- Someone of an accepted course, as their platform knows them.
CREATE TABLE accounts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    issuer TEXT NOT NULL,
    sub TEXT NOT NULL,
    -- Each of these may be empty.
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    sourced_id TEXT NOT NULL,
    -- Of their last launch.
    language TEXT,
    -- NULL until the instructor says who they are.
    person INTEGER REFERENCES people ON DELETE CASCADE,
    -- Given if the person was made for it: the highest number that a grading had then.
    enrolled_after INTEGER,
    UNIQUE (issuer, sub),
    UNIQUE (person, issuer)
) STRICT;

CREATE TABLE memberships (
    context INTEGER NOT NULL REFERENCES contexts ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    has_left INTEGER NOT NULL DEFAULT 0,
    -- JSON: the ids of their groups. NULL until a launch has told them.
    groups TEXT,
    PRIMARY KEY (context, account)
) STRICT;
CREATE INDEX memberships_by_account ON memberships (account);

-- Hashes of the accounts, ids and emails of the erased, so that no roster brings them back.
CREATE TABLE erased (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Those of the gradebooks.
CREATE TABLE columns (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    context INTEGER NOT NULL REFERENCES contexts ON DELETE CASCADE,
    path TEXT NOT NULL,
    url TEXT NOT NULL,
    -- Whose marks go in it.
    assignment INTEGER REFERENCES assignments ON DELETE SET NULL,
    -- It rises with each column that is given an assignment.
    turn INTEGER NOT NULL,
    -- What the platform's list of columns has said of it since then, if anything.
    resource_id TEXT,
    UNIQUE (context, path)
) STRICT;

-- What is known of one cell of a gradebook.
CREATE TABLE deliveries (
    column_number INTEGER NOT NULL REFERENCES columns ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    json TEXT NOT NULL,
    PRIMARY KEY (column_number, account)
) STRICT;
CREATE INDEX deliveries_by_account ON deliveries (account);

-- The queue: sending an assignment's marks, or with no assignment reading the roster.
CREATE TABLE errands (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    context INTEGER NOT NULL REFERENCES contexts ON DELETE CASCADE,
    assignment INTEGER REFERENCES assignments ON DELETE CASCADE,
    due INTEGER NOT NULL,
    -- How many times it has been asked for, so that asking while it runs makes it run again.
    asked INTEGER NOT NULL DEFAULT 1,
    failures_in_a_row INTEGER NOT NULL DEFAULT 0,
    ended INTEGER,
    -- JSON.
    failure TEXT
) STRICT;
CREATE UNIQUE INDEX errands_by_context ON errands (context, coalesce(assignment, 0));
