-- Made-up groups, as the second schema stores them. Never change this file.
BEGIN TRANSACTION;
CREATE TABLE adjustments (
	pk INTEGER NOT NULL,
	game_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	seat INTEGER NOT NULL,
	points INTEGER NOT NULL,
	reason TEXT NOT NULL,
	after_round INTEGER NOT NULL,
	reverted BOOLEAN NOT NULL,
	CONSTRAINT pk_adjustments PRIMARY KEY (pk),
	CONSTRAINT fk_adjustments_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE,
	CONSTRAINT uq_adjustments_game_pk_id UNIQUE (game_pk, id)
);
INSERT INTO "adjustments" VALUES(1,14,'4d0f2ac8-3cc8-4abd-a23e-6ee519864708',2,-10,'=Renege',3,0);
INSERT INTO "adjustments" VALUES(2,14,'1339567c-08ca-47e4-96b2-27d2e808b914',2,2,'007',3,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE aliases (
	pk INTEGER NOT NULL,
	group_pk INTEGER NOT NULL,
	player_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	CONSTRAINT pk_aliases PRIMARY KEY (pk),
	CONSTRAINT fk_aliases_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT fk_aliases_player_pk FOREIGN KEY(player_pk) REFERENCES players (pk) ON DELETE CASCADE,
	CONSTRAINT uq_aliases_group_pk_id UNIQUE (group_pk, id)
);
INSERT INTO "aliases" VALUES(1,1,8,'92f286f4-8372-4d96-8f93-2aea77556b77','Adda','adda');
INSERT INTO "aliases" VALUES(2,1,14,'7ff3de3f-d858-4904-abbb-decef8743a79','Gus','gus');
CREATE TABLE "games" (
	pk INTEGER NOT NULL,
	group_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	revision BIGINT NOT NULL,
	setup_version BIGINT NOT NULL,
	played_on DATE NOT NULL,
	started_at DATETIME NOT NULL,
	planned_rounds INTEGER NOT NULL,
	rules JSON NOT NULL,
	dealer INTEGER NOT NULL,
	ended_early TEXT,
	finished BOOLEAN NOT NULL,
	binned_at DATETIME, extra_rounds INTEGER DEFAULT '0' NOT NULL, follows VARCHAR(36), table_number INTEGER, sit_out_chosen BOOLEAN DEFAULT 0 NOT NULL, import_id VARCHAR(36), night_words JSON,
	CONSTRAINT pk_games PRIMARY KEY (pk),
	CONSTRAINT fk_games_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_games_group_pk_id UNIQUE (group_pk, id)
);
INSERT INTO "games" VALUES(1,1,'2ba76e98-a18a-4b73-9a58-777e79447a67',1798604763031683,1,'1900-01-01','2026-12-25 16:08:10.611527',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(2,1,'ed2f928b-e230-4939-b464-7db478d41c43',1798604763031683,1,'2019-03-14','2026-12-25 16:08:12.226138',0,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',0,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(3,1,'2a47cf59-14c3-4ca3-8a89-11b4d8c8dd51',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.467702',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(4,1,'b83f5fed-70d2-448b-acae-0de474ccd2de',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.528924',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(5,1,'ee3483ab-392e-4e3e-8a43-f064b995383f',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.567103',1,'{"bid_scoring": "per_trick", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -2, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',5,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(6,1,'93e56ebd-a82d-4cf8-8833-cb52ba6df664',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.649744',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(7,1,'b3794990-d23a-42a6-a0ae-542eecd89758',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.683374',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,1,'2026-12-25 16:08:10.719544',0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(8,1,'20402cc2-05c9-4905-9d5a-100014d7a125',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.771662',8,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,'counted',1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(9,1,'1351a183-f397-43e3-982a-4547e88fb1f3',1798604763031683,1,'2026-03-14','2026-12-25 16:08:10.836160',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',0,'uncounted',1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(10,1,'b3ca1cb2-e059-491a-b649-c25a25c59419',1798604763031683,1,'2026-04-02','2026-12-25 16:08:10.887077',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,0,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(11,1,'a46030ed-4f0d-4885-97c8-f3a3b2703c62',1798604763031683,1,'2026-04-02','2026-12-25 16:08:10.917701',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,0,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(12,1,'4a26d358-2b10-4a9e-b888-79ff956ca097',1798604763031683,1,'2026-04-02','2026-12-25 16:08:10.965736',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,0,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(13,1,'1641ed4d-0a08-4dd5-9e45-34aa027001ef',1798604763031683,1,'2026-04-02','2026-12-25 16:08:11.039472',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "taken", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(14,1,'d7196c12-4d5e-4141-b5b0-38e4abb310a0',1798604763031683,1,'2026-04-02','2026-12-25 16:08:11.111221',3,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 20, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',3,NULL,0,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(15,1,'44a7e56e-9a52-4254-b7fd-b7414a761c0f',1798604763031683,1,'2026-04-02','2026-12-25 16:08:11.509921',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(16,1,'fe9ff6c0-2674-4d11-8eff-b005b74cd6fd',1798604763031683,1,'2026-04-02','2026-12-25 16:08:11.545872',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,1,NULL,0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(17,1,'bb581d2e-59a2-4c42-aaa4-3508e0b1324a',1798604763031683,1,'2026-05-07','2026-12-25 16:08:11.717237',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "average"}',3,NULL,0,NULL,1,NULL,2,1,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(18,1,'f976e0e3-2d01-404e-ad15-c837f3066212',1798604763031683,1,'2026-05-07','2026-12-25 16:08:12.184919',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,1,NULL,0,'bb581d2e-59a2-4c42-aaa4-3508e0b1324a',NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b',NULL);
INSERT INTO "games" VALUES(19,1,'f92fe493-bf4b-47b4-989a-d31bb3a94e0b',1798604763031683,1,'2026-06-01','2026-12-25 16:08:12.424689',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,1,'2026-12-25 16:08:12.564244',0,NULL,NULL,0,'8b72e22d-bd69-4bbd-90f7-95f150edc89b','{"title": "Rained off", "place": "", "notes": ""}');
INSERT INTO "games" VALUES(20,3,'ff855a0b-2af4-40a5-8369-b9dd1c3bebc4',1798604763619306,1,'2026-03-14','2026-12-30 04:26:03.344448',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
CREATE TABLE "groups" (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	score_key TEXT NOT NULL,
	watch_key TEXT NOT NULL,
	revision BIGINT NOT NULL,
	rules JSON,
	staging_for INTEGER,
	staged_at DATETIME,
	CONSTRAINT fk_groups_staging_for FOREIGN KEY(staging_for) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_groups_score_key UNIQUE (score_key),
	CONSTRAINT uq_groups_watch_key UNIQUE (watch_key),
	CONSTRAINT uq_groups_id UNIQUE (id)
);
INSERT INTO "groups" VALUES(1,'53538534-366b-4a60-9399-f58cd31901fd','Made-up games','6e8652b2782985315e2e2117af5f657f','64197d0e578761e1b7f66072e2591de5',1798604763031683,'{"bid_scoring": "exact", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',NULL,NULL);
INSERT INTO "groups" VALUES(3,'189912e4-e31c-48ba-b50e-80ec5796ebcd','In play','01e404d7d988497c01872e29e2ab0348','fd1651fb5e0247a7d50a438b55bdd30b',1798604763619306,NULL,NULL,NULL);
CREATE TABLE log (
	game_pk INTEGER NOT NULL,
	number INTEGER NOT NULL,
	at DATETIME NOT NULL,
	change TEXT NOT NULL,
	round_number INTEGER,
	"before" JSON,
	"after" JSON, reverts INTEGER,
	CONSTRAINT pk_log PRIMARY KEY (game_pk, number),
	CONSTRAINT fk_log_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(2,1,'2026-12-25 16:08:12.273686','result',NULL,'{"totals": [31, -12, 8, 30]}','{"totals": [31, -12, 8, 31]}',NULL);
INSERT INTO "log" VALUES(13,1,'2026-12-25 16:08:11.077821','rules',NULL,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}','{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "taken", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',NULL);
INSERT INTO "log" VALUES(14,1,'2026-12-25 16:08:11.148886','round',1,'{"bids": [6, 3, 4, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}','{"bids": [6, 3, 5, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}',NULL);
INSERT INTO "log" VALUES(14,2,'2026-12-25 16:08:11.183791','adjustment',NULL,NULL,'{"id": "2d3529c8-2176-4bb9-803b-dbd556233665", "seat": 1, "points": 5, "reason": "Lifted", "after_round": 3}',NULL);
INSERT INTO "log" VALUES(14,3,'2026-12-25 16:08:11.225318','adjustment',NULL,NULL,'{"id": "4d0f2ac8-3cc8-4abd-a23e-6ee519864708", "seat": 2, "points": -10, "reason": "=Renege", "after_round": 3}',NULL);
INSERT INTO "log" VALUES(14,4,'2026-12-25 16:08:11.264774','adjustment',NULL,NULL,'{"id": "1339567c-08ca-47e4-96b2-27d2e808b914", "seat": 2, "points": 2, "reason": "007", "after_round": 3}',NULL);
INSERT INTO "log" VALUES(14,5,'2026-12-25 16:08:11.305346','adjustment',NULL,'{"id": "2d3529c8-2176-4bb9-803b-dbd556233665", "seat": 1, "points": 5, "reason": "Lifted", "after_round": 3}',NULL,2);
INSERT INTO "log" VALUES(14,6,'2026-12-25 16:08:11.351221','round',3,'{"bids": [6, 3, 4, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}',NULL,NULL);
INSERT INTO "log" VALUES(14,7,'2026-12-25 16:08:11.392715','rules',NULL,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}','{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 20, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',NULL);
INSERT INTO "log" VALUES(14,8,'2026-12-25 16:08:11.467262','seating',NULL,'{"seats": [{"key": 1, "player_id": "fff252c4-1885-49a4-9ced-7442f80fe3f7", "name": "Ada"}, {"key": 2, "player_id": "707aa4b7-24e4-4f2e-acf8-ac6907deff36", "name": "Ben"}, {"key": 0, "player_id": "9caa056e-b5a9-47b9-a950-c222427bae4d", "name": "Cleo"}, {"key": 3, "player_id": "0cbca1e7-99c8-4be9-9393-3a9b1849aa10", "name": "Dev"}], "dealers": [1, 2, 0]}','{"seats": [{"key": 0, "player_id": "9caa056e-b5a9-47b9-a950-c222427bae4d", "name": "Cleo"}, {"key": 1, "player_id": "fff252c4-1885-49a4-9ced-7442f80fe3f7", "name": "Ada"}, {"key": 2, "player_id": "707aa4b7-24e4-4f2e-acf8-ac6907deff36", "name": "Ben"}, {"key": 3, "player_id": "b6dc2db4-87a2-42cd-a8bf-2593bd3fa828", "name": "Esme"}], "dealers": [1, 2, 3]}',NULL);
INSERT INTO "log" VALUES(17,1,'2026-12-25 16:08:11.799987','arrival',2,NULL,'{"key": 5, "player_id": "28747566-3f58-407a-8f4e-439c85acbac7", "name": "Finn", "position": 0}',NULL);
INSERT INTO "log" VALUES(17,2,'2026-12-25 16:08:11.869566','arrival',2,'{"key": 5, "player_id": "28747566-3f58-407a-8f4e-439c85acbac7", "name": "Finn", "position": 0}',NULL,1);
INSERT INTO "log" VALUES(17,3,'2026-12-25 16:08:11.929337','arrival',2,NULL,'{"key": 2, "player_id": "b6dc2db4-87a2-42cd-a8bf-2593bd3fa828", "name": "Esme", "position": 2}',NULL);
INSERT INTO "log" VALUES(17,4,'2026-12-25 16:08:11.968615','rules',NULL,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}','{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "average"}',NULL);
INSERT INTO "log" VALUES(17,5,'2026-12-25 16:08:12.059490','away',3,'{"seat": 1, "away": false}','{"seat": 1, "away": true}',NULL);
INSERT INTO "log" VALUES(20,1,'2026-12-30 04:26:03.545472','round',2,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',NULL,NULL);
CREATE TABLE nights (
	group_pk INTEGER NOT NULL,
	played_on DATE NOT NULL,
	title TEXT NOT NULL,
	place TEXT NOT NULL,
	notes TEXT NOT NULL,
	CONSTRAINT pk_nights PRIMARY KEY (group_pk, played_on),
	CONSTRAINT fk_nights_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES(1,'2026-03-14','Pi day','Ada’s kitchen','Two lines,

	=and a pie.');
CREATE TABLE players (
	pk INTEGER NOT NULL,
	group_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	status TEXT NOT NULL, colour TEXT DEFAULT 'red' NOT NULL, initial TEXT,
	CONSTRAINT pk_players PRIMARY KEY (pk),
	CONSTRAINT fk_players_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_players_group_pk_id UNIQUE (group_pk, id),
	CONSTRAINT uq_players_group_pk_name_key UNIQUE (group_pk, name_key)
);
INSERT INTO "players" VALUES(1,1,'dcc5f8f1-18fb-4537-a3f0-0b625a8b7cc2','''=x','''=x','regular','teal',NULL);
INSERT INTO "players" VALUES(2,1,'d8862a4a-054b-4602-9714-232faf7347f6','''Tis','''tis','regular','blue',NULL);
INSERT INTO "players" VALUES(3,1,'7378fc30-c18a-425c-8b5e-722f6fda0238','-5','-5','regular','pink',NULL);
INSERT INTO "players" VALUES(4,1,'f15f4026-fa20-414e-b58a-851b394430fa','007','007','regular','olive',NULL);
INSERT INTO "players" VALUES(5,1,'089f0509-e2fc-4e33-8e43-001ff94b967b','<b>&amp;','<b>&amp;','regular','green',NULL);
INSERT INTO "players" VALUES(6,1,'b147df7f-cc4b-4066-b15b-42a354b70e7a','=1+1','=1+1','regular','amber',NULL);
INSERT INTO "players" VALUES(7,1,'5748d7ae-9c1b-41b0-ab74-06738aed9cc6','_x000D_','_x000d_','regular','slate',NULL);
INSERT INTO "players" VALUES(8,1,'fff252c4-1885-49a4-9ced-7442f80fe3f7','Ada','ada','regular','red',NULL);
INSERT INTO "players" VALUES(9,1,'707aa4b7-24e4-4f2e-acf8-ac6907deff36','Ben','ben','regular','blue',NULL);
INSERT INTO "players" VALUES(10,1,'9caa056e-b5a9-47b9-a950-c222427bae4d','Cleo','cleo','regular','green',NULL);
INSERT INTO "players" VALUES(11,1,'0cbca1e7-99c8-4be9-9393-3a9b1849aa10','Dev','dev','regular','purple',NULL);
INSERT INTO "players" VALUES(12,1,'b6dc2db4-87a2-42cd-a8bf-2593bd3fa828','Esme','esme','regular','amber',NULL);
INSERT INTO "players" VALUES(13,1,'681f2856-8ace-43b5-883e-54bbdbdd86a2','Finn','finn','regular','teal',NULL);
INSERT INTO "players" VALUES(14,1,'fc468959-4d2a-4db3-b269-261fe5c07a7a','Gustav','gustav','guest','plum','Gu');
INSERT INTO "players" VALUES(15,1,'3c379023-e138-47a9-81b6-97ed28d83798','Hal','hal','retired','olive',NULL);
INSERT INTO "players" VALUES(16,1,'3b655367-a1db-4bb4-aeab-87856cf7bc97','Total','total','regular','purple',NULL);
INSERT INTO "players" VALUES(17,1,'9ecaeea9-72cf-4d81-8564-81841f38a9f8','TRUE','true','regular','brown',NULL);
INSERT INTO "players" VALUES(18,1,'7cbef5b8-b0b6-43d5-8738-b62e5feb050f','x005F_','x005f_','regular','red',NULL);
INSERT INTO "players" VALUES(19,1,'05d401fd-e2b2-401d-ae05-09cdd5e5ae3c','Zoë "Z", Jr; 3rd','zoë "z", jr; 3rd','regular','indigo',NULL);
INSERT INTO "players" VALUES(20,1,'98b1774c-de96-4b15-b259-7ee480a43434','李娜','李娜','regular','plum',NULL);
INSERT INTO "players" VALUES(21,3,'73bce790-bfbc-4bbb-954d-ba797d710156','Ada','ada','regular','red',NULL);
INSERT INTO "players" VALUES(22,3,'7faa8680-5351-4ed8-8b53-7ec2ceee174a','Ben','ben','regular','blue',NULL);
INSERT INTO "players" VALUES(23,3,'1b95f2df-8b18-49c0-bcd7-15825406feea','Cleo','cleo','regular','green',NULL);
INSERT INTO "players" VALUES(24,3,'56602e9d-2528-4a72-a869-6fb81ea47d36','Dev','dev','regular','purple',NULL);
CREATE TABLE receipts (
	token TEXT NOT NULL,
	at DATETIME NOT NULL,
	answer JSON,
	CONSTRAINT pk_receipts PRIMARY KEY (token)
);
CREATE TABLE "rounds" (
	game_pk INTEGER NOT NULL,
	number INTEGER NOT NULL,
	version BIGINT NOT NULL,
	dealer INTEGER NOT NULL,
	calls JSON,
	taken_back_version BIGINT NOT NULL,
	corrected BOOLEAN NOT NULL,
	CONSTRAINT pk_rounds PRIMARY KEY (game_pk, number),
	CONSTRAINT fk_rounds_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,1,0,'{"bids": [2, 2, 2, 0, 1, 1], "tricks": [2, 3, 2, 0, 1, 0], "hearts": [5, 4, 3, 0, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(3,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(3,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(4,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(4,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(5,1,1,4,'{"bids": [2, 2, 2, 0, 1, 1], "tricks": [2, 3, 2, 0, 1, 0], "hearts": [5, 4, 3, 0, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(6,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 1], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(7,1,1,0,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(8,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(8,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(11,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(11,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(11,3,1,2,'{"bids": [null, 3, 0, null], "tricks": null, "hearts": null, "queen_of_spades": null, "ten_of_hearts": null, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(12,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(12,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(12,3,1,2,'{"bids": [null, null, null, null], "tricks": null, "hearts": null, "queen_of_spades": null, "ten_of_hearts": null, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(13,1,1,0,'{"bids": [3, 3, 4, 0, 1], "tricks": [3, 4, 2, 0, 1], "hearts": [5, 4, 3, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(14,1,1,1,'{"bids": [6, 3, 5, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,1);
INSERT INTO "rounds" VALUES(14,2,1,2,'{"bids": [4, 3, 6, 0], "tricks": [5, 3, 5, 0], "hearts": [2, 0, 11, 0], "queen_of_spades": 1, "ten_of_hearts": 2, "jack_of_diamonds": 1}',0,0);
INSERT INTO "rounds" VALUES(15,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(15,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(16,1,1,0,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(17,1,1,0,'{"bids": [3, 4, 0, 6, 0], "tricks": [3, 5, 0, 3, 2], "hearts": [5, 4, 0, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 3, "sitting_out": [2]}',0,0);
INSERT INTO "rounds" VALUES(17,2,1,1,'{"bids": [3, 3, 4, 0, 1], "tricks": [3, 4, 2, 0, 1], "hearts": [5, 4, 3, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(17,3,1,2,'{"bids": [3, 0, 6, 4, 0], "tricks": [3, 0, 5, 5, 0], "hearts": [0, 0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 2, "jack_of_diamonds": 0, "sitting_out": [1]}',0,0);
INSERT INTO "rounds" VALUES(18,1,1,0,'{"bids": [0, 2, 2, 2, 0, 1, 1], "tricks": [0, 2, 3, 2, 0, 1, 0], "hearts": [0, 5, 4, 3, 0, 0, 0], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": null, "sitting_out": [0]}',0,0);
INSERT INTO "rounds" VALUES(18,2,1,1,'{"bids": [2, 0, 2, 2, 0, 1, 1], "tricks": [2, 0, 3, 2, 0, 1, 0], "hearts": [5, 0, 4, 3, 0, 0, 0], "queen_of_spades": 2, "ten_of_hearts": 0, "jack_of_diamonds": null, "sitting_out": [1]}',0,0);
INSERT INTO "rounds" VALUES(19,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(19,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(20,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(20,2,3,1,'{"bids": [1, null, 3, null], "tricks": null, "hearts": null, "queen_of_spades": null, "ten_of_hearts": null, "jack_of_diamonds": null}',2,0);
CREATE TABLE seasons (
	pk INTEGER NOT NULL,
	group_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	starts_on DATE NOT NULL,
	ends_on DATE NOT NULL,
	best_nights INTEGER,
	CONSTRAINT pk_seasons PRIMARY KEY (pk),
	CONSTRAINT uq_seasons_group_pk_id UNIQUE (group_pk, id),
	CONSTRAINT fk_seasons_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE
);
INSERT INTO "seasons" VALUES(1,1,'f362cffd-0a57-48e4-99c4-321ba8f21d28','Spring','2026-03-14','2026-05-07',2);
CREATE TABLE seats (
	game_pk INTEGER NOT NULL,
	"key" INTEGER NOT NULL,
	position INTEGER NOT NULL,
	player_pk INTEGER NOT NULL, away BOOLEAN DEFAULT 0 NOT NULL, final_total INTEGER,
	CONSTRAINT pk_seats PRIMARY KEY (game_pk, "key"),
	CONSTRAINT fk_seats_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE,
	CONSTRAINT fk_seats_player_pk FOREIGN KEY(player_pk) REFERENCES players (pk) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,0,19,0,NULL);
INSERT INTO "seats" VALUES(1,1,1,20,0,NULL);
INSERT INTO "seats" VALUES(1,2,2,18,0,NULL);
INSERT INTO "seats" VALUES(1,3,3,2,0,NULL);
INSERT INTO "seats" VALUES(1,4,4,5,0,NULL);
INSERT INTO "seats" VALUES(1,5,5,16,0,NULL);
INSERT INTO "seats" VALUES(2,0,0,8,0,31);
INSERT INTO "seats" VALUES(2,1,1,9,0,-12);
INSERT INTO "seats" VALUES(2,2,2,10,0,8);
INSERT INTO "seats" VALUES(2,3,3,11,0,31);
INSERT INTO "seats" VALUES(3,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(3,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(3,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(3,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(4,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(4,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(4,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(4,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(5,0,0,6,0,NULL);
INSERT INTO "seats" VALUES(5,1,1,1,0,NULL);
INSERT INTO "seats" VALUES(5,2,2,3,0,NULL);
INSERT INTO "seats" VALUES(5,3,3,4,0,NULL);
INSERT INTO "seats" VALUES(5,4,4,17,0,NULL);
INSERT INTO "seats" VALUES(5,5,5,7,0,NULL);
INSERT INTO "seats" VALUES(6,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(6,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(6,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(6,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(7,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(7,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(7,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(7,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(8,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(8,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(8,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(8,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(9,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(9,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(9,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(9,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(10,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(10,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(10,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(10,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(11,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(11,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(11,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(11,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(12,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(12,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(12,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(12,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(13,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(13,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(13,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(13,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(13,4,4,12,0,NULL);
INSERT INTO "seats" VALUES(14,0,0,10,0,NULL);
INSERT INTO "seats" VALUES(14,1,1,8,0,NULL);
INSERT INTO "seats" VALUES(14,2,2,9,0,NULL);
INSERT INTO "seats" VALUES(14,3,3,12,0,NULL);
INSERT INTO "seats" VALUES(15,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(15,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(15,2,2,14,0,NULL);
INSERT INTO "seats" VALUES(15,3,3,15,0,NULL);
INSERT INTO "seats" VALUES(16,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(16,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(16,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(16,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(17,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(17,1,1,9,1,NULL);
INSERT INTO "seats" VALUES(17,2,2,12,0,NULL);
INSERT INTO "seats" VALUES(17,3,3,10,0,NULL);
INSERT INTO "seats" VALUES(17,4,4,11,0,NULL);
INSERT INTO "seats" VALUES(18,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(18,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(18,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(18,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(18,4,4,12,0,NULL);
INSERT INTO "seats" VALUES(18,5,5,13,0,NULL);
INSERT INTO "seats" VALUES(18,6,6,14,0,NULL);
INSERT INTO "seats" VALUES(19,0,0,8,0,NULL);
INSERT INTO "seats" VALUES(19,1,1,9,0,NULL);
INSERT INTO "seats" VALUES(19,2,2,10,0,NULL);
INSERT INTO "seats" VALUES(19,3,3,11,0,NULL);
INSERT INTO "seats" VALUES(20,0,0,21,0,NULL);
INSERT INTO "seats" VALUES(20,1,1,22,0,NULL);
INSERT INTO "seats" VALUES(20,2,2,23,0,NULL);
INSERT INTO "seats" VALUES(20,3,3,24,0,NULL);
CREATE TABLE server (
	secret_key TEXT NOT NULL, least_version BIGINT DEFAULT '0' NOT NULL, copy_id TEXT,
	CONSTRAINT pk_server PRIMARY KEY (secret_key)
);
INSERT INTO "server" VALUES('402c11aedb3dbe422c6fa98325cd7af3e051390e5858ff5bd5482723789a1acd',0,NULL);
CREATE TABLE upload_files (
	upload_id VARCHAR(36) NOT NULL,
	compressed BLOB NOT NULL,
	CONSTRAINT pk_upload_files PRIMARY KEY (upload_id),
	CONSTRAINT fk_upload_files_upload_id FOREIGN KEY(upload_id) REFERENCES uploads (id) ON DELETE CASCADE
);
CREATE TABLE uploads (
	id VARCHAR(36) NOT NULL,
	group_pk INTEGER NOT NULL,
	file_name TEXT NOT NULL,
	state TEXT NOT NULL,
	news JSON NOT NULL,
	touched_at DATETIME NOT NULL, choices JSON,
	CONSTRAINT pk_uploads PRIMARY KEY (id),
	CONSTRAINT fk_uploads_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('8b72e22d-bd69-4bbd-90f7-95f150edc89b',1,'Sent through the API','imported','{"games_added": 19, "games_skipped": 0, "games_completed": 0, "new_players": ["''=x", "''Tis", "-5", "007", "<b>&amp;", "=1+1", "_x000D_", "Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gustav", "Hal", "Total", "TRUE", "x005F_", "Zo\u00eb \"Z\", Jr; 3rd", "\u674e\u5a1c"], "nights_added": 1, "seasons_added": 1, "name": {"words": "Made-up games", "taken": true}, "house_rules": {"words": "How bids score: exact bid only", "taken": true}, "scored_with": null, "has_own_rules": true, "lookalikes": [], "more_lookalikes": 0, "warnings": [], "other_warnings": [], "latest_games": [{"played_on": "2026-06-01", "rounds": 2, "totals": [["Ada", 3], ["Ben", -36], ["Cleo", 6], ["Dev", 11]], "binned": true}, {"played_on": "2026-05-07", "rounds": 2, "totals": [["Ada", -4], ["Ben", -4], ["Cleo", -12], ["Dev", 14], ["Esme", 20], ["Finn", 20], ["Gustav", -20]], "binned": false}, {"played_on": "2026-05-07", "rounds": 3, "totals": [["Ada", -1], ["Ben", -13], ["Esme", -46], ["Cleo", 16], ["Dev", 21]], "binned": false}, {"played_on": "2026-04-02", "rounds": 1, "totals": [["Ada", 7], ["Ben", -30], ["Cleo", 9], ["Dev", 10]], "binned": false}, {"played_on": "2026-04-02", "rounds": 2, "totals": [["Ada", 3], ["Ben", -36], ["Gustav", 6], ["Hal", 11]], "binned": false}, {"played_on": "2026-04-02", "rounds": 2, "totals": [["Cleo", 16], ["Ada", 23], ["Ben", -35], ["Esme", 21]], "binned": false}, {"played_on": "2026-04-02", "rounds": 1, "totals": [["Ada", -4], ["Ben", -6], ["Cleo", -13], ["Dev", 10], ["Esme", 10]], "binned": false}, {"played_on": "2026-04-02", "rounds": 2, "totals": [["Ada", 3], ["Ben", -36], ["Cleo", 6], ["Dev", 11]], "binned": false}, {"played_on": "2026-04-02", "rounds": 2, "totals": [["Ada", 3], ["Ben", -36], ["Cleo", 6], ["Dev", 11]], "binned": false}, {"played_on": "2026-04-02", "rounds": 0, "totals": [["Ada", 0], ["Ben", 0], ["Cleo", 0], ["Dev", 0]], "binned": false}], "changes_anything": true}','2026-12-30 04:26:03.137403',NULL);
CREATE INDEX ix_aliases_player_pk ON aliases (player_pk);
CREATE INDEX ix_seats_player_pk ON seats (player_pk);
CREATE INDEX ix_games_group_pk_finished ON games (group_pk, finished);
CREATE INDEX ix_games_group_pk_played_on_started_at ON games (group_pk, played_on, started_at);
CREATE INDEX ix_games_group_pk_revision ON games (group_pk, revision);
CREATE INDEX ix_games_group_pk_follows ON games (group_pk, follows);
CREATE INDEX ix_receipts_at ON receipts (at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',3);
COMMIT;
