CREATE TABLE about (model TEXT NOT NULL);

CREATE TABLE packs (
    id TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,            -- the state of the library's pack that was indexed
    generation INTEGER NOT NULL     -- a new random number after any change here, for readers' caches
) WITHOUT ROWID;

-- Pages, and the images that they embed.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    pack_id TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    page_id TEXT NOT NULL,
    path TEXT NOT NULL,
    checksum TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    is_image INTEGER NOT NULL,
    title TEXT NOT NULL,
    status TEXT NOT NULL,
    applies_to TEXT NOT NULL,       -- one on each line
    language TEXT NOT NULL,
    missing INTEGER NOT NULL DEFAULT 0,     -- chunks that have no vector yet
    has_rough INTEGER NOT NULL DEFAULT 0    -- whether the first chunk has its vector
);
CREATE INDEX documents_of_pack ON documents (pack_id, path);
CREATE INDEX documents_behind ON documents (has_rough) WHERE missing > 0;

CREATE TABLE contents (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, text TEXT NOT NULL);

-- The sign bits of a document's vectors: small enough to keep in memory and scan for every query.
CREATE TABLE sketches (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, bits BLOB NOT NULL);

CREATE TABLE chunks (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    place INTEGER NOT NULL,
    passage INTEGER NOT NULL,
    is_heading INTEGER NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    heading TEXT NOT NULL,
    PRIMARY KEY (document, place)
) WITHOUT ROWID;
CREATE INDEX chunks_of_passage ON chunks (passage);

-- Each distinct text that the model reads, under its SHA-256. It outlives a rename, an undo or a move.
CREATE TABLE passages (id INTEGER PRIMARY KEY, checksum BLOB NOT NULL UNIQUE, text TEXT NOT NULL);
CREATE TABLE vectors (passage INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE, vector BLOB NOT NULL);

CREATE TABLE embeds (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    target TEXT NOT NULL,
    line INTEGER NOT NULL,
    PRIMARY KEY (document, target)
) WITHOUT ROWID;

-- Under the image's SHA-256.
CREATE TABLE recognised (checksum TEXT PRIMARY KEY, text TEXT NOT NULL, problem TEXT);

-- Short names for a page: its title, its path, and the words that other pages point to it with.
CREATE TABLE labels (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    target TEXT NOT NULL
);
CREATE INDEX labels_of_document ON labels (document);

CREATE VIRTUAL TABLE page_words USING fts5 (body, spellings, tokenize = "ascii tokenchars '-_.'");
CREATE VIRTUAL TABLE image_words USING fts5 (body, spellings, tokenize = "ascii tokenchars '-_.'");
CREATE VIRTUAL TABLE label_words USING fts5 (body, tokenize = "ascii tokenchars '-_.'");

CREATE TRIGGER document_deleted AFTER DELETE ON documents BEGIN
    DELETE FROM page_words WHERE rowid = old.id;
    DELETE FROM image_words WHERE rowid = old.id;
END;
CREATE TRIGGER label_deleted AFTER DELETE ON labels BEGIN
    DELETE FROM label_words WHERE rowid = old.id;
END;
