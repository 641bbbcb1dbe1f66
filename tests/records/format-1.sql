-- A store in the first format, which every later release must open. Never edit this.
PRAGMA application_id = 1768978797;
PRAGMA user_version = 1;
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
    );
INSERT INTO "games" VALUES(1,1.7981714737807080746e+09,4,5,4,'opening',1,12.5,1,'',10,10,11,'ms1aqcqaaabcyacjnfvhy','[["reveal",0,0,0.0],["reveal",0,2,12.5],["reveal",0,3,12.5],["reveal",0,4,12.5],["reveal",2,0,12.5],["reveal",2,2,12.5],["reveal",3,0,12.5],["reveal",3,1,12.5],["reveal",3,2,12.5],["reveal",3,3,12.5],["reveal",3,4,12.5]]');
INSERT INTO "games" VALUES(2,1.79817147379365706444e+09,3,3,1,NULL,0,2.0,1,'board',1,1,3,'ms1ambqcamaadzawpge','[["reveal",1,1,0.0],["flag",0,1,0.0],["chord",1,1,2.0]]');
CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID;
INSERT INTO "seeds" VALUES(4,5,4,'3');
CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE won AND aids = '';
CREATE INDEX latest ON games (id) WHERE by_hand;
CREATE INDEX results ON games (rows, cols, mines, id, won) WHERE by_hand;
COMMIT;
