-- A made-up group, as the first schema stores it. Never change this file.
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
INSERT INTO "adjustments" VALUES(1,13,'7f1cd6a9-8f48-42f1-9c1b-8a164e91874f',2,-10,'=Renege',3,0);
INSERT INTO "adjustments" VALUES(2,13,'ee0a6013-91a0-4165-8297-f1a869ab6df9',2,2,'007',3,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "aliases" VALUES(1,1,8,'48bfb804-56bc-4788-b674-f2c5ef2a2e50','Adda','adda');
CREATE TABLE games (
	pk INTEGER NOT NULL,
	group_pk INTEGER NOT NULL,
	id VARCHAR(36) NOT NULL,
	revision INTEGER NOT NULL,
	same_play_since INTEGER,
	setup_version INTEGER NOT NULL,
	played_on DATE NOT NULL,
	started_at DATETIME NOT NULL,
	planned_rounds INTEGER NOT NULL,
	rules JSON NOT NULL,
	dealer INTEGER NOT NULL,
	ended_early TEXT,
	finished BOOLEAN NOT NULL,
	binned_at DATETIME,
	CONSTRAINT pk_games PRIMARY KEY (pk),
	CONSTRAINT fk_games_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_games_group_pk_id UNIQUE (group_pk, id)
);
INSERT INTO "games" VALUES(1,1,'5d2a1553-4b91-44a9-9fe5-245c067ae647',2,NULL,1,'1900-01-01','2026-12-25 06:13:48.525698',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',1,NULL,1,NULL);
INSERT INTO "games" VALUES(2,1,'c3ce67b1-1e1e-4508-a7db-3797233360dc',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.491250',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,1,NULL);
INSERT INTO "games" VALUES(3,1,'03711f22-ba15-46e5-a9c6-0ded5c46a389',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.507453',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,1,NULL);
INSERT INTO "games" VALUES(4,1,'c94d7f37-0a21-40cb-af65-e5366216e14c',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.516626',1,'{"bid_scoring": "per_trick", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -2, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',5,NULL,1,NULL);
INSERT INTO "games" VALUES(5,1,'0c33ff48-8d10-434b-8ea5-ed80f8fb686d',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.532306',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',1,NULL,1,NULL);
INSERT INTO "games" VALUES(6,1,'fc0ffd4b-6ad8-4701-8016-d2958ff4614f',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.538647',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',1,NULL,1,'2026-12-25 06:13:48.543605');
INSERT INTO "games" VALUES(7,1,'49cdf24b-2dd3-4adb-bffc-4bcb0ce9dc3b',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.548361',8,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,'counted',1,NULL);
INSERT INTO "games" VALUES(8,1,'a2e51d70-30fb-42e6-97c7-708acabf78f4',2,NULL,1,'2026-03-14','2026-12-25 06:13:48.559987',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',0,'uncounted',1,NULL);
INSERT INTO "games" VALUES(9,1,'41910b03-111a-424e-8467-9f36baf47f18',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.568280',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,0,NULL);
INSERT INTO "games" VALUES(10,1,'1c0d549a-1bdd-44a0-ab3d-7a7b07a6c60d',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.572317',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,0,NULL);
INSERT INTO "games" VALUES(11,1,'aa56945a-bdc3-44d1-84c1-f58966e74964',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.583448',4,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,0,NULL);
INSERT INTO "games" VALUES(12,1,'fec80f95-2f65-4f89-8aea-d57e1cc281a7',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.593968',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "taken", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',1,NULL,1,NULL);
INSERT INTO "games" VALUES(13,1,'a8cb4278-49ae-4447-833e-824bb6790650',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.610377',3,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 20, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',3,NULL,0,NULL);
INSERT INTO "games" VALUES(14,1,'2a8d4391-99cd-4a5d-a32d-ff65ccc90986',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.688098',2,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',2,NULL,1,NULL);
INSERT INTO "games" VALUES(15,1,'edb05d73-1f7d-4796-96af-44450be31e2e',2,NULL,1,'2026-04-02','2026-12-25 06:13:48.692547',1,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',1,NULL,1,NULL);
CREATE TABLE groups (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id VARCHAR(36) NOT NULL,
	name TEXT NOT NULL,
	score_key TEXT NOT NULL,
	watch_key TEXT NOT NULL,
	revision INTEGER NOT NULL,
	rules JSON,
	staging_for INTEGER,
	staged_at DATETIME,
	CONSTRAINT fk_groups_staging_for FOREIGN KEY(staging_for) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_groups_id UNIQUE (id),
	CONSTRAINT uq_groups_score_key UNIQUE (score_key),
	CONSTRAINT uq_groups_watch_key UNIQUE (watch_key)
);
INSERT INTO "groups" VALUES(1,'ef6e7ed5-4421-48bb-87ef-fb5c5381610a','Made-up games','score-key-for-tests','watch-key-for-tests',2,'{"bid_scoring": "exact", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}',NULL,NULL);
CREATE TABLE log (
	game_pk INTEGER NOT NULL,
	number INTEGER NOT NULL,
	at DATETIME NOT NULL,
	change TEXT NOT NULL,
	round_number INTEGER,
	"before" JSON,
	"after" JSON,
	CONSTRAINT pk_log PRIMARY KEY (game_pk, number),
	CONSTRAINT fk_log_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(12,1,'2026-12-25 06:13:48.602821','rules',NULL,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}','{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "taken", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}');
INSERT INTO "log" VALUES(13,1,'2026-12-25 06:13:48.617085','round',1,'{"bids": [6, 3, 4, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}','{"bids": [6, 3, 5, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}');
INSERT INTO "log" VALUES(13,2,'2026-12-25 06:13:48.627717','adjustment',NULL,NULL,'{"id": "1c69c754-dc3c-4d86-9b48-10726f166ce0", "seat": 1, "points": 5, "reason": "Lifted", "after_round": 3}');
INSERT INTO "log" VALUES(13,3,'2026-12-25 06:13:48.634286','adjustment',NULL,NULL,'{"id": "7f1cd6a9-8f48-42f1-9c1b-8a164e91874f", "seat": 2, "points": -10, "reason": "=Renege", "after_round": 3}');
INSERT INTO "log" VALUES(13,4,'2026-12-25 06:13:48.642094','adjustment',NULL,NULL,'{"id": "ee0a6013-91a0-4165-8297-f1a869ab6df9", "seat": 2, "points": 2, "reason": "007", "after_round": 3}');
INSERT INTO "log" VALUES(13,5,'2026-12-25 06:13:48.652967','adjustment',NULL,'{"id": "1c69c754-dc3c-4d86-9b48-10726f166ce0", "seat": 1, "points": 5, "reason": "Lifted", "after_round": 3}',NULL);
INSERT INTO "log" VALUES(13,6,'2026-12-25 06:13:48.659997','round',3,'{"bids": [6, 3, 4, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}',NULL);
INSERT INTO "log" VALUES(13,7,'2026-12-25 06:13:48.666652','rules',NULL,'{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 10, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}','{"bid_scoring": "flat", "missed_zero": "overtricks", "kitty": "aside", "made": 20, "overtrick": 1, "missed": -10, "heart": -1, "ten_of_hearts": -10, "queen_of_spades": -13, "jack_of_diamonds": 10}');
INSERT INTO "log" VALUES(13,8,'2026-12-25 06:13:48.681906','seating',NULL,'{"seats": [{"key": 1, "player_id": "bb097e65-4865-41e2-be41-ea49627ed627", "name": "Ada"}, {"key": 2, "player_id": "cec8cd7c-d9bf-4342-a21d-29bf8afb5b14", "name": "Ben"}, {"key": 0, "player_id": "1643de11-26ac-463b-9621-30b3434b8f2a", "name": "Cleo"}, {"key": 3, "player_id": "b91d815b-b13d-4c48-b46b-b3d980e94468", "name": "Dev"}], "dealers": [1, 2, 0]}','{"seats": [{"key": 0, "player_id": "1643de11-26ac-463b-9621-30b3434b8f2a", "name": "Cleo"}, {"key": 1, "player_id": "bb097e65-4865-41e2-be41-ea49627ed627", "name": "Ada"}, {"key": 2, "player_id": "cec8cd7c-d9bf-4342-a21d-29bf8afb5b14", "name": "Ben"}, {"key": 3, "player_id": "6ce5c6a8-f8b5-4c3e-bc73-46debf780ec4", "name": "Esme"}], "dealers": [1, 2, 3]}');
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
	status TEXT NOT NULL,
	CONSTRAINT pk_players PRIMARY KEY (pk),
	CONSTRAINT fk_players_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE,
	CONSTRAINT uq_players_group_pk_id UNIQUE (group_pk, id),
	CONSTRAINT uq_players_group_pk_name_key UNIQUE (group_pk, name_key)
);
INSERT INTO "players" VALUES(1,1,'fbe14adf-420f-4a12-82b8-3f7ea214adbe','''=x','''=x','regular');
INSERT INTO "players" VALUES(2,1,'b8cf6d0a-8912-44da-a795-03107dcc5366','''Tis','''tis','regular');
INSERT INTO "players" VALUES(3,1,'f2cdf725-ef7b-4fbc-8141-0a7360e2e32a','-5','-5','regular');
INSERT INTO "players" VALUES(4,1,'781e2289-0e00-4ec0-b1ac-4f59b720615e','007','007','regular');
INSERT INTO "players" VALUES(5,1,'30f6d69d-1ba2-478e-8fb6-872e42335403','<b>&amp;','<b>&amp;','regular');
INSERT INTO "players" VALUES(6,1,'21acd9eb-885b-4247-9281-d629b97d9fb1','=1+1','=1+1','regular');
INSERT INTO "players" VALUES(7,1,'e6c46918-76a9-48c6-9bac-abd38d24be50','_x000D_','_x000d_','regular');
INSERT INTO "players" VALUES(8,1,'bb097e65-4865-41e2-be41-ea49627ed627','Ada','ada','regular');
INSERT INTO "players" VALUES(9,1,'cec8cd7c-d9bf-4342-a21d-29bf8afb5b14','Ben','ben','regular');
INSERT INTO "players" VALUES(10,1,'1643de11-26ac-463b-9621-30b3434b8f2a','Cleo','cleo','regular');
INSERT INTO "players" VALUES(11,1,'b91d815b-b13d-4c48-b46b-b3d980e94468','Dev','dev','regular');
INSERT INTO "players" VALUES(12,1,'6ce5c6a8-f8b5-4c3e-bc73-46debf780ec4','Esme','esme','regular');
INSERT INTO "players" VALUES(13,1,'63076561-8c5c-4423-9244-fcab1203049b','Gus','gus','guest');
INSERT INTO "players" VALUES(14,1,'1384c3f5-6a69-45da-b9c5-42f462792494','Hal','hal','retired');
INSERT INTO "players" VALUES(15,1,'7460e6f4-e979-4b32-948d-8fdd3427acca','Total','total','regular');
INSERT INTO "players" VALUES(16,1,'4d34b211-a974-429e-ae74-e39009451ade','TRUE','true','regular');
INSERT INTO "players" VALUES(17,1,'e5fc8209-11ed-4008-878d-eb47fbed15e0','x005F_','x005f_','regular');
INSERT INTO "players" VALUES(18,1,'9b6ba09d-e5bd-4f94-808c-036f18375083','Zoë "Z", Jr; 3rd','zoë "z", jr; 3rd','regular');
INSERT INTO "players" VALUES(19,1,'d8882444-bf80-4fc2-b4a2-1b47795e0c0a','李娜','李娜','regular');
CREATE TABLE rounds (
	game_pk INTEGER NOT NULL,
	number INTEGER NOT NULL,
	version INTEGER NOT NULL,
	dealer INTEGER NOT NULL,
	calls JSON,
	taken_back_version INTEGER NOT NULL,
	corrected BOOLEAN NOT NULL,
	CONSTRAINT pk_rounds PRIMARY KEY (game_pk, number),
	CONSTRAINT fk_rounds_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,1,0,'{"bids": [2, 2, 2, 0, 1, 1], "tricks": [2, 3, 2, 0, 1, 0], "hearts": [5, 4, 3, 0, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(2,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(2,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(3,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(3,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(4,1,1,4,'{"bids": [2, 2, 2, 0, 1, 1], "tricks": [2, 3, 2, 0, 1, 0], "hearts": [5, 4, 3, 0, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(5,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 1], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(6,1,1,0,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(7,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(7,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(10,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(10,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(10,3,1,2,'{"bids": [null, 3, 0, null], "tricks": null, "hearts": null, "queen_of_spades": null, "ten_of_hearts": null, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(11,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(11,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(11,3,1,2,'{"bids": [null, null, null, null], "tricks": null, "hearts": null, "queen_of_spades": null, "ten_of_hearts": null, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(12,1,1,0,'{"bids": [3, 3, 4, 0, 1], "tricks": [3, 4, 2, 0, 1], "hearts": [5, 4, 3, 0, 0], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": null}',0,0);
INSERT INTO "rounds" VALUES(13,1,1,1,'{"bids": [6, 3, 5, 0], "tricks": [3, 3, 5, 2], "hearts": [3, 5, 4, 1], "queen_of_spades": 2, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,1);
INSERT INTO "rounds" VALUES(13,2,1,2,'{"bids": [4, 3, 6, 0], "tricks": [5, 3, 5, 0], "hearts": [2, 0, 11, 0], "queen_of_spades": 1, "ten_of_hearts": 2, "jack_of_diamonds": 1}',0,0);
INSERT INTO "rounds" VALUES(14,1,1,0,'{"bids": [3, 4, 6, 0], "tricks": [3, 5, 3, 2], "hearts": [5, 4, 3, 1], "queen_of_spades": 1, "ten_of_hearts": 0, "jack_of_diamonds": 2}',0,0);
INSERT INTO "rounds" VALUES(14,2,1,1,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
INSERT INTO "rounds" VALUES(15,1,1,0,'{"bids": [3, 6, 4, 0], "tricks": [3, 5, 5, 0], "hearts": [0, 11, 2, 0], "queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 0}',0,0);
CREATE TABLE seats (
	game_pk INTEGER NOT NULL,
	"key" INTEGER NOT NULL,
	position INTEGER NOT NULL,
	player_pk INTEGER NOT NULL,
	CONSTRAINT pk_seats PRIMARY KEY (game_pk, "key"),
	CONSTRAINT fk_seats_game_pk FOREIGN KEY(game_pk) REFERENCES games (pk) ON DELETE CASCADE,
	CONSTRAINT fk_seats_player_pk FOREIGN KEY(player_pk) REFERENCES players (pk) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,0,18);
INSERT INTO "seats" VALUES(1,1,1,19);
INSERT INTO "seats" VALUES(1,2,2,17);
INSERT INTO "seats" VALUES(1,3,3,2);
INSERT INTO "seats" VALUES(1,4,4,5);
INSERT INTO "seats" VALUES(1,5,5,15);
INSERT INTO "seats" VALUES(2,0,0,8);
INSERT INTO "seats" VALUES(2,1,1,9);
INSERT INTO "seats" VALUES(2,2,2,10);
INSERT INTO "seats" VALUES(2,3,3,11);
INSERT INTO "seats" VALUES(3,0,0,8);
INSERT INTO "seats" VALUES(3,1,1,9);
INSERT INTO "seats" VALUES(3,2,2,10);
INSERT INTO "seats" VALUES(3,3,3,11);
INSERT INTO "seats" VALUES(4,0,0,6);
INSERT INTO "seats" VALUES(4,1,1,1);
INSERT INTO "seats" VALUES(4,2,2,3);
INSERT INTO "seats" VALUES(4,3,3,4);
INSERT INTO "seats" VALUES(4,4,4,16);
INSERT INTO "seats" VALUES(4,5,5,7);
INSERT INTO "seats" VALUES(5,0,0,8);
INSERT INTO "seats" VALUES(5,1,1,9);
INSERT INTO "seats" VALUES(5,2,2,10);
INSERT INTO "seats" VALUES(5,3,3,11);
INSERT INTO "seats" VALUES(6,0,0,8);
INSERT INTO "seats" VALUES(6,1,1,9);
INSERT INTO "seats" VALUES(6,2,2,10);
INSERT INTO "seats" VALUES(6,3,3,11);
INSERT INTO "seats" VALUES(7,0,0,8);
INSERT INTO "seats" VALUES(7,1,1,9);
INSERT INTO "seats" VALUES(7,2,2,10);
INSERT INTO "seats" VALUES(7,3,3,11);
INSERT INTO "seats" VALUES(8,0,0,8);
INSERT INTO "seats" VALUES(8,1,1,9);
INSERT INTO "seats" VALUES(8,2,2,10);
INSERT INTO "seats" VALUES(8,3,3,11);
INSERT INTO "seats" VALUES(9,0,0,8);
INSERT INTO "seats" VALUES(9,1,1,9);
INSERT INTO "seats" VALUES(9,2,2,10);
INSERT INTO "seats" VALUES(9,3,3,11);
INSERT INTO "seats" VALUES(10,0,0,8);
INSERT INTO "seats" VALUES(10,1,1,9);
INSERT INTO "seats" VALUES(10,2,2,10);
INSERT INTO "seats" VALUES(10,3,3,11);
INSERT INTO "seats" VALUES(11,0,0,8);
INSERT INTO "seats" VALUES(11,1,1,9);
INSERT INTO "seats" VALUES(11,2,2,10);
INSERT INTO "seats" VALUES(11,3,3,11);
INSERT INTO "seats" VALUES(12,0,0,8);
INSERT INTO "seats" VALUES(12,1,1,9);
INSERT INTO "seats" VALUES(12,2,2,10);
INSERT INTO "seats" VALUES(12,3,3,11);
INSERT INTO "seats" VALUES(12,4,4,12);
INSERT INTO "seats" VALUES(13,0,0,10);
INSERT INTO "seats" VALUES(13,1,1,8);
INSERT INTO "seats" VALUES(13,2,2,9);
INSERT INTO "seats" VALUES(13,3,3,12);
INSERT INTO "seats" VALUES(14,0,0,8);
INSERT INTO "seats" VALUES(14,1,1,9);
INSERT INTO "seats" VALUES(14,2,2,13);
INSERT INTO "seats" VALUES(14,3,3,14);
INSERT INTO "seats" VALUES(15,0,0,8);
INSERT INTO "seats" VALUES(15,1,1,9);
INSERT INTO "seats" VALUES(15,2,2,10);
INSERT INTO "seats" VALUES(15,3,3,11);
CREATE TABLE server (
	secret_key TEXT NOT NULL,
	CONSTRAINT pk_server PRIMARY KEY (secret_key)
);
INSERT INTO "server" VALUES('only-for-tests');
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
	date_order TEXT,
	state TEXT NOT NULL,
	news JSON NOT NULL,
	touched_at DATETIME NOT NULL,
	CONSTRAINT pk_uploads PRIMARY KEY (id),
	CONSTRAINT fk_uploads_group_pk FOREIGN KEY(group_pk) REFERENCES groups (pk) ON DELETE CASCADE
);
CREATE INDEX ix_games_group_pk_finished ON games (group_pk, finished);
CREATE INDEX ix_games_group_pk_played_on_started_at ON games (group_pk, played_on, started_at);
CREATE INDEX ix_games_group_pk_revision ON games (group_pk, revision);
CREATE INDEX ix_aliases_player_pk ON aliases (player_pk);
CREATE INDEX ix_seats_player_pk ON seats (player_pk);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',2);
COMMIT;
