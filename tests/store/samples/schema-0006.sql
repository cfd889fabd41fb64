BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE attempts (
	account VARCHAR NOT NULL,
	made INTEGER NOT NULL,
	until DOUBLE NOT NULL,
	PRIMARY KEY (account)
);
CREATE TABLE classes (
	id VARCHAR NOT NULL,
	teacher_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	code VARCHAR NOT NULL,
	open_until DOUBLE NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE,
	UNIQUE (code)
);
CREATE TABLE codes (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	seat INTEGER,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (code),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE invitations (
	token_hash VARCHAR NOT NULL,
	is_first BOOLEAN NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash)
);
CREATE TABLE lessons (
	id VARCHAR NOT NULL,
	class_id VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	options TEXT NOT NULL,
	help VARCHAR NOT NULL,
	began_at DOUBLE NOT NULL,
	bell_at DOUBLE NOT NULL,
	paused_at DOUBLE,
	ended_at DOUBLE,
	PRIMARY KEY (id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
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
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":0}',1798219200.0);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1798219201.0);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1798219202.0);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":1}',1798219203.0);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1798219204.0);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1798219205.0);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1798219206.0);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":2}',1798219207.0);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1798219208.0);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":3}',1798219209.0);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1798219210.0);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1798219211.0);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1798219212.0);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1798219213.0);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1798219214.0);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1798219215.0);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1798219216.0);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1798219217.0);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1798219218.0);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1798219219.0);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1798219220.0);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":1}',1798219221.0);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"deck"}',1798219222.0);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":3}',1798219223.0);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1798219224.0);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":2}',1798219225.0);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"discard"}',1798219226.0);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":0}',1798219227.0);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1798219228.0);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1798219229.0);
CREATE TABLE presence (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	server VARCHAR NOT NULL,
	PRIMARY KEY (table_id, seat, server),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE profiles (
	id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	avatar VARCHAR NOT NULL,
	created_at DOUBLE NOT NULL,
	token_hash VARCHAR,
	recovery_hash VARCHAR,
	moving_hash VARCHAR,
	moving_until DOUBLE, class_id VARCHAR REFERENCES classes (id), full_name VARCHAR, pictures VARCHAR, tablet VARCHAR, seen_at DOUBLE,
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
	token_hash VARCHAR, stand_in VARCHAR, help VARCHAR DEFAULT 'show' NOT NULL, avatar VARCHAR, profile_id VARCHAR REFERENCES profiles (id), passes VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'Аня',NULL,'2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b',NULL,'show',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('sample',1,'Bob',NULL,'d9298a10d1b0735837dc4bd85dac641b0f3cef27a47e5d53a54f2f3f5b2fcffa',NULL,'show',NULL,NULL,NULL);
CREATE TABLE sessions (
	token_hash VARCHAR NOT NULL,
	teacher_id VARCHAR NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash),
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	record TEXT NOT NULL,
	created_at DOUBLE NOT NULL, rematch VARCHAR, hints BOOLEAN DEFAULT 0 NOT NULL, lesson_id VARCHAR REFERENCES lessons (id), paused BOOLEAN DEFAULT 0 NOT NULL, last_round INTEGER, kept BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.79821952197632956502e+09,NULL,0,NULL,0,NULL,0);
CREATE TABLE teachers (
	id VARCHAR NOT NULL,
	login VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	password_hash VARCHAR NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (login)
);
CREATE INDEX ix_codes_table_id ON codes (table_id);
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
CREATE INDEX ix_questions_profile_id ON questions (profile_id);
CREATE INDEX ix_questions_table_id ON questions (table_id);
CREATE INDEX ix_sessions_teacher_id ON sessions (teacher_id);
CREATE INDEX ix_classes_teacher_id ON classes (teacher_id);
CREATE INDEX ix_lessons_class_id ON lessons (class_id);
CREATE INDEX ix_lessons_ended_at ON lessons (ended_at);
CREATE INDEX ix_profiles_class_id ON profiles (class_id);
CREATE INDEX ix_tables_lesson_id ON tables (lesson_id);
CREATE INDEX ix_tables_kept ON tables (kept, created_at);
COMMIT;
