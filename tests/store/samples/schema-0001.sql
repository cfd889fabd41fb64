BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":1}',1.79820617948208117484e+09);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1.79820617948559236531e+09);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1.79820617948786592478e+09);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":4}',1.79820617948961496354e+09);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1.79820617949105381961e+09);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1.79820617949266815189e+09);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1.79820617949416875838e+09);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":0}',1.79820617949607658384e+09);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1.79820617949773240091e+09);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":1}',1.79820617949934792511e+09);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1.79820617950063610076e+09);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1.79820617950183725356e+09);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1.79820617950294613833e+09);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1.79820617950401282305e+09);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1.7982061795049788952e+09);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1.79820617950591707225e+09);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1.79820617950694155691e+09);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1.79820617950807452208e+09);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1.79820617950904369352e+09);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1.7982061795100114346e+09);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1.79820617951130318646e+09);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":2}',1.79820617951226091385e+09);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"discard"}',1.79820617951319074636e+09);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":4}',1.79820617951414203636e+09);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1.7982061795151910782e+09);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":4}',1.7982061795161240101e+09);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"deck"}',1.79820617951686954503e+09);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":3}',1.79820617951773738859e+09);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1.79820617951859927172e+09);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1.79820617951948332783e+09);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR,
	bot VARCHAR,
	token_hash VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'Аня',NULL,'2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b');
INSERT INTO "seats" VALUES('sample',1,'Bob',NULL,'d9298a10d1b0735837dc4bd85dac641b0f3cef27a47e5d53a54f2f3f5b2fcffa');
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	record TEXT NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.79820617946138429634e+09);
COMMIT;
