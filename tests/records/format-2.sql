-- A store in the second format, which every later release must open. Never edit this.
PRAGMA application_id = 1768978797;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE continued (
        id TEXT PRIMARY KEY,
        holder TEXT NOT NULL,        -- the copy that may go on
        spoiled INTEGER NOT NULL     -- whether a copy has ended, or another has moved
    ) WITHOUT ROWID;
INSERT INTO "continued" VALUES('659668d5f3e741a2a3e026c6fb3e0d42','77ad106b48534088816c5300bb498e54',0);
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
    , origin TEXT);
INSERT INTO "games" VALUES(1,1.79820827735700297352e+09,3,3,2,NULL,0,2.0555380001496814657e-03,1,'position',4,0,1,'ms1amb777zbacopjdrc','[["reveal",0,2,0.0020555380001496815]]','F1? ??? ???');
CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID;
CREATE TABLE unfinished (
        id TEXT NOT NULL,
        aids TEXT NOT NULL,
        game TEXT NOT NULL           -- as Game.save writes it
    );
INSERT INTO "unfinished" VALUES('659668d5f3e741a2a3e026c6fb3e0d42','board','{
  "format": "ipymines game",
  "version": 1,
  "level": {"rows": 3, "cols": 3, "mines": 1},
  "deal": null,
  "seed": null,
  "layout": ["*..", "...", "..."],
  "start": null,
  "origin": null,
  "seconds": 4.5,
  "paused": true,
  "clicks": 1,
  "mines_undone": 0,
  "moves": [["reveal", 1, 1, 0.0]]
}
');
CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE won AND aids = '';
CREATE INDEX latest ON games (id) WHERE by_hand;
CREATE INDEX results ON games (rows, cols, mines, id, won) WHERE by_hand;
COMMIT;
