BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
CREATE TABLE attempts (
	account VARCHAR NOT NULL,
	source VARCHAR NOT NULL,
	remaining INTEGER NOT NULL,
	until DOUBLE NOT NULL,
	PRIMARY KEY (account, source)
);
CREATE TABLE check_results (
	lesson_id VARCHAR NOT NULL,
	profile_id VARCHAR NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (lesson_id, profile_id),
	FOREIGN KEY(lesson_id) REFERENCES lessons (id) ON DELETE CASCADE,
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "check_results" VALUES('fb13013030c56dfe','d0b8ba45440182c9','{"format":1,"finished":false,"kind":"own","extra_time":null,"paper":null,"answers":[]}');
INSERT INTO "check_results" VALUES('fb13013030c56dfe','f8d682f13632effa','{"format":1,"finished":true,"kind":"own","extra_time":null,"paper":{"id":"5ab6829b07e933b5958cf122fab88417","goal":{"tables":[7],"up_to":9,"division":false,"seconds":6,"by":null},"seconds":6,"slow_ms":4000,"questions":[{"first":7,"operation":"multiply","second":2},{"first":3,"operation":"multiply","second":7}]},"answers":[{"first":7,"operation":"multiply","second":2,"answer":14,"ms":2000},{"first":3,"operation":"multiply","second":7,"answer":21,"ms":2000}]}');
CREATE TABLE checkpoints (
	profile_id VARCHAR NOT NULL,
	version VARCHAR NOT NULL,
	"before" DOUBLE NOT NULL,
	revision INTEGER NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (profile_id),
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	id VARCHAR NOT NULL,
	teacher_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	code VARCHAR NOT NULL,
	open_until DOUBLE NOT NULL, goal TEXT, archived_at DOUBLE,
	PRIMARY KEY (id),
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE,
	UNIQUE (code)
);
INSERT INTO "classes" VALUES('b0acc88c25456aa6','0c5844a3efb8a90a','2 «А»','19900542',0.0,NULL,NULL);
INSERT INTO "classes" VALUES('95ab1b77b1c8cc6d','2c81266a9f59c7e2','2 «А»','70469491',1.79869168173773026466e+09,'{"tables":[2,7]}',NULL);
CREATE TABLE clock_offsets (
	since DOUBLE NOT NULL,
	seconds DOUBLE NOT NULL,
	PRIMARY KEY (since)
);
CREATE TABLE codes (
	code VARCHAR NOT NULL,
	table_id VARCHAR NOT NULL,
	seat INTEGER,
	expires_at DOUBLE NOT NULL, token_hash VARCHAR,
	PRIMARY KEY (code),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE colleagues (
	class_id VARCHAR NOT NULL,
	teacher_id VARCHAR NOT NULL,
	PRIMARY KEY (class_id, teacher_id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
INSERT INTO "colleagues" VALUES('95ab1b77b1c8cc6d','bd61251e8b65531e');
CREATE TABLE deletions (
	kind VARCHAR NOT NULL,
	id VARCHAR NOT NULL,
	PRIMARY KEY (kind, id)
);
CREATE TABLE devices (
	token_hash VARCHAR NOT NULL,
	profile_id VARCHAR NOT NULL,
	id VARCHAR NOT NULL,
	label VARCHAR,
	added_at DOUBLE NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash),
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('abf9d2db408a7bd5135ba6b8a43685684f8fe3ea0930796d6e34b874a73d0a37','9a03740d757ced11','9a03740d757ced11',NULL,1.79822801775386571883e+09,1.79822801775386571883e+09);
INSERT INTO "devices" VALUES('6a77b8d0b24373444d600bb2f6b13cc24dedc03ce05b9e1172b79e9ac498a5a1','503bf698a485a46e','503bf698a485a46e',NULL,1.79859714979502820966e+09,1.79859714979502820966e+09);
INSERT INTO "devices" VALUES('70d3eb8d0c0648af71545bf88927731230b94ef0eabc123c5356dab3214eb60a','efbaaffbf32bbb81','ff7e145d6f3f42b5',NULL,1.79859771304056620597e+09,1.79859771304056620597e+09);
INSERT INTO "devices" VALUES('8e8ec719c26fbbf5038460f5ad5cbebfc4f414ef2b408b50dd5a1eafe5fa14e7','efbaaffbf32bbb81','02762f4f6d4206a1','iPad, Safari',1.7985977130650084018e+09,1.79859771309309387208e+09);
INSERT INTO "devices" VALUES('0aab427e6f33bd41b66b540e9f2f8c307e9633f981757afc98aa569f2c325afe','f8d682f13632effa','c87f5f6a8904d617',NULL,1.79868898192585968971e+09,1.79868898192585968971e+09);
CREATE TABLE entries (
	profile_id VARCHAR NOT NULL,
	id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	time DOUBLE NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (profile_id, id),
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('503bf698a485a46e','FwkRWKCoFXMCVxkGeUX2ug.0','game',1.798597002338978529e+09,'{"table":"FwkRWKCoFXMCVxkGeUX2ug","game":"houses","created_at":1798597002.3389785,"seat":0,"name":"Тёма","avatar":"bear","help":"ask","moves":[{"type":"build","cards":["2","5"]},{"type":"build","cards":["3","3"]},{"type":"build","cards":["1","5"]},{"type":"build","cards":["4","4"]},{"type":"build","cards":["2","3"]},{"type":"build","cards":["3","4"]}]}');
INSERT INTO "entries" VALUES('503bf698a485a46e','Eq-aon3C3cuDwsOz4siS4A.0','game',1.79859700256005215646e+09,'{"table":"Eq-aon3C3cuDwsOz4siS4A","game":"safari","created_at":1798597002.5600522,"seat":0,"name":"Тёма","avatar":"bear","help":"ask","moves":[{"type":"reveal","slot":0}]}');
INSERT INTO "entries" VALUES('f8d682f13632effa','result:LWH4uD_5F0HyqTVvxIks9A.0','result',1.79868898188936567313e+09,'{"table":"LWH4uD_5F0HyqTVvxIks9A","seat":0,"game":"houses","time":1798688981.8893657,"utc_offset":0,"coins":0,"customers":[]}');
INSERT INTO "entries" VALUES('d0b8ba45440182c9','result:LWH4uD_5F0HyqTVvxIks9A.1','result',1.79868898189149069785e+09,'{"table":"LWH4uD_5F0HyqTVvxIks9A","seat":1,"game":"houses","time":1798688981.8914907,"utc_offset":0,"coins":0,"customers":[]}');
INSERT INTO "entries" VALUES('d0b8ba45440182c9','result:subCDvejYH92ucVaQa3zeg.0','result',1.79868898189518523211e+09,'{"table":"subCDvejYH92ucVaQa3zeg","seat":0,"game":"houses","time":1798688981.8951852,"utc_offset":0,"coins":0,"customers":[]}');
INSERT INTO "entries" VALUES('d0b8ba45440182c9','homework:782f6e095cfe8175','homework',1798688981.90454,'{"since":"2026-12-30","tables":[2],"counted":[2],"days":2,"format":1}');
INSERT INTO "entries" VALUES('f8d682f13632effa','homework:782f6e095cfe8175','homework',1.79868898190453076367e+09,'{"since":"2026-12-30","tables":[7],"counted":[7],"days":2,"format":1}');
INSERT INTO "entries" VALUES('f8d682f13632effa','homework-on-paper:782f6e095cfe8175','homework-on-paper',1.79868898191603636743e+09,'{"format":1}');
INSERT INTO "entries" VALUES('f8d682f13632effa','5ab6829b07e933b5958cf122fab88417.own','check',1.79868898194566535948e+09,'{"id":"5ab6829b07e933b5958cf122fab88417","kind":"own","finished_at":1798688981.9456654,"utc_offset":null,"seconds":6,"slow_ms":4000,"answers":[{"first":7,"operation":"multiply","second":2,"answer":14,"ms":2000},{"first":3,"operation":"multiply","second":7,"answer":21,"ms":2000}]}');
CREATE TABLE former_seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	profile_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	avatar VARCHAR NOT NULL,
	help VARCHAR NOT NULL,
	PRIMARY KEY (table_id, seat, profile_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "former_seats" VALUES('LWH4uD_5F0HyqTVvxIks9A',1,'d0b8ba45440182c9','Глеб С.','fox','show');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL,
	seen_at DOUBLE NOT NULL,
	filler BLOB NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1.79868898167100620274e+09,X'');
CREATE TABLE home_cards (
	profile_id VARCHAR NOT NULL,
	code VARCHAR NOT NULL,
	PRIMARY KEY (profile_id),
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE,
	UNIQUE (code)
);
INSERT INTO "home_cards" VALUES('d0b8ba45440182c9','8657519528308069');
INSERT INTO "home_cards" VALUES('f8d682f13632effa','9450322941055248');
CREATE TABLE homework (
	class_id VARCHAR NOT NULL,
	id VARCHAR NOT NULL,
	set_at DOUBLE NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (class_id, id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "homework" VALUES('95ab1b77b1c8cc6d','782f6e095cfe8175',1.79868898190231084818e+09,'{"id":"782f6e095cfe8175","tables":[7],"days":2,"first_day":"2026-12-30","last_day":"2027-01-03","utc_offset":0,"format":1}');
CREATE TABLE invitations (
	token_hash VARCHAR NOT NULL,
	is_first BOOLEAN NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash)
);
CREATE TABLE known_addresses (
	teacher_id VARCHAR NOT NULL,
	address_hash VARCHAR NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (teacher_id, address_hash),
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
INSERT INTO "known_addresses" VALUES('0c5844a3efb8a90a','0a8f98babc6df39e839f9def7985fc51a88d13e78dfcb324e188b364fc467415',1.8063023558181173802e+09);
INSERT INTO "known_addresses" VALUES('2c81266a9f59c7e2','d92fa52831170321f744ea08e54baa194949a6ab9a1aecb2c547de1d744798d3',1.80646498181964087481e+09);
INSERT INTO "known_addresses" VALUES('bd61251e8b65531e','d4c67a9a2e2238e66067538d87988b6392c785eca4538f95c8ee6b8bcb11531e',1.80646498178175354005e+09);
CREATE TABLE lessons (
	id VARCHAR NOT NULL,
	class_id VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	options TEXT NOT NULL,
	help VARCHAR NOT NULL,
	began_at DOUBLE NOT NULL,
	bell_at DOUBLE NOT NULL,
	paused_at DOUBLE,
	ended_at DOUBLE, deck TEXT, number INTEGER DEFAULT '0' NOT NULL, check_setup TEXT, by_level BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "lessons" VALUES('828f9280b4cd1286','b0acc88c25456aa6','houses','{}','ask',1.79822801773115110391e+09,1.79822801774672937392e+09,NULL,1.79822801774887442586e+09,'{"format":1,"game":"houses","cards":{"2":12,"3":12},"orders":[4,6]}',1,NULL,0);
INSERT INTO "lessons" VALUES('d6fed08b01b5571d','95ab1b77b1c8cc6d','houses','{}','ask',1.79868898182735753059e+09,1.79868898188554716109e+09,NULL,1.79868898189697360998e+09,NULL,1,NULL,1);
INSERT INTO "lessons" VALUES('fb13013030c56dfe','95ab1b77b1c8cc6d','check','{}','ask',1.79868898193527173992e+09,1.79868898195484185217e+09,NULL,1.79868898195564341541e+09,NULL,2,'{"kind":"own","tables":[7],"count":2,"seconds":6,"format":1}',0);
CREATE TABLE moves (
	table_id VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	move TEXT NOT NULL,
	played_at DOUBLE NOT NULL, stand_in BOOLEAN DEFAULT 0 NOT NULL, player VARCHAR, is_last BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('0EbaxpIbPJ8kxtDtsTYykA',1,0,'{"type":"build","cards":["2","3"]}',1.79822801774234151839e+09,0,NULL,0);
INSERT INTO "moves" VALUES('0EbaxpIbPJ8kxtDtsTYykA',2,1,'{"type":"end"}',1.79822801774854731556e+09,0,NULL,0);
INSERT INTO "moves" VALUES('LWH4uD_5F0HyqTVvxIks9A',1,0,'{"type":"exchange","cards":["3"]}',1.79868898184904813766e+09,0,'f8d682f13632effa',0);
INSERT INTO "moves" VALUES('LWH4uD_5F0HyqTVvxIks9A',2,1,'{"type":"build","cards":["1","4"]}',1.7986889818557581901e+09,0,'d0b8ba45440182c9',0);
INSERT INTO "moves" VALUES('LWH4uD_5F0HyqTVvxIks9A',3,0,'{"type":"exchange","cards":["3"]}',1.79868898186200404168e+09,0,'f8d682f13632effa',0);
INSERT INTO "moves" VALUES('LWH4uD_5F0HyqTVvxIks9A',4,1,'{"type":"exchange","cards":["1"]}',1.79868898186788392064e+09,0,'d0b8ba45440182c9',0);
INSERT INTO "moves" VALUES('LWH4uD_5F0HyqTVvxIks9A',5,0,'{"type":"end"}',1.79868898189241647718e+09,0,'f8d682f13632effa',0);
INSERT INTO "moves" VALUES('sample',1,0,'{"type":"reveal","slot":0}',1798219200.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',2,1,'{"type":"reveal","slot":0}',1798219201.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',3,0,'{"type":"draw","pile":"deck"}',1798219202.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',4,0,'{"type":"swap","slot":1}',1798219203.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',5,1,'{"type":"draw","pile":"deck"}',1798219204.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',6,1,'{"type":"discard"}',1798219205.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',7,0,'{"type":"draw","pile":"deck"}',1798219206.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',8,0,'{"type":"swap","slot":2}',1798219207.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',9,1,'{"type":"draw","pile":"discard"}',1798219208.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',10,1,'{"type":"swap","slot":3}',1798219209.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',11,0,'{"type":"draw","pile":"deck"}',1798219210.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',12,0,'{"type":"swap","slot":2}',1798219211.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',13,1,'{"type":"draw","pile":"deck"}',1798219212.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',14,1,'{"type":"swap","slot":0}',1798219213.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',15,0,'{"type":"draw","pile":"deck"}',1798219214.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',16,0,'{"type":"swap","slot":3}',1798219215.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',17,1,'{"type":"draw","pile":"deck"}',1798219216.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',18,1,'{"type":"swap","slot":3}',1798219217.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',19,0,'{"type":"draw","pile":"discard"}',1798219218.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',20,0,'{"type":"swap","slot":4}',1798219219.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',21,1,'{"type":"draw","pile":"deck"}',1798219220.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',22,1,'{"type":"swap","slot":1}',1798219221.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',23,0,'{"type":"draw","pile":"deck"}',1798219222.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',24,0,'{"type":"swap","slot":3}',1798219223.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',25,1,'{"type":"draw","pile":"discard"}',1798219224.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',26,1,'{"type":"swap","slot":2}',1798219225.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',27,0,'{"type":"draw","pile":"discard"}',1798219226.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',28,0,'{"type":"swap","slot":0}',1798219227.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',29,1,'{"type":"draw","pile":"deck"}',1798219228.0,0,NULL,0);
INSERT INTO "moves" VALUES('sample',30,1,'{"type":"swap","slot":4}',1798219229.0,0,NULL,0);
INSERT INTO "moves" VALUES('subCDvejYH92ucVaQa3zeg',1,0,'{"type":"end"}',1.79868898189625930784e+09,0,'d0b8ba45440182c9',0);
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
	moving_until DOUBLE, class_id VARCHAR REFERENCES classes (id), full_name VARCHAR, pictures VARCHAR, tablet VARCHAR, seen_at DOUBLE, adding_hash VARCHAR, adding_until DOUBLE, goal TEXT, settings TEXT, log_revision INTEGER DEFAULT '0' NOT NULL, help VARCHAR,
	PRIMARY KEY (id),
	UNIQUE (token_hash),
	UNIQUE (recovery_hash),
	UNIQUE (moving_hash)
);
INSERT INTO "profiles" VALUES('f868544d6289a336','Анна И.','fox',1.79822801767069673541e+09,'a0d7156a6ebe99aea9387ac73bef3e825b5e8064a9128a8e23c8ddd690dca182',NULL,NULL,NULL,'b0acc88c25456aa6','Иванова Анна','482','e5e2ea3b57b6ccba',1.79822801770269012451e+09,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "profiles" VALUES('7408e20b1383dc6d','Боб П.','fox',1.7982280176707377434e+09,'4f6ad387b5ad5550f84d15e64b241f4ba4bcab2c05450235a279cc0caf776698',NULL,NULL,NULL,'b0acc88c25456aa6','Петров Боб','170','5b8d99834ada7a14',1.79822801770904707905e+09,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "profiles" VALUES('9a03740d757ced11','Тёма','fox',1.79822801775386571883e+09,NULL,'fadca1811c41e68f4279e8df24087496bf050a974fdadcae0faa3cacca6bb455',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"tables":[7,12],"up_to":12,"division":true,"seconds":3,"by":"2027-06-01"}','{"help":"ask","choices":true,"variant":"light"}',0,NULL);
INSERT INTO "profiles" VALUES('503bf698a485a46e','Оля','fox',1.79859714979502820966e+09,NULL,'84ec44e55491b39a9ec8392cbc1fa40c6933ebe561c4e93007ef420262073718',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "profiles" VALUES('efbaaffbf32bbb81','Лиза','fox',1.79859771304056620597e+09,NULL,'f146e32b2db0283039225da80048ecd482f01d8555795bfc0d478c365e366ae2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'f3300b70336a475d83a9d033f8bb12595151fc467cd0ac3c26c32dec19620166',1.79859861308565688138e+09,NULL,'{"help": "show"}',0,NULL);
INSERT INTO "profiles" VALUES('f8d682f13632effa','Вера О.','fox',1.79868898173311519625e+09,'ed72ed1ffdc21623251edb82a355bd9050ec9e07062635baff2deee34050590f',NULL,NULL,NULL,'95ab1b77b1c8cc6d','Орлова Вера','072','483bae475b0f9f3e',1.79868898181108069424e+09,NULL,NULL,NULL,NULL,2,NULL);
INSERT INTO "profiles" VALUES('d0b8ba45440182c9','Глеб С.','fox',1.79868898173333311082e+09,'d9905bef4b318e4e4acc001e0fc49f5f6b72ec97731c1abcf44563157ea825f4',NULL,NULL,NULL,'95ab1b77b1c8cc6d','Соколов Глеб','385','8da572a8123df429',1.7986889818200571537e+09,NULL,NULL,'{"tables":[2],"up_to":9,"division":false,"seconds":6,"by":null}',NULL,0,'show');
CREATE TABLE "questions" (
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
	imported_table VARCHAR, operation VARCHAR DEFAULT 'multiply' NOT NULL, picture BOOLEAN DEFAULT 1 NOT NULL, ms INTEGER, utc_offset INTEGER,
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE,
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL
);
INSERT INTO "questions" VALUES('1qAUzyb57xqy6oME','f868544d6289a336',NULL,NULL,NULL,'flowers','warm_up','bouquet',2,2,'total',0,1.7982280177139379978e+09,1.79822801771753191949e+09,4,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('QnPL3uycYpK7VHdy','f868544d6289a336',NULL,NULL,NULL,'flowers','warm_up','bouquet',2,3,'total',0,1.79822801772158956529e+09,1.79822801772417068476e+09,7,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('Ot7HBjRErmn_C6wF','9a03740d757ced11',NULL,NULL,NULL,'flowers','warm_up','bouquet',2,2,'total',0,1.7982280177569818497e+09,1.79822801775942206384e+09,4,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('LLkxLVlQFwwxQ8z-','503bf698a485a46e',NULL,NULL,NULL,'flowers','warm_up','bouquet',2,2,'total',0,1.7985970022025477886e+09,1.79859700221592831606e+09,4,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('Fa5H6sHvE57Zkq9v','503bf698a485a46e',NULL,NULL,NULL,'flowers','warm_up','bouquet',2,3,'total',0,1.79859700224419093127e+09,1.79859700225576090814e+09,6,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('ECSfYRtQsN0XFQbQ','503bf698a485a46e',NULL,NULL,NULL,'flowers','warm_up','bouquet',5,2,'total',0,1.79859700227266407017e+09,1.79859700228181171419e+09,11,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('QZPQH5lKtE-0IGBP','503bf698a485a46e',NULL,NULL,NULL,'flowers','warm_up','bouquet',7,2,'total',0,1.7985970022934503555e+09,1.79859700230374360083e+09,NULL,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('AcL1rnwNLC6AMex-','503bf698a485a46e',NULL,NULL,NULL,'flowers','warm_up','bouquet',5,3,'total',0,1.79859700231364822388e+09,1.79859700232568621631e+09,15,NULL,'multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('BYKqH1nrtfu_Bmcv','503bf698a485a46e',NULL,NULL,0,'houses','turn','house',4,3,'total',0,1.79859700235585260393e+09,1.79859700236623978614e+09,12,'FwkRWKCoFXMCVxkGeUX2ug','multiply',1,NULL,NULL);
INSERT INTO "questions" VALUES('5ab6829b07e933b5958cf122fab88417-1','f8d682f13632effa',NULL,NULL,NULL,'check','check','check',7,2,'total',0,1.798688981944665432e+09,1.798688981944665432e+09,14,NULL,'multiply',0,2000,NULL);
INSERT INTO "questions" VALUES('5ab6829b07e933b5958cf122fab88417-2','f8d682f13632effa',NULL,NULL,NULL,'check','check','check',3,7,'total',0,1.79868898194566535948e+09,1.79868898194566535948e+09,21,NULL,'multiply',0,2000,NULL);
CREATE TABLE replies (
	id VARCHAR NOT NULL,
	status INTEGER NOT NULL,
	body BLOB NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "replies" VALUES('ffb0ea69927f0881ecdf90d9011a90079e1f91b4ddc4647b7c8bb7127b42ceb9',200,X'713898D6C8A6EF28FD8662C643DFBEC5FAD341CDC70EB0DD72C3DC1FE9836F75956DB249D9DDCB9C3494FD330A8843111B97901380FD37F1442DC615FB3033F9504F357C5912036746C37B56FC173A16B079F942DB63E56526E4C9B46BE00728',1.79861275583618474005e+09);
INSERT INTO "replies" VALUES('dad42c7ed7fb8e032ce144bc8bd7dc52250376499c4a6cd5168eca3e98097261',403,X'DB8519D44BEB223C8CEAE0A9AA00938955A150F2A64FE77822E820FA916789881982B9A6152CF19662C51895DBC5F06D8F0F27894E2962065CEBFBB00ED408E92D96DE2A788044E5A2D942CFDACBAEF09B21EE30E3DD',1.79861275592741847034e+09);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR,
	bot VARCHAR,
	token_hash VARCHAR, stand_in VARCHAR, help VARCHAR DEFAULT 'show' NOT NULL, avatar VARCHAR, profile_id VARCHAR REFERENCES profiles (id), passes VARCHAR, taken_by VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('0EbaxpIbPJ8kxtDtsTYykA',0,'Анна И.',NULL,'a0d7156a6ebe99aea9387ac73bef3e825b5e8064a9128a8e23c8ddd690dca182',NULL,'ask','fox','f868544d6289a336',NULL,NULL);
INSERT INTO "seats" VALUES('0EbaxpIbPJ8kxtDtsTYykA',1,'Боб П.',NULL,'4f6ad387b5ad5550f84d15e64b241f4ba4bcab2c05450235a279cc0caf776698',NULL,'ask','fox','7408e20b1383dc6d',NULL,NULL);
INSERT INTO "seats" VALUES('sample',0,'Аня',NULL,'2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b',NULL,'show',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('sample',1,'Bob',NULL,'d9298a10d1b0735837dc4bd85dac641b0f3cef27a47e5d53a54f2f3f5b2fcffa',NULL,'show',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('tuGPZ5eo2ID0xYPiQYJuyw',0,'Лиза',NULL,'d3f1f73d20b27b91a62b49ea6c248f32085e31d1905196f024b70ef3c3941de1',NULL,'show','fox','efbaaffbf32bbb81',NULL,'8e8ec719c26fbbf5038460f5ad5cbebfc4f414ef2b408b50dd5a1eafe5fa14e7');
INSERT INTO "seats" VALUES('tuGPZ5eo2ID0xYPiQYJuyw',1,'Bob',NULL,'7ada0d5bf16e7fa6035e9801eb5d49cffe6887f6fddcdab062a0fe48befb2102',NULL,'show',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('LWH4uD_5F0HyqTVvxIks9A',0,'Вера О.',NULL,NULL,NULL,'ask','fox','f8d682f13632effa',NULL,NULL);
INSERT INTO "seats" VALUES('LWH4uD_5F0HyqTVvxIks9A',1,NULL,'gentle',NULL,NULL,'show',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('subCDvejYH92ucVaQa3zeg',0,'Глеб С.',NULL,NULL,NULL,'show','fox','d0b8ba45440182c9',NULL,NULL);
INSERT INTO "seats" VALUES('subCDvejYH92ucVaQa3zeg',1,NULL,'gentle',NULL,NULL,'show',NULL,NULL,NULL,NULL);
CREATE TABLE sessions (
	token_hash VARCHAR NOT NULL,
	teacher_id VARCHAR NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash),
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('4843a14baebdeeeaa566815fc01d7095f3841f86eb08fed33e2baf5dec0f455a','0c5844a3efb8a90a',1.80082001764088487629e+09);
INSERT INTO "sessions" VALUES('cc44e1feb7761b7b194b585d663c265c54e1e71c10ac512f52865ceacac90c40','0c5844a3efb8a90a',1.80111835582389760018e+09);
INSERT INTO "sessions" VALUES('5ca2dc0a58bcf91fc3a76188a153ade5ed4e46b07d0b376bf9796d0f8799c461','2c81266a9f59c7e2',1.80128098171873974797e+09);
INSERT INTO "sessions" VALUES('11a3f05edd9e23b6c7656f723b18d5e9b95e355eeb1a73c0ca377af9619be9b0','bd61251e8b65531e',1.80128098178266024586e+09);
CREATE TABLE standings (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	score INTEGER NOT NULL,
	won BOOLEAN NOT NULL,
	profile_id VARCHAR,
	name VARCHAR,
	avatar VARCHAR,
	bot VARCHAR,
	robot_share DOUBLE,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
INSERT INTO "standings" VALUES('LWH4uD_5F0HyqTVvxIks9A',0,0,0,'f8d682f13632effa','Вера О.','fox',NULL,0.0);
INSERT INTO "standings" VALUES('LWH4uD_5F0HyqTVvxIks9A',1,4,0,NULL,NULL,NULL,'gentle',0.0);
INSERT INTO "standings" VALUES('subCDvejYH92ucVaQa3zeg',0,0,0,'d0b8ba45440182c9','Глеб С.','fox',NULL,0.0);
INSERT INTO "standings" VALUES('subCDvejYH92ucVaQa3zeg',1,0,0,NULL,NULL,NULL,'gentle',1.0);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	record TEXT NOT NULL,
	created_at DOUBLE NOT NULL, rematch VARCHAR, hints BOOLEAN DEFAULT 0 NOT NULL, lesson_id VARCHAR REFERENCES lessons (id), paused BOOLEAN DEFAULT 0 NOT NULL, last_round INTEGER, kept BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('0EbaxpIbPJ8kxtDtsTYykA','{"format":1,"game":"houses","rules":1,"players":2,"options":{"first":0,"rounds":6},"decks":{"cards":{"2":12,"3":12},"orders":[4,6]},"seed":"e51108c9fc3af45a94969bdd308594e0","moves":[]}',1.79822801773375487324e+09,NULL,0,'828f9280b4cd1286',0,-1,0);
INSERT INTO "tables" VALUES('sample','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"5eed5eed5eed5eed5eed5eed5eed5eed","moves":[]}',1.79822801794696378709e+09,NULL,0,NULL,0,NULL,0);
INSERT INTO "tables" VALUES('tuGPZ5eo2ID0xYPiQYJuyw','{"format":1,"game":"safari","rules":1,"players":2,"options":{"first":0,"paws_to_win":3,"pairs":"animal","sticky_elephant":false,"tarzan_reveals":false},"decks":{"cards":{"0":4,"1":4,"2":4,"3":4,"4":4,"5":4,"6":4,"7":4,"8":4,"9":4,"fox":4,"elephant":4,"tarzan":4,"photo":2}},"seed":"7f55dc4d38af598366e33b4708c530df","moves":[]}',1.79859771307580447192e+09,NULL,0,NULL,0,NULL,0);
INSERT INTO "tables" VALUES('LWH4uD_5F0HyqTVvxIks9A','{"format":1,"game":"houses","rules":1,"players":2,"options":{"first":0,"rounds":6},"decks":{"cards":{"1":8,"2":8,"3":8,"4":8,"5":8},"orders":[1,1,2,2,3,3,4,4,5,5,6,6,8,8,9,9,10,10,12,12,15,15,16,16,20,20,25,25]},"seed":"e7fdc7d4b63dadb8fe643607970b634f","moves":[]}',1.79868898183060932152e+09,NULL,0,'d6fed08b01b5571d',0,1,0);
INSERT INTO "tables" VALUES('subCDvejYH92ucVaQa3zeg','{"format":1,"game":"houses","rules":1,"players":2,"options":{"first":0,"rounds":6},"decks":{"cards":{"1":8,"2":8,"3":8,"4":8,"5":8},"orders":[1,1,2,2,3,3,4,4,5,5,6,6,8,8,9,9,10,10,12,12,15,15,16,16,20,20,25,25]},"seed":"7d10f559b5deac4574aa5bf156716161","moves":[]}',1.7986889818793690204e+09,NULL,0,'d6fed08b01b5571d',0,-1,0);
CREATE TABLE teachers (
	id VARCHAR NOT NULL,
	login VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	password_hash VARCHAR NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (login)
);
INSERT INTO "teachers" VALUES('0c5844a3efb8a90a','teacher-sample','Мария Ивановна','$argon2id$v=19$m=19456,t=2,p=1$3yXiRsaqWNXJYOeFHnR13w$6A8vdZzXh30zWKhi+MwRhHI+tBX/5rg3Om7Y9IeGEac');
INSERT INTO "teachers" VALUES('2c81266a9f59c7e2','teacher-54b3a534','Мария Ивановна','$argon2id$v=19$m=19456,t=2,p=1$hWl2GTWncbvGQSPgtK+Mbg$zNuG5LYbxHdnTTZX+ykWU8btpNdBY0jrcR4tUXS91Rk');
INSERT INTO "teachers" VALUES('bd61251e8b65531e','colleague-sample','Мария Ивановна','$argon2id$v=19$m=19456,t=2,p=1$g4VuSZjtWlIj30QvDmBr2Q$UupWRj8LxOiOSNqfyvyR3TBrtmUuvmAOqjpf+VoN57E');
CREATE INDEX ix_codes_table_id ON codes (table_id);
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
CREATE INDEX ix_sessions_teacher_id ON sessions (teacher_id);
CREATE INDEX ix_classes_teacher_id ON classes (teacher_id);
CREATE INDEX ix_lessons_ended_at ON lessons (ended_at);
CREATE INDEX ix_lessons_class_id ON lessons (class_id);
CREATE INDEX ix_profiles_class_id ON profiles (class_id);
CREATE INDEX ix_tables_lesson_id ON tables (lesson_id);
CREATE INDEX ix_tables_kept ON tables (kept, created_at);
CREATE INDEX ix_replies_expires_at ON replies (expires_at);
CREATE UNIQUE INDEX ix_questions_id ON questions (id, profile_id);
CREATE INDEX ix_questions_table_id ON questions (table_id);
CREATE INDEX ix_devices_profile_id ON devices (profile_id);
CREATE UNIQUE INDEX ix_profiles_adding_hash ON profiles (adding_hash);
CREATE INDEX ix_questions_log ON questions (profile_id, answered_at, asked_at);
CREATE INDEX ix_colleagues_teacher_id ON colleagues (teacher_id);
CREATE INDEX ix_check_results_profile_id ON check_results (profile_id);
CREATE INDEX ix_former_seats_profile_id ON former_seats (profile_id);
CREATE INDEX ix_standings_profile_id ON standings (profile_id);
COMMIT;
