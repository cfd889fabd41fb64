BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":0}',1.7982166202684288025e+09);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1.79821662027168655394e+09);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1.79821662027379131315e+09);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":1}',1.7982166202755713463e+09);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1.79821662027750349042e+09);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1.79821662027952837948e+09);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1.79821662028125858314e+09);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":2}',1.79821662028285098079e+09);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1.79821662028434181212e+09);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":3}',1.79821662028571724887e+09);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1.79821662028720068932e+09);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1.7982166202885956764e+09);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1.79821662028981709476e+09);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1.79821662029091477391e+09);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1.79821662029202461244e+09);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1.79821662029313349725e+09);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1.7982166202942354679e+09);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1.79821662029523849485e+09);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1.79821662029620647433e+09);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1.79821662029729795453e+09);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1.79821662029819631578e+09);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":1}',1.79821662029904222488e+09);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"deck"}',1.79821662030022120471e+09);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":3}',1.79821662030125522611e+09);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1.79821662030232334132e+09);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":2}',1.79821662030344438555e+09);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"discard"}',1.79821662030469298356e+09);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":0}',1.79821662030588936805e+09);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1.79821662030699157717e+09);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1.79821662030824661257e+09);
CREATE TABLE profiles (
	id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	avatar VARCHAR NOT NULL,
	created_at DOUBLE NOT NULL,
	token_hash VARCHAR,
	recovery_hash VARCHAR,
	moving_hash VARCHAR,
	moving_until DOUBLE,
	PRIMARY KEY (id),
	UNIQUE (token_hash),
	UNIQUE (recovery_hash),
	UNIQUE (moving_hash)
);
CREATE TABLE questions (
	id VARCHAR NOT NULL,
	profile_id VARCHAR,
	table_id VARCHAR,
	seat INTEGER,
	turn INTEGER,
	game VARCHAR NOT NULL,
	occasion VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	row_count INTEGER NOT NULL,
	row_size INTEGER NOT NULL,
	asked_for VARCHAR NOT NULL,
	shown BOOLEAN NOT NULL,
	asked_at DOUBLE NOT NULL,
	answered_at DOUBLE,
	answer INTEGER,
	PRIMARY KEY (id),
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE,
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL
);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR,
	bot VARCHAR,
	token_hash VARCHAR, stand_in VARCHAR, help VARCHAR DEFAULT 'show' NOT NULL, avatar VARCHAR, profile_id VARCHAR REFERENCES profiles (id),
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'Аня',NULL,'2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b',NULL,'show',NULL,NULL);
INSERT INTO "seats" VALUES('sample',1,'Bob',NULL,'d9298a10d1b0735837dc4bd85dac641b0f3cef27a47e5d53a54f2f3f5b2fcffa',NULL,'show',NULL,NULL);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	record TEXT NOT NULL,
	created_at DOUBLE NOT NULL, rematch VARCHAR, hints BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.79821662025785660747e+09,NULL,0);
CREATE INDEX ix_codes_table_id ON codes (table_id);
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
CREATE INDEX ix_questions_table_id ON questions (table_id);
CREATE INDEX ix_questions_profile_id ON questions (profile_id);
COMMIT;
