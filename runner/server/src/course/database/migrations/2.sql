-- What is decided or graded belongs to a person's number, which is never given again, and says
-- who made it. Nothing of that is overwritten.

ALTER TABLE people ADD COLUMN email TEXT NOT NULL DEFAULT '';

-- How many times it has been saved, and how many edits its tab had made by then.
ALTER TABLE drafts ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE drafts ADD COLUMN edit INTEGER NOT NULL DEFAULT 0;

-- Earlier texts of a draft.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    file TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- Given if it is the last text of that tab.
    tab TEXT,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX versions_by_draft ON versions (person, file);

-- One that is set aside is kept, but is neither judged nor counted.
ALTER TABLE submissions ADD COLUMN is_set_aside INTEGER NOT NULL DEFAULT 0;

-- The submission that will be graded, or NULL.
CREATE VIEW counting (person, submission) AS
SELECT number, coalesce(
    (SELECT id FROM submissions WHERE id = chosen AND NOT is_set_aside),
    (SELECT max(id) FROM submissions WHERE person = number AND NOT is_set_aside))
FROM people;

-- Given where a timeout may have been the machine's doing.
ALTER TABLE verdicts ADD COLUMN retry_at INTEGER;
ALTER TABLE verdicts ADD COLUMN timeouts_in_a_row INTEGER NOT NULL DEFAULT 0;
-- They lack what grading would hold a submission for.
UPDATE verdicts SET judged_under = 'forgotten';

-- A student's latest row is the one that holds.
CREATE TABLE adjustments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- The work that it is for. NULL if nothing had been handed in.
    submission INTEGER REFERENCES submissions,
    made_by INTEGER NOT NULL REFERENCES people,
    -- NULL if it is not known.
    made INTEGER,
    -- JSON, by column.
    cells TEXT NOT NULL
) STRICT;
CREATE INDEX adjustments_by_person ON adjustments (person);

DELETE FROM gradings WHERE finished IS NULL;
ALTER TABLE gradings ADD COLUMN made_by INTEGER REFERENCES people;
ALTER TABLE gradings ADD COLUMN seed TEXT;
-- JSON. One with neither this nor `finished` is running, or was cut short.
ALTER TABLE gradings ADD COLUMN failure TEXT;
-- The hash of its grading.zip. NULL if it has no folder.
ALTER TABLE gradings ADD COLUMN bundle_hash TEXT;
UPDATE gradings SET made_by = 1;

ALTER TABLE marks ADD COLUMN person INTEGER REFERENCES people ON DELETE SET NULL;
ALTER TABLE marks ADD COLUMN submission INTEGER REFERENCES submissions;
CREATE INDEX marks_by_person ON marks (person, grading);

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
INSERT INTO adjustments (person, submission, made_by, cells)
SELECT number,
    (SELECT CASE WHEN count(*) > 0 THEN max(marks.submission)
            ELSE (SELECT min(own.id) FROM submissions AS own WHERE own.person = people.number) END
     FROM marks
     WHERE marks.person = people.number AND mark IS NOT NULL AND grading = (SELECT max(gradings.number) FROM gradings)),
    1, people.adjustments
FROM people WHERE people.adjustments != '{}';
ALTER TABLE people DROP COLUMN adjustments;
