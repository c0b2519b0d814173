-- "store" is always the store's absolute location.

CREATE TABLE IF NOT EXISTS recent_store(
    store VARCHAR PRIMARY KEY,
    transcripts VARCHAR ARRAY NOT NULL,
    opened_at TIMESTAMP(9) WITH TIME ZONE NOT NULL);

CREATE TABLE IF NOT EXISTS decision(
    store VARCHAR NOT NULL,
    finding_id VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    made_at TIMESTAMP(9) WITH TIME ZONE NOT NULL,
    snoozed_until TIMESTAMP(9) WITH TIME ZONE,
    suggestion_id VARCHAR,
    subject VARCHAR NOT NULL,
    fingerprint VARCHAR ARRAY NOT NULL,
    PRIMARY KEY (store, finding_id));

CREATE TABLE IF NOT EXISTS approved_edit(
    store VARCHAR NOT NULL,
    finding_id VARCHAR NOT NULL,
    position INT NOT NULL,
    memory_id VARCHAR NOT NULL,
    text_key VARCHAR NOT NULL,
    new_text VARCHAR,
    PRIMARY KEY (store, finding_id, position),
    FOREIGN KEY (store, finding_id) REFERENCES decision ON DELETE CASCADE);

CREATE TABLE IF NOT EXISTS answer(
    store VARCHAR NOT NULL,
    finding_id VARCHAR NOT NULL,
    cues VARCHAR ARRAY NOT NULL,
    perished BOOLEAN NOT NULL,
    PRIMARY KEY (store, finding_id));

CREATE TABLE IF NOT EXISTS correction(
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    store VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    memory_ids VARCHAR ARRAY NOT NULL,
    slot_id VARCHAR,
    name VARCHAR);

CREATE TABLE IF NOT EXISTS audit_run(
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    store VARCHAR NOT NULL,
    run_at TIMESTAMP(9) WITH TIME ZONE NOT NULL,
    memories INT NOT NULL,
    ghosts INT NOT NULL,
    high INT NOT NULL,
    medium INT NOT NULL,
    low INT NOT NULL,
    questions INT NOT NULL);

CREATE TABLE IF NOT EXISTS document(
    store VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    body VARCHAR NOT NULL,
    PRIMARY KEY (store, kind, name));

CREATE TABLE IF NOT EXISTS memory_check(
    store VARCHAR NOT NULL,
    memory_id VARCHAR NOT NULL,
    source VARCHAR NOT NULL,
    checked_at TIMESTAMP(9) WITH TIME ZONE NOT NULL,
    text_key VARCHAR NOT NULL,
    verdict VARCHAR NOT NULL,
    context VARCHAR NOT NULL,
    new_text VARCHAR,
    PRIMARY KEY (store, memory_id, source, checked_at));

CREATE TABLE IF NOT EXISTS mutes(
    store VARCHAR PRIMARY KEY,
    rules VARCHAR ARRAY NOT NULL,
    paths VARCHAR ARRAY NOT NULL);
