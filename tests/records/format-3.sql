-- A store in the third format, which every later release must open. Never edit this.
PRAGMA application_id = 1768978797;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        finished REAL NOT NULL,      -- Unix time
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT,                   -- NULL for a given layout
        won INTEGER NOT NULL,
        seconds REAL NOT NULL,
        by_hand INTEGER NOT NULL,    -- whether a human made any move
        aids TEXT NOT NULL,          -- names parted by spaces; empty for an unaided game
        bbbv INTEGER NOT NULL,
        bbbv_done INTEGER NOT NULL,  -- how much of the 3BV was cleared
        clicks INTEGER NOT NULL,
        code TEXT NOT NULL,
        moves TEXT NOT NULL          -- JSON: [[action, row, col, seconds], ...]
    , origin TEXT, uid TEXT, cleared REAL);
INSERT INTO "games" VALUES(1,1.79836554589508390428e+09,3,3,1,NULL,1,2.5,1,'board continued',1,1,2,'ms1ambqcamaadzawpge','[["reveal",1,1,0.0],["reveal",2,2,2.5]]',NULL,'85cd1b5710834c17aade2ff732684435',1.0);
CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID;
CREATE TABLE unfinished (
        id TEXT NOT NULL,
        aids TEXT NOT NULL,
        game TEXT NOT NULL           -- as Game.save writes it
    );
INSERT INTO "unfinished" VALUES('3bbcab7f29e3415e8fd81c78a30f88f5','board','{
  "format": "ipymines game",
  "version": 1,
  "level": {"rows": 3, "cols": 3, "mines": 1},
  "deal": null,
  "seed": null,
  "layout": ["*..", "...", "..."],
  "start": null,
  "origin": null,
  "seconds": 0.04640864999998939,
  "paused": true,
  "clicks": 1,
  "mines_undone": 0,
  "moves": [["reveal", 1, 1, 0.0]]
}
');
CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE won AND aids = '';
CREATE INDEX latest ON games (id) WHERE by_hand;
CREATE UNIQUE INDEX once ON games (uid);
CREATE INDEX fresh ON games (rows, cols, mines, won, id) WHERE by_hand AND deal NOT NULL AND aids NOT LIKE '%seed%' AND aids NOT LIKE '%copy%';
COMMIT;
