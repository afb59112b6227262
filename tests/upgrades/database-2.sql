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
INSERT INTO "games" VALUES(1,1,'82f54031-7527-422e-961f-ccf2bd24a0eb',1798607139627486,1,'2026-12-30','2026-12-30 05:05:39.577893',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(2,1,'8610479a-73ed-405d-80d1-b5e5bfe7fc64',1798607139802119,1,'2026-12-30','2026-12-30 05:05:39.735514',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(3,1,'42d761e3-d91c-43ba-8911-501acf076530',1798607140459707,1,'2026-12-30','2026-12-30 05:05:39.989258',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',2,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(4,1,'e107d25c-7201-4f4b-89ae-9019aa4a71eb',1798607168469692,1,'2026-12-30','2026-12-30 05:05:40.293645',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',1,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(5,1,'0d58cad2-a917-4347-a8cf-1fae1e7c7c01',1798607155711030,1,'2026-12-30','2026-12-30 05:05:51.863526',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10, "sit_out": "nothing"}',0,NULL,0,NULL,0,NULL,NULL,0,NULL,NULL);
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
	CONSTRAINT uq_groups_id UNIQUE (id), 
	CONSTRAINT uq_groups_watch_key UNIQUE (watch_key), 
	CONSTRAINT uq_groups_score_key UNIQUE (score_key), 
	CONSTRAINT fk_groups_staging_for FOREIGN KEY(staging_for) REFERENCES groups (pk) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES(1,'45f074c5-6872-444b-9cd1-4a036528299d','Thursday Sparts','1d26ea2ee59a75a0b93d184845641986','52b0c59c51bdbd9177086b7a6d94b928',1798607168469692,NULL,NULL,NULL);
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
INSERT INTO "log" VALUES(3,1,'2026-12-30 05:05:40.411752','round',2,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',NULL,NULL);
CREATE TABLE nights (
	group_pk INTEGER NOT NULL, 
	played_on DATE NOT NULL, 
	title TEXT NOT NULL, 
	place TEXT NOT NULL, 
	notes TEXT NOT NULL, 
	CONSTRAINT pk_nights PRIMARY KEY (group_pk, played_on), 
	CONSTRAINT fk_nights_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE
);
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
INSERT INTO "players" VALUES(1,1,'b224f453-3bee-480e-847c-c5861a04c19f','Ada','ada','regular','red',NULL);
INSERT INTO "players" VALUES(2,1,'53593004-3f2c-4239-a894-1a28991b6e4b','Ben','ben','regular','blue',NULL);
INSERT INTO "players" VALUES(3,1,'c536e0a9-008a-48ae-80b8-a1c62d842551','Cleo','cleo','regular','green',NULL);
INSERT INTO "players" VALUES(4,1,'34e12d79-ae8c-4762-be9c-00e93ceaf05b','Dev','dev','regular','purple',NULL);
INSERT INTO "players" VALUES(5,1,'dc29a4d1-a796-4150-ba3f-97aa41d0d5b6','Esme','esme','regular','amber',NULL);
INSERT INTO "players" VALUES(6,1,'cc1675cc-b749-4518-b9bd-d7eb5ef07448','Finn','finn','regular','teal',NULL);
INSERT INTO "players" VALUES(7,1,'29820e70-5931-4bbe-a769-908452b1b9bc','Gus','gus','regular','pink',NULL);
INSERT INTO "players" VALUES(8,1,'f69dc91c-1a60-45c0-85f6-09fe5c3566f8','Hana','hana','regular','olive',NULL);
INSERT INTO "players" VALUES(9,1,'9ce1629c-2fa9-4d24-ba81-667df860e4cd','Ivo','ivo','regular','brown',NULL);
INSERT INTO "players" VALUES(10,1,'e96efe01-cd2f-4768-8aad-7f6b43f83e9b','Jo','jo','regular','slate',NULL);
INSERT INTO "players" VALUES(11,1,'ce91655e-9f00-4ac9-8f7f-a5fb8aab355f','Kit','kit','regular','indigo',NULL);
INSERT INTO "players" VALUES(12,1,'a839ceb3-0bad-4b8c-aa98-65b3f500cf73','Lou','lou','regular','plum',NULL);
INSERT INTO "players" VALUES(13,1,'03d6143b-5e1c-4713-8bf9-19b95ccb379f','Max','max','regular','red',NULL);
INSERT INTO "players" VALUES(14,1,'cf2d93c2-c100-4abc-811b-2cf30f71aeb2','Nia','nia','regular','blue',NULL);
INSERT INTO "players" VALUES(15,1,'41b1e807-6956-453e-83fd-0609f58e929d','Oli','oli','regular','green',NULL);
INSERT INTO "players" VALUES(16,1,'a38033d0-99ac-4464-bfbb-3c99865c6ee1','Pia','pia','regular','purple',NULL);
INSERT INTO "players" VALUES(17,1,'9414013c-a845-46d1-b580-9d3555d7ace3','Tia','tia','regular','amber',NULL);
INSERT INTO "players" VALUES(18,1,'5a142774-65b5-46d6-991a-245b5e1ab533','Uma','uma','regular','teal',NULL);
INSERT INTO "players" VALUES(19,1,'e751b78f-3c0d-4e23-bc17-8b351f6720ee','Vic','vic','regular','pink',NULL);
INSERT INTO "players" VALUES(20,1,'49e90400-300a-4034-885d-ad9985047599','Wes','wes','regular','olive',NULL);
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
INSERT INTO "rounds" VALUES(1,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(2,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(3,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(3,2,3,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',2,0);
INSERT INTO "rounds" VALUES(5,1,2,0,NULL,2,0);
INSERT INTO "rounds" VALUES(4,1,1,0,'{"bids": [3, 5, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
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
CREATE TABLE seats (
	game_pk INTEGER NOT NULL, 
	"key" INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	player_pk INTEGER NOT NULL, away BOOLEAN DEFAULT 0 NOT NULL, final_total INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (game_pk, "key"), 
	CONSTRAINT fk_seats_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_pk FOREIGN KEY(player_pk) REFERENCES players (pk) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,0,1,0,NULL);
INSERT INTO "seats" VALUES(1,1,1,2,0,NULL);
INSERT INTO "seats" VALUES(1,2,2,3,0,NULL);
INSERT INTO "seats" VALUES(1,3,3,4,0,NULL);
INSERT INTO "seats" VALUES(2,0,0,5,0,NULL);
INSERT INTO "seats" VALUES(2,1,1,6,0,NULL);
INSERT INTO "seats" VALUES(2,2,2,7,0,NULL);
INSERT INTO "seats" VALUES(2,3,3,8,0,NULL);
INSERT INTO "seats" VALUES(3,0,0,9,0,NULL);
INSERT INTO "seats" VALUES(3,1,1,10,0,NULL);
INSERT INTO "seats" VALUES(3,2,2,11,0,NULL);
INSERT INTO "seats" VALUES(3,3,3,12,0,NULL);
INSERT INTO "seats" VALUES(4,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(4,1,1,14,0,NULL);
INSERT INTO "seats" VALUES(4,2,2,15,0,NULL);
INSERT INTO "seats" VALUES(4,3,3,16,0,NULL);
INSERT INTO "seats" VALUES(5,0,0,17,0,NULL);
INSERT INTO "seats" VALUES(5,1,1,18,0,NULL);
INSERT INTO "seats" VALUES(5,2,2,19,0,NULL);
INSERT INTO "seats" VALUES(5,3,3,20,0,NULL);
CREATE TABLE server (
	secret_key TEXT NOT NULL, least_version BIGINT DEFAULT '0' NOT NULL, copy_id TEXT, 
	CONSTRAINT pk_server PRIMARY KEY (secret_key)
);
INSERT INTO "server" VALUES('08c77995ab365594fe13167170d0fad96dd2e6b2eb19653bba2e041851898d8d',0,NULL);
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
CREATE INDEX ix_aliases_player_pk ON aliases (player_pk);
CREATE INDEX ix_seats_player_pk ON seats (player_pk);
CREATE INDEX ix_games_group_pk_finished ON games (group_pk, finished);
CREATE INDEX ix_games_group_pk_played_on_started_at ON games (group_pk, played_on, started_at);
CREATE INDEX ix_games_group_pk_revision ON games (group_pk, revision);
CREATE INDEX ix_games_group_pk_follows ON games (group_pk, follows);
CREATE INDEX ix_receipts_at ON receipts (at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',1);
COMMIT;
