BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":1}',1.798206943522610426e+09);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1.79820694353600358961e+09);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1.79820694354345870019e+09);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":4}',1.79820694355272293093e+09);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1.79820694355606913563e+09);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1.79820694355997109416e+09);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1.79820694356290197374e+09);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":0}',1.79820694357272887228e+09);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1.79820694357992243769e+09);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":1}',1.79820694358791327476e+09);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1.79820694359641265868e+09);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1.79820694360332298273e+09);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1.79820694360826110842e+09);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1.79820694361285853381e+09);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1.79820694361837220189e+09);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1.79820694362648868559e+09);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1.79820694363662075994e+09);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1798206943.64457);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1.79820694365576553347e+09);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1.7982069436628422737e+09);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1.79820694367284178733e+09);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":2}',1.79820694368340945243e+09);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"discard"}',1.79820694368871521954e+09);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":4}',1.7982069436993596554e+09);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1.79820694370332860947e+09);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":4}',1.79820694371193027499e+09);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"deck"}',1.7982069437158634663e+09);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":3}',1.79820694372246980665e+09);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1.79820694373234891893e+09);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1.79820694374334239962e+09);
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
	created_at DOUBLE NOT NULL, rematch VARCHAR,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.79820694348132300373e+09,NULL);
CREATE INDEX ix_codes_table_id ON codes (table_id);
COMMIT;
