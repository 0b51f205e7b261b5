-- A run stands on a folder's timeline, or belongs to a trial.
CREATE TABLE runs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    entry       INTEGER UNIQUE REFERENCES entries ON DELETE CASCADE,
    trial       INTEGER REFERENCES trials ON DELETE CASCADE,
    launch      TEXT NOT NULL,
    at_ms       INTEGER NOT NULL,
    before      TEXT, -- a snapshot; null for a trial's run that an earlier Reins did not see end
    after       TEXT, -- null until it has ended
    abandoned   INTEGER NOT NULL DEFAULT 0,
    -- These are kept beside the record, so that lists and sums read no whole one. Null if it is damaged.
    lesson      INTEGER AS (iif(json_valid(record), CAST(record ->> '$.lesson' AS INTEGER), NULL)) STORED,
    rules_files TEXT AS (iif(json_valid(record), coalesce(record -> '$.rules_files', '[]'), NULL)) STORED,
    spent       TEXT AS (CASE
        WHEN NOT json_valid(record) THEN NULL
        WHEN record ->> '$.rehearsal' = false AND record ->> '$.outcome' != 'could_not_run'
            AND (after NOT NULL OR record ->> '$.tokens' NOT NULL)
        THEN json_object(
            'agent', record -> '$.agent',
            'started_ms', record -> '$.started_ms',
            'lesson', record -> '$.lesson',
            'tokens', record -> '$.tokens',
            'usage', record -> '$.usage',
            'cost_usd', record -> '$.cost_usd')
    END) STORED,
    record      TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX runs_by_trial ON runs (trial);
CREATE INDEX spent_in_runs ON runs (at_ms, spent) WHERE spent NOT NULL;

-- An entry that is damaged stays as it is.
INSERT INTO runs (entry, launch, at_ms, before, after, abandoned, record)
SELECT id, details ->> '$.run.launch', at_ms, before, after, details ->> '$.run.abandoned' IS true, details -> '$.run.record'
FROM entries
WHERE iif(json_valid(details), json_type(details, '$.run.launch') = 'text' AND details -> '$.run.record' NOT NULL, false)
ORDER BY id;

DROP INDEX spent_in_entries;
ALTER TABLE entries DROP COLUMN spent;
UPDATE entries SET details = 'null' WHERE id IN (SELECT entry FROM runs);

INSERT INTO runs (trial, launch, at_ms, before, after, record)
SELECT trial, launch, at_ms, iif(json_valid(span), span ->> '$.before', NULL), iif(json_valid(span), span ->> '$.after', NULL), record
FROM trial_runs ORDER BY trial, number;

DROP TABLE trial_runs;

CREATE TRIGGER end_entry_with_its_run AFTER UPDATE OF after ON runs BEGIN
    UPDATE entries SET after = new.after WHERE id = new.entry;
END;

-- What was spent stays spent when its attempt is deleted, or its folder forgotten. No text is kept.
CREATE TABLE spent_on_deleted (
    at_ms INTEGER NOT NULL,
    spent TEXT NOT NULL -- JSON
) STRICT;

CREATE TRIGGER keep_spent BEFORE DELETE ON runs WHEN old.spent NOT NULL BEGIN
    INSERT INTO spent_on_deleted VALUES (old.at_ms, old.spent);
END;

-- A tick in "Share mine" now belongs to one lesson. Of those that belonged to all, the ones that
-- leave something out still hold.
UPDATE settings SET value = json_set(value, '$.ticks', json((
    SELECT json_group_object(tick.key, json('false')) FROM json_each(settings.value, '$.ticks') AS tick WHERE tick.type = 'false'
))) WHERE name = 'share' AND json_valid(value);

-- The language of a practice folder's materials.
ALTER TABLE folders ADD COLUMN materials TEXT NOT NULL DEFAULT 'en';

-- A hook's digest, or the agent whose settings were looked at.
ALTER TABLE steps ADD COLUMN passed_as TEXT;

-- What was typed into the window and not yet saved.
CREATE TABLE drafts (
    name    TEXT PRIMARY KEY,
    content TEXT NOT NULL -- JSON
) STRICT;

CREATE TRIGGER forget_drafts_in_folder AFTER DELETE ON folders BEGIN
    DELETE FROM drafts WHERE name GLOB 'folder ' || old.id || '/*';
END;

-- How full a window of a subscription may get, in percent. Null is as usual.
ALTER TABLE attempts ADD COLUMN ceiling INTEGER;

-- A subscription's windows after each real run. They stay when the run is deleted, as what was spent does.
CREATE TABLE allowances (
    run        INTEGER PRIMARY KEY,
    agent      TEXT NOT NULL,
    started_ms INTEGER NOT NULL,
    ended_ms   INTEGER NOT NULL,
    tokens     INTEGER,
    windows    TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX latest_allowances ON allowances (agent, ended_ms);

-- Rows are only added. Of those on one verdict, the latest is in force.
CREATE TABLE overrulings (
    id         INTEGER PRIMARY KEY,
    trial      INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
    check_hash TEXT NOT NULL,
    met        INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    at_ms      INTEGER NOT NULL
) STRICT;

CREATE INDEX overrulings_by_trial ON overrulings (trial);

CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    folder     INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    experiment TEXT,
    details    TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE snapshot_names (
    folder   INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    snapshot TEXT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (folder, snapshot)
) STRICT;

-- Reading every document of a folder again would hold up each instruction.
CREATE TABLE examined_files (
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    path   TEXT NOT NULL,
    stamp  TEXT NOT NULL,
    found  TEXT NOT NULL, -- JSON: kinds, counts and headings
    PRIMARY KEY (folder, path)
) STRICT;

-- The personal data that the learner has agreed to let the agent see.
CREATE TABLE private_choices (
    folder   INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    path     TEXT NOT NULL,
    findings TEXT NOT NULL, -- JSON
    copied   TEXT, -- the stamp that the file had when a copy without them was made
    PRIMARY KEY (folder, path)
) STRICT;

-- Where a step has taken another's place, what these learners did for the old one still counts.
INSERT INTO settings
SELECT 'lessons_begun_earlier', json_group_array(DISTINCT lesson) FROM folders WHERE lesson NOT NULL HAVING count(*) > 0;
