-- Records in format 4, as they were first written. Never edit this.
PRAGMA application_id = 1768978797;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE events (
        game TEXT NOT NULL,
        after INTEGER NOT NULL,      -- how many of the game's events come before these
        events TEXT NOT NULL,        -- JSON, as in a game file
        PRIMARY KEY (game, after)
    );
INSERT INTO "events" VALUES('72763d47469846f481c36de0899f51e9',0,'[["deal",0.0,1798616353323836,"fb7c4ffa403249f9972af79fba96089d","ARYA",0,0],["reveal",0.0,1798616353323850,"fb7c4ffa403249f9972af79fba96089d",0,0],["reveal",12.5,1798616353362695,"fb7c4ffa403249f9972af79fba96089d",0,2],["reveal",12.5,1798616353390139,"fb7c4ffa403249f9972af79fba96089d",0,3],["reveal",12.5,1798616353407682,"fb7c4ffa403249f9972af79fba96089d",0,4],["reveal",12.5,1798616353431995,"fb7c4ffa403249f9972af79fba96089d",2,0],["reveal",12.5,1798616353461398,"fb7c4ffa403249f9972af79fba96089d",2,2],["reveal",12.5,1798616353479615,"fb7c4ffa403249f9972af79fba96089d",3,0],["reveal",12.5,1798616353498660,"fb7c4ffa403249f9972af79fba96089d",3,1],["reveal",12.5,1798616353510313,"fb7c4ffa403249f9972af79fba96089d",3,2],["reveal",12.5,1798616353531019,"fb7c4ffa403249f9972af79fba96089d",3,3],["reveal",12.5,1798616353558771,"fb7c4ffa403249f9972af79fba96089d",3,4]]');
INSERT INTO "events" VALUES('06edd22595074005b2973056e855b262',0,'[["deal",0.0,1798616353603498,"b33bbd868f384eb7a1bb1497d6564e73","AAmQ",0,0],["reveal",0.0,1798616353603510,"b33bbd868f384eb7a1bb1497d6564e73",0,0]]');
INSERT INTO "events" VALUES('06edd22595074005b2973056e855b262',2,'[["flag",4.5,1798616353646691,"b33bbd868f384eb7a1bb1497d6564e73",3,4]]');
INSERT INTO "events" VALUES('06edd22595074005b2973056e855b262',3,'[["aid",4.5,1798616353667824,"b33bbd868f384eb7a1bb1497d6564e73","hint"]]');
INSERT INTO "events" VALUES('06edd22595074005b2973056e855b262',4,'[["pause",4.5,1798616353694249,"b33bbd868f384eb7a1bb1497d6564e73"]]');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        header TEXT NOT NULL,        -- JSON, as in a game file
        length INTEGER NOT NULL,     -- how many events it has
        last_event TEXT,             -- JSON
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT,                   -- NULL for a given layout
        clock REAL NOT NULL,         -- seconds played so far
        moved REAL,                  -- Unix time of a person's last move, if there is one
        can_continue INTEGER NOT NULL,
        -- The rest are NULL until it ends, and tell of its first ending.
        number INTEGER UNIQUE,       -- its index in history()
        ended REAL,                  -- Unix time
        seconds REAL,
        by_hand INTEGER,             -- whether a person made any move
        won INTEGER,
        aids TEXT,                   -- names parted by spaces; empty for an unaided game
        bbbv INTEGER,
        bbbv_done INTEGER,           -- how much of the 3BV was cleared
        clicks INTEGER,
        cleared REAL,                -- the share of its safe cells that it opened
        code TEXT
    );
INSERT INTO "games" VALUES('72763d47469846f481c36de0899f51e9','{"format": "ipymines game", "version": 2, "id": "72763d47469846f481c36de0899f51e9", "level": [4, 5, 4], "source": "deal", "deal": "opening", "seed": "3", "origin": null}',12,'[["reveal",12.5,1798616353558771,"fb7c4ffa403249f9972af79fba96089d",3,4]]',4,5,4,'opening',12.5,1.79861635355877089496e+09,0,1,1.79861635355877089496e+09,12.5,1,1,'',10,10,11,1.0,'ms1aqcqaaabcyacjnfvhy');
INSERT INTO "games" VALUES('06edd22595074005b2973056e855b262','{"format": "ipymines game", "version": 2, "id": "06edd22595074005b2973056e855b262", "level": [4, 5, 4], "source": "deal", "deal": "safe", "seed": "5", "origin": null}',5,'[["pause",4.5,1798616353694249,"b33bbd868f384eb7a1bb1497d6564e73"]]',4,5,4,'safe',4.5,1.79861635364669108388e+09,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        game TEXT,                   -- the first that was dealt from it
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID;
INSERT INTO "seeds" VALUES(4,5,4,'3','72763d47469846f481c36de0899f51e9');
INSERT INTO "seeds" VALUES(4,5,4,'5','06edd22595074005b2973056e855b262');
CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE won AND aids = '';
CREATE INDEX fresh ON games (rows, cols, mines, won, ended) WHERE by_hand AND deal NOT NULL AND aids NOT LIKE '%seed%' AND aids NOT LIKE '%copy%';
CREATE INDEX last ON games (ended) WHERE by_hand;
CREATE INDEX recent ON games (moved);
CREATE INDEX unfinished ON games (moved) WHERE can_continue;
COMMIT;
