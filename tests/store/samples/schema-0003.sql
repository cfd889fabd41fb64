BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE codes (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	seat INTEGER,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (code),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE moves (
	table_id VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	move TEXT NOT NULL,
	played_at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":0}',1.79820909434869289399e+09);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1.798209094360200882e+09);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1.7982090943700964451e+09);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":1}',1.79820909437987017627e+09);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1.79820909439224123956e+09);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1.79820909440880918502e+09);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1.79820909442231249807e+09);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":2}',1.79820909443460273747e+09);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1.79820909445065593721e+09);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":3}',1.798209094460747242e+09);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1.79820909448001384732e+09);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1.79820909448844814303e+09);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1.79820909450040769574e+09);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1.79820909451602935786e+09);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1.79820909452910113329e+09);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1.79820909454275321961e+09);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1.79820909455674600605e+09);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1.79820909457134366039e+09);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1.79820909458208632461e+09);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1.79820909459714269639e+09);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1.7982090946146154403e+09);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":1}',1.79820909462763547891e+09);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"deck"}',1.79820909463458347317e+09);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":3}',1.79820909464490914344e+09);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1.79820909465535664554e+09);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":2}',1.79820909466923642156e+09);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"discard"}',1.79820909468162560464e+09);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":0}',1.79820909469470596305e+09);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1.79820909470431208607e+09);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1.79820909471471333503e+09);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR,
	bot VARCHAR,
	token_hash VARCHAR, stand_in VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'Аня',NULL,'2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b',NULL);
INSERT INTO "seats" VALUES('sample',1,'Bob',NULL,'d9298a10d1b0735837dc4bd85dac641b0f3cef27a47e5d53a54f2f3f5b2fcffa',NULL);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	record TEXT NOT NULL,
	created_at DOUBLE NOT NULL, rematch VARCHAR, hints BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.7982090942739224434e+09,NULL,0);
CREATE INDEX ix_codes_table_id ON codes (table_id);
COMMIT;
