BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'tivit','games','2027-01-04 21:12:10.495699+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'tivit','club','2027-01-04 21:12:10.496586+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'tivit','archive','2027-01-04 21:12:10.497321+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'tivit','outages','2027-01-04 21:12:10.497884+00:00');
CREATE TABLE accounts (
            id integer primary key autoincrement, person integer not null references people,
            channel text not null, address text not null, member integer, invited_to integer,
            paused text,
            communities json text, links_to integer, fruitless integer, muted_at real,
            unique (channel, address));
INSERT INTO "accounts" VALUES(1,1,'mail','ann@tivit.test',1,0,'','[]',0,0,1.80713233532345533376e+09);
INSERT INTO "accounts" VALUES(2,2,'mail','bob@tivit.test',1,1,'','[]',0,3,1.80713233537956357004e+09);
INSERT INTO "accounts" VALUES(3,3,'mail','arno@tivit.test',1,0,'','[]',0,0,1.8071323336085724831e+09);
INSERT INTO "accounts" VALUES(5,5,'mail','olga@tivit.test',1,0,'','[]',0,0,1.80713233538315987593e+09);
INSERT INTO "accounts" VALUES(6,6,'discord','1001',1,0,'','["2000"]',0,2,1.80713233461630678172e+09);
INSERT INTO "accounts" VALUES(7,7,'discord','1002',1,0,'','["2000"]',0,0,0.0);
INSERT INTO "accounts" VALUES(1000008,8,'mail','cy@tivit.test',0,1016,'','[]',0,0,0.0);
CREATE TABLE archive (
            id integer primary key, digest blob not null unique, game text not null,
            white integer references archive_names, black integer references archive_names,
            date text not null, decided integer not null, winner integer, trail blob not null);
CREATE TABLE archive_names (
            id integer primary key, name text not null, words text not null unique);
CREATE TABLE archive_records (
            id integer primary key references archive, start text not null,
            turns json text not null, tags json text not null, remarks json text not null);
CREATE TABLE entries (
            id integer primary key, tournament integer not null references tournaments,
            person integer not null references people, present integer, withdrawn integer,
            annulled integer,
            unique (tournament, person));
INSERT INTO "entries" VALUES(1,1,1,1,0,0);
INSERT INTO "entries" VALUES(2,1,2,1,1,1);
CREATE TABLE jobs (
            id integer primary key autoincrement, kind text not null,
            match integer not null references matches, edition integer not null,
            account integer, reply_to text, news json text);
INSERT INTO "jobs" VALUES(1,'move',1018,2,0,'','["Ann played `1. 32-28`\nWhite''s man moves from 32 to 28."]');
CREATE TABLE matches (
            id integer primary key autoincrement, terms json text not null, rules text not null,
            state text not null, challenger integer not null references people,
            white integer not null references people, black integer not null references people,
            current text not null, number integer not null, edition integer not null,
            secret text not null, salt text, salted_from integer, timer json text, wake real,
            offer text, offered_by integer, plans json text, venue json text,
            tournament integer, round integer, rated integer, rating_changes json text,
            started real, changed real, ended real, winner integer, reason text);
INSERT INTO "matches" VALUES(1,'{"game":"draughts","pace":null,"side":0}','draughts/1','void',1,1,2,'W:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,23',3,3,'86d2c96e760e819b85c924c3597164c4a6058a00581a22b22de50472433d2e44','f2a2c9eaf2db82d8b2baf9c3b0959440',1,'{"left":[-8035200.325477123,0.0],"used":[8035200.325477123,0.0],"since":null,"allowed":0.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.79909713079693102831e+09,1.79909713092546772955e+09,1.8071323312677860259e+09,NULL,'nobody moved for 90 days');
INSERT INTO "matches" VALUES(2,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','finished',1,1,2,'W:W29,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25',3,3,'47ca738eb48c14ec53676da43f9e9919878d972f9a451da1305317feed6740b9','65f020a838e96c18cde99f8566f956b7',1,'{"left":[-86399.82243680954,604800.0],"used":[691199.8224368095,0.0],"since":null,"allowed":604800.0,"warnings":2}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[[-79.38488125369395,-7.923657525607666],[79.38488125369395,-7.923657525607666]]',1.79909713104483413694e+09,1.799097131162548542e+09,1.79978833122302103045e+09,1,'White ran out of time');
INSERT INTO "matches" VALUES(3,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0,"start":"W:W28:B23"}','draughts/1','finished',1,1,2,'B:W19:B',2,2,'fc8d5c7d438a96bb86399207685d2578acfb210bd6c8fb4e3cd910b4a24a2ad9','832e7fc46f3203a30aa1797ccfda93cb',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,0,'[]',1.8071323313676674366e+09,1.80713233141200923913e+09,1.80713233141200923913e+09,0,'Black has no pieces left');
INSERT INTO "matches" VALUES(4,'{"game":"chebache","pace":{"per_move":604800.0,"bank":0.0},"side":0}','chebache/1','finished',1,1,2,'B:W4K@S,2@2,2@4,1@7,1@10,1@14,1@15:B4K@S,2@2,2@8,1@10,2@16,1@F',4,4,'870461db595d0bd237b363f437aadce2a7dc3ef0b7a191bd18323383e8ca23cf','f3f72403ca6ba3caee9a78b47aba0de4',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[[79.38488125369395,-7.923657525607666],[-79.38488125369395,-7.923657525607666]]',1.80713233161146330837e+09,1.80713233181534934038e+09,1.807132331867758274e+09,0,'Black resigned');
INSERT INTO "matches" VALUES(5,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','void',1,1,2,'B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',2,2,'db33ba0340aa0fc184226ec16a81fc47031de33f76b4c5444e72071c3e0c1bcc','6321494c5efc3cf7e3aec98a9de8b986',1,'{"left":[604800.0,604800.0],"used":[0.013271570205688477,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.8071323319733855724e+09,1.8071323320163133144e+09,1.80713233206593060489e+09,NULL,'Black called the game off');
INSERT INTO "matches" VALUES(6,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','finished',1,1,2,'W:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24',3,5,'e8555405951cb239f5c49204cd75b66554847e25bb200b09e99905b88891bbf5','980f199116c47b028c6ad5e5f8228f00',1,'{"left":[604800.0,604800.0],"used":[0.0,0.07207608222961426],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,0,'[]',1.80713233216443181035e+09,1.8071323323913087845e+09,1.80713233247674107551e+09,NULL,'the players agreed a draw');
INSERT INTO "matches" VALUES(7,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','finished',1,1,2,'W:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,22',3,7,'2f5585e5bfd1d56ecc9966977ec2b131edb20a7ea38bbb1a29bf1df04b317caa','ed0363e8e9eabd103507a3199522efc1',1,'{"left":[777599.6865906715,734400.0],"used":[0.31340932846069336,0.0],"since":null,"allowed":777599.6865906715,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[[-60.82206142209043,-7.182358218250272],[60.82206142209043,-7.182358218250272]]',1.80713233256550216679e+09,1.80713233319198250765e+09,1.80713233339783453934e+09,1,'an arbiter decided the game');
INSERT INTO "matches" VALUES(8,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','void',1,1,2,'W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24',3,3,'2b0fd4e9a6d13d51d9ae45f88d6cf899609544f8fb1bb3749e3d821c001e0440','d8c3cf7519b4f9eaebb907b03114cdb3',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.80713233349167037011e+09,1.80713233356879806514e+09,1.80713233362848877897e+09,NULL,'an arbiter decided the game');
INSERT INTO "matches" VALUES(9,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','finished',4,4,2,'W:W30,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21',3,3,'da3090173ebebe3e331b5c38763b37050b59eace6c02673e65a3da66a10e8412','d84a364e6ff45796560ba91678a635b8',1,'{"left":[604799.9519965649,604800.0],"used":[0.048003435134887695,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[[-66.67294930453613,-8.255832953649104],[58.871557986339894,-6.360429244824303]]',1.80713233372620892518e+09,1.80713233380578827853e+09,1.80713233386971449858e+09,1,'White left the club');
INSERT INTO "matches" VALUES(10,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0,"public":true}','draughts/1','void',1,1,2,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',1,1,'1e047da54c75c1ee78cbab6a4e95eff97b1413928859d704654ff40fa27913b1','',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":null,"allowed":604800.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,1,1,0,'[]',1.80713233401120305062e+09,1.80713233401120305062e+09,1.80713233423933410642e+09,NULL,'Black withdrew from the tournament');
INSERT INTO "matches" VALUES(11,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0}}','draughts/1','void',1,1,2,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',1,0,'00777ba5e4212f382da9560c2135eeeb0b315112b7b360c34a3afe82479f31a5','',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":null,"allowed":0.0,"warnings":0}',NULL,'',NULL,'[[],[]]',NULL,0,0,1,'[]',NULL,1.80713233433038854593e+09,1.80713233436274504657e+09,NULL,'');
INSERT INTO "matches" VALUES(12,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','running',6,6,7,'W:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,22',3,1004,'6b7b57d9adb3648dfc1d225ff026492aad4287b35cd286b3dee585bcedb6fb76','b8adddb473c90ecf4334b7d3242f7828',1,'{"left":[604799.9927048683,604800.0],"used":[0.011019706726074219,0.001626729965209961],"since":1807132334.4897172,"allowed":604799.9927048683,"warnings":0}',1.80761617448388123511e+09,'draw',1,'[[],[]]','{"channel":"discord","community":"2000","room":"3000"}',0,0,1,'[]',1.80713233439452242851e+09,1.80713233444387817378e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1013,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','running',1,1,2,'B:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',2,2,'f461b1e979ab6e1587c89df584dc8df999c59d23805c1ff8ea0698c6fd54ed9d','0dcdffc47405cd512bfe4b978d4fb729',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":1807132334.7503197,"allowed":604800.0,"warnings":0}',1.80761617475031971941e+09,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.80713233469287276261e+09,1.80713233473388195033e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1014,'{"game":"chebache","pace":{"per_move":604800.0,"bank":0.0},"side":0}','chebache/1','running',1,1,2,'W:W4@S,1K@2,1@3,2@8,1@11,1@12,2@16:B4K@S,1@2,2@6,1@8,2@10,2@16',3,3,'052a17a99848a44b7e8a1547aa1b8b3ffa47fc600e44e4bf8324338f05bb0601','89776c0a35acc245ab223561e5d18c08',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":1807132334.9970284,"allowed":604800.0,"warnings":0}',1.80761617499702835088e+09,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.80713233483298492433e+09,1.80713233497266554834e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1015,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','running',1,1,2,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',1,1,'33171d6293326f344155b74851f780cfcf02af1befb56de78a89bbce92bc2e06','dfcee300d5c95cbaeba20db5a49269f9',1,'{"left":[604800.0,604800.0],"used":[0.0,0.0],"since":1807132335.1287677,"allowed":604800.0,"warnings":0}',1.80761617512876772879e+09,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.807132335113776207e+09,1.807132335113776207e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1016,'{"game":"draughts","pace":{"per_move":604800,"bank":0},"side":0}','draughts/1','offered',1,1,8,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',1,0,'d751074e83420f8a3b423f6646a2e056fa6878c8c3922bbb9c25f4ae94414892','',1,'{"left":[604800,604800],"used":[0,0],"since":null,"allowed":0,"warnings":0}',1.80834193519833850861e+09,'',NULL,'[[],[]]',NULL,0,0,1,'[]',NULL,1.80713233519833850861e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1017,'{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0},"side":0}','draughts/1','running',1,1,2,'B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',2,2,'a726d0992eeba7d526605484c9f3b168e076feefa01ca0be2f174eb61ecfd2fc','d306b365bb0fdc43d8f739d3b30253de',1,'{"left":[604800.0,604800.0],"used":[0.07752418518066406,0.0],"since":null,"allowed":604800.0,"warnings":0}',1.81490833537422466279e+09,'',NULL,'[[],[]]',NULL,0,0,1,'[]',1.80713233528314709663e+09,1.80713233537422466278e+09,NULL,NULL,'');
INSERT INTO "matches" VALUES(1018,'{"game":"draughts","pace":null,"side":0}','draughts/1','running',1,1,9,'B:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20',2,2,'a255dcbb6fad12b30160dde5aec0adf72f9eafbfb3c85711aab8217e0f8cd5fc','879cc67a846b570c4241f1880f79e6ed',2,'{"left":[-0.024959325790405273,0.0],"used":[0.024959325790405273,0.0],"since":null,"allowed":0.0,"warnings":0}',1.8149083353821518421e+09,'',NULL,'[[],[]]',NULL,0,0,0,'[]',1.80713233534394168856e+09,1.80713233538215184209e+09,NULL,NULL,'');
CREATE TABLE outages (
            id integer primary key, channel text not null, since real not null,
            until real not null);
CREATE TABLE outbox (
            id integer primary key autoincrement, key text not null, channel text not null,
            readers json text, called json text, recipient integer, venue json text,
            reply_to text, notice json text not null, at real not null, due real,
            attempts integer, error text);
INSERT INTO "outbox" VALUES(204,'52998df75b2e14a6774a','mail','{"1":"ann@tivit.test"}','[]',1,NULL,'','{"subject":"Game 1017: International draughts, Ann and Bob","paragraphs":["Ann played `1. 33-28`\nWhite''s man moves from 33 to 28.","Bob (Black) is to move."],"board":{"game":"draughts","position":"B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","viewer":0,"before":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","turn":"33-28","names":["Ann","Bob"]},"facts":[["Position","B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"],["Deadline","Wed 14 Apr 2027, 21:12 UTC"]],"listing":"1. 33-28","regarding":{"match":1017,"edition":2}}',1.80713233537422466278e+09,1.80713233537422466278e+09,0,'');
INSERT INTO "outbox" VALUES(205,'976732a1c09851053168','mail','{"2":"bob@tivit.test"}','[]',2,NULL,'','{"subject":"Game 1017: International draughts, Ann and Bob","paragraphs":["Ann played `1. 33-28`\nWhite''s man moves from 33 to 28.","Your turn, as Black.","Reply with your move, such as `16-21`. `moves` shows what you can do, and `learn draughts` teaches the game in five minutes."],"board":{"game":"draughts","position":"B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","viewer":1,"before":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","turn":"33-28","names":["Ann","Bob"]},"facts":[["Position","B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"],["Deadline","Wed 14 Apr 2027, 21:12 UTC"]],"actions":[{"label":"Make a move","command":"try"},{"label":"Show my moves","command":"moves"},{"label":"16-21","command":"16-21","listed":true},{"label":"17-21","command":"17-21","listed":true},{"label":"17-22","command":"17-22","listed":true},{"label":"18-22","command":"18-22","listed":true},{"label":"18-23","command":"18-23","listed":true},{"label":"19-23","command":"19-23","listed":true},{"label":"19-24","command":"19-24","listed":true},{"label":"20-24","command":"20-24","listed":true},{"label":"20-25","command":"20-25","listed":true}],"listing":"1. 33-28","regarding":{"match":1017,"edition":2}}',1.80713233537422466278e+09,1.80713233537422466278e+09,0,'');
INSERT INTO "outbox" VALUES(206,'1517a6b81f5117a1f527','mail','{"2":"bob@tivit.test"}','[]',2,NULL,'','{"subject":"Game 7: International draughts, Ann and Bob","paragraphs":["Here is the record of game 7."],"listing":"[Event \"Correspondence game\"]\n[Site \"Tivit\"]\n[Date \"2027.04.07\"]\n[Round \"-\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"0-2\"]\n[GameId \"7\"]\n[GameCode \"6d4085388b36310f\"]\n[WhiteTimeUsed \"0 minutes\"]\n[BlackTimeUsed \"0 minutes\"]\n[EndDate \"2027.04.07\"]\n[Termination \"an arbiter decided the game\"]\n[Adjudicated \"1\"]\n[GameType \"20\"]\n[Rules \"draughts/1\"]\n\n1. 33-28 18-22\n{2027.04.07: Arbiter Arno gave White 2 days more: illness: flu.}\n{2027.04.07: Arbiter Arno gave Black 1 day 12 hours more.}\n{2027.04.07: Arbiter Arno took back 34-30, 22x33: a misread move.}\n{2027.04.07: Arbiter Arno ruled the game void.}\n{2027.04.07: Arbiter Arno let the game go on.}\n{2027.04.07: Arbiter Arno ruled the game drawn.}\n{2027.04.07: Arbiter Arno ruled the game won by White.}\n{2027.04.07: Arbiter Arno ruled the game won by Black: use of an engine.}\n*\n","files":[{"name":"game-7.pdn","text":"[Event \"Correspondence game\"]\n[Site \"Tivit\"]\n[Date \"2027.04.07\"]\n[Round \"-\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"0-2\"]\n[GameId \"7\"]\n[GameCode \"6d4085388b36310f\"]\n[WhiteTimeUsed \"0 minutes\"]\n[BlackTimeUsed \"0 minutes\"]\n[EndDate \"2027.04.07\"]\n[Termination \"an arbiter decided the game\"]\n[Adjudicated \"1\"]\n[GameType \"20\"]\n[Rules \"draughts/1\"]\n\n1. 33-28 18-22\n{2027.04.07: Arbiter Arno gave White 2 days more: illness: flu.}\n{2027.04.07: Arbiter Arno gave Black 1 day 12 hours more.}\n{2027.04.07: Arbiter Arno took back 34-30, 22x33: a misread move.}\n{2027.04.07: Arbiter Arno ruled the game void.}\n{2027.04.07: Arbiter Arno let the game go on.}\n{2027.04.07: Arbiter Arno ruled the game drawn.}\n{2027.04.07: Arbiter Arno ruled the game won by White.}\n{2027.04.07: Arbiter Arno ruled the game won by Black: use of an engine.}\n*\n"}],"regarding":{"match":7,"edition":7},"private":true}',1.80713233537694263454e+09,1.80713233537694263454e+09,0,'');
INSERT INTO "outbox" VALUES(207,'274b3ca2af3063c7e6ef','mail','{"2":"bob@tivit.test"}','[]',2,NULL,'','{"subject":"Game 4: Chebache, Ann and Bob","paragraphs":["Here is the record of game 4."],"files":[{"name":"game-4.pdf","text":"[Event \"Correspondence game\"]\n[Site \"Tivit\"]\n[Date \"2027.04.07\"]\n[Round \"-\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n[GameId \"4\"]\n[GameCode \"afe13382bc52319d\"]\n[WhiteTimeUsed \"0 minutes\"]\n[BlackTimeUsed \"0 minutes\"]\n[EndDate \"2027.04.07\"]\n[Termination \"Black resigned\"]\n[DiceHash \"5e45b8e830fa7ab8d5237cd2fc3e5ecd6b74d2fa96a25a536d904c506be42b9b\"]\n[DiceSalt \"f3f72403ca6ba3caee9a78b47aba0de4\"]\n[DiceSecret \"870461db595d0bd237b363f437aadce2a7dc3ef0b7a191bd18323383e8ca23cf\"]\n[Game \"chebache\"]\n[Rules \"chebache/1\"]\n\n1W: [6 1]; 8\\7, 10\\4\n2B: [6 2]; 10/12, 12/F\n3W: [4 1]; 16\\15, 8\\4; 16^14\n*\n"}],"regarding":{"match":4,"edition":4},"private":true}',1.80713233537832832333e+09,1.80713233537832832333e+09,0,'');
INSERT INTO "outbox" VALUES(208,'ec99b6650a3250c82f45','mail','{"2":"bob@tivit.test"}','[]',2,NULL,'','{"subject":"Your data","paragraphs":["This is all that I hold about you."],"files":[{"name":"your-data.json","text":"{\n  \"person\": {\n    \"id\": 2,\n    \"name\": \"Bob\",\n    \"likeness\": \"bob\",\n    \"home\": 2,\n    \"level\": \"\",\n    \"zone\": \"UTC\",\n    \"plays_forced\": false,\n    \"away_until\": 0.0,\n    \"leave_taken\": {},\n    \"blocked\": [],\n    \"course\": \"\",\n    \"lesson\": 0\n  },\n  \"accounts\": [\n    {\n      \"id\": 2,\n      \"person\": 2,\n      \"channel\": \"mail\",\n      \"address\": \"bob@tivit.test\",\n      \"member\": true,\n      \"invited_to\": 1,\n      \"paused\": \"\",\n      \"communities\": [],\n      \"links_to\": 0,\n      \"fruitless\": 2,\n      \"muted_at\": 1807132335.3783283\n    }\n  ],\n  \"ratings\": [\n    {\n      \"id\": 4,\n      \"person\": 2,\n      \"game\": \"chebache\",\n      \"mean\": 1420.615118746306,\n      \"deviation\": 242.07634247439233,\n      \"games\": 1\n    },\n    {\n      \"id\": 2,\n      \"person\": 2,\n      \"game\": \"draughts\",\n      \"mean\": 1699.0785006621243,\n      \"deviation\": 228.53355501131776,\n      \"games\": 3\n    }\n  ],\n  \"tournaments\": [\n    {\n      \"id\": 2,\n      \"tournament\": 1,\n      \"person\": 2,\n      \"present\": true,\n      \"withdrawn\": true,\n      \"annulled\": true\n    }\n  ],\n  \"open challenges\": [],\n  \"prepared answers\": {},\n  \"games\": [\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"1017\\\"]\\n[GameCode \\\"3e235eeea7341f20\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 33-28\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"1015\\\"]\\n[GameCode \\\"dad7283df339674b\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"1014\\\"]\\n[GameCode \\\"258890d01234fe9e\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[DiceHash \\\"c52038ac36a0ab3b47a24fbdc0c9e0852fe4bfdb3ae6bb20f68e9ea4cb62b3c1\\\"]\\n[DiceSalt \\\"89776c0a35acc245ab223561e5d18c08\\\"]\\n[Game \\\"chebache\\\"]\\n[Rules \\\"chebache/1\\\"]\\n\\n1W: [1 1]; K(S/1), 2/3, K(1/2), 10/11; 10^12\\n2B: [4 2]; 8\\\\6, 2/6\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"1013\\\"]\\n[GameCode \\\"3a550e42ed02922e\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 32-28\\n*\\n\",\n    \"[Event \\\"Duel\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"1\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"10\\\"]\\n[GameCode \\\"3294c7651f9a0534\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"Black withdrew from the tournament\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Former player 4\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"0-2\\\"]\\n[GameId \\\"9\\\"]\\n[GameCode \\\"5a44fcfe0481c503\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"White left the club\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 34-30 16-21\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"8\\\"]\\n[GameCode \\\"ca6b70e37c34b352\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"an arbiter decided the game\\\"]\\n[Adjudicated \\\"1\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 31-26 19-24\\n{2027.04.07: Arbiter Arno ruled the game void.}\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"0-2\\\"]\\n[GameId \\\"7\\\"]\\n[GameCode \\\"6d4085388b36310f\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"an arbiter decided the game\\\"]\\n[Adjudicated \\\"1\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 33-28 18-22\\n{2027.04.07: Arbiter Arno gave White 2 days more: illness: flu.}\\n{2027.04.07: Arbiter Arno gave Black 1 day 12 hours more.}\\n{2027.04.07: Arbiter Arno took back 34-30, 22x33: a misread move.}\\n{2027.04.07: Arbiter Arno ruled the game void.}\\n{2027.04.07: Arbiter Arno let the game go on.}\\n{2027.04.07: Arbiter Arno ruled the game drawn.}\\n{2027.04.07: Arbiter Arno ruled the game won by White.}\\n{2027.04.07: Arbiter Arno ruled the game won by Black: use of an engine.}\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"1-1\\\"]\\n[GameId \\\"6\\\"]\\n[GameCode \\\"c883162470e28fb0\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"the players agreed a draw\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 31-27 19-24\\n{2027.04.07: Taken back by agreement: 34-29. The game is unrated.}\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"5\\\"]\\n[GameCode \\\"0d97884d459a5669\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"Black called the game off\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 31-26\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"1-0\\\"]\\n[GameId \\\"4\\\"]\\n[GameCode \\\"afe13382bc52319d\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"Black resigned\\\"]\\n[DiceHash \\\"5e45b8e830fa7ab8d5237cd2fc3e5ecd6b74d2fa96a25a536d904c506be42b9b\\\"]\\n[DiceSalt \\\"f3f72403ca6ba3caee9a78b47aba0de4\\\"]\\n[DiceSecret \\\"870461db595d0bd237b363f437aadce2a7dc3ef0b7a191bd18323383e8ca23cf\\\"]\\n[Game \\\"chebache\\\"]\\n[Rules \\\"chebache/1\\\"]\\n\\n1W: [6 1]; 8\\\\7, 10\\\\4\\n2B: [6 2]; 10/12, 12/F\\n3W: [4 1]; 16\\\\15, 8\\\\4; 16^14\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.04.07\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"2-0\\\"]\\n[GameId \\\"3\\\"]\\n[GameCode \\\"534a683714913e5f\\\"]\\n[WhiteTimeUsed \\\"0 minutes\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"Black has no pieces left\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n[FEN \\\"W:W28:B23\\\"]\\n\\n1. 28x19\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.01.04\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"0-2\\\"]\\n[GameId \\\"2\\\"]\\n[GameCode \\\"8d6a6fe6bd32cfc9\\\"]\\n[WhiteTimeUsed \\\"8 days\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.01.12\\\"]\\n[Termination \\\"White ran out of time\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 33-29 20-25\\n*\\n\",\n    \"[Event \\\"Correspondence game\\\"]\\n[Site \\\"Tivit\\\"]\\n[Date \\\"2027.01.04\\\"]\\n[Round \\\"-\\\"]\\n[White \\\"Ann\\\"]\\n[Black \\\"Bob\\\"]\\n[Result \\\"*\\\"]\\n[GameId \\\"1\\\"]\\n[GameCode \\\"ff8ef3b4cdcceb47\\\"]\\n[WhiteTimeUsed \\\"93 days\\\"]\\n[BlackTimeUsed \\\"0 minutes\\\"]\\n[EndDate \\\"2027.04.07\\\"]\\n[Termination \\\"nobody moved for 90 days\\\"]\\n[GameType \\\"20\\\"]\\n[Rules \\\"draughts/1\\\"]\\n\\n1. 31-27 18-23\\n*\\n\"\n  ]\n}"}],"private":true}',1.80713233537956357004e+09,1.80713233537956357004e+09,0,'');
INSERT INTO "outbox" VALUES(209,'3606a5d8224f9b2d7ac4','mail','{"5":"olga@tivit.test"}','[]',5,NULL,'','{"subject":"Learning International draughts","paragraphs":["Lesson 1 of 5: The numbers\nThe dark squares are numbered 1 to 50 from Black''s side, and you are White. A man steps one square diagonally forward, and you type the square that it leaves and the one that it reaches, like `35-30`.","Move the man on 32 forward and to the right.","Reply with your move. `learn show` gives the answer, `learn skip` goes on, and `learn stop` ends."],"board":{"game":"draughts","position":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","viewer":0},"actions":[{"label":"White''s man moves from 31 to 26.","command":"learn draughts 1 try 31-26","listed":true},{"label":"White''s man moves from 31 to 27.","command":"learn draughts 1 try 31-27","listed":true},{"label":"White''s man moves from 32 to 27.","command":"learn draughts 1 try 32-27","listed":true},{"label":"White''s man moves from 32 to 28.","command":"learn draughts 1 try 32-28","listed":true},{"label":"White''s man moves from 33 to 28.","command":"learn draughts 1 try 33-28","listed":true},{"label":"White''s man moves from 33 to 29.","command":"learn draughts 1 try 33-29","listed":true},{"label":"White''s man moves from 34 to 29.","command":"learn draughts 1 try 34-29","listed":true},{"label":"White''s man moves from 34 to 30.","command":"learn draughts 1 try 34-30","listed":true},{"label":"White''s man moves from 35 to 30.","command":"learn draughts 1 try 35-30","listed":true},{"label":"Show the answer","command":"learn draughts 1 show"},{"label":"Skip","command":"learn draughts 1 skip"},{"label":"Stop","command":"learn stop"}],"regarding":{"lesson":1},"private":true,"passing":true}',1.80713233538315987593e+09,1.80713233538315987593e+09,0,'');
INSERT INTO "outbox" VALUES(210,'3f2fcb120732b9d0adc6','mail','{"5":"olga@tivit.test"}','[]',5,NULL,'','{"subject":"Tournament 102: Cup","paragraphs":["Cup is open: a round robin of International draughts, 7 days a move, with 0 players. Players enter with `join 102`. The organiser can start it with `begin 102`."],"actions":[{"label":"Join","command":"join 102"}]}',1.80713233538475799557e+09,1.80713233538475799557e+09,0,'');
CREATE TABLE pending (
            id integer primary key autoincrement,
            account integer not null references accounts on delete cascade,
            text text not null, regarding json text, at real not null);
INSERT INTO "pending" VALUES(1000028,1,'31-27','{"match":1015,"edition":1}',1.80713233515676164626e+09);
CREATE TABLE people (
            id integer primary key autoincrement, name text not null,
            likeness text not null unique, home integer, level text, zone text,
            plays_forced integer, away_until real, leave_taken json text, blocked json text,
            course text, lesson integer);
INSERT INTO "people" VALUES(1,'Ann','ann',1,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(2,'Bob','bob',2,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(3,'Arno','amo',3,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(4,'Former player 4','formerplayer4',0,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(5,'Olga','olga',5,'','UTC',0,0.0,'{}','[]','draughts',1);
INSERT INTO "people" VALUES(6,'Dee','dee',6,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(7,'Eli','ell',7,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(8,'cy','cy',1000008,'','UTC',0,0.0,'{}','[]','',0);
INSERT INTO "people" VALUES(9,'Computer (easy)','computereasy',0,'easy','UTC',0,0.0,'{}','[]','',0);
CREATE TABLE ratings (
            id integer primary key, person integer not null references people,
            game text not null, mean real not null, deviation real not null,
            games integer not null, unique (person, game));
INSERT INTO "ratings" VALUES(1,1,'draughts',1.35979305732421562429e+03,2.34893984256142061904e+02,2);
INSERT INTO "ratings" VALUES(2,2,'draughts',1.69907850066212427007e+03,2.28533555011317758955e+02,3);
INSERT INTO "ratings" VALUES(3,1,'chebache',1.57938488125369394772e+03,2.42076342474392333767e+02,1);
INSERT INTO "ratings" VALUES(4,2,'chebache',1.42061511874630605227e+03,2.42076342474392333767e+02,1);
CREATE TABLE remarks (
            id integer primary key, match integer not null references matches,
            after integer not null, text text not null);
INSERT INTO "remarks" VALUES(1,6,2,'2027.04.07: Taken back by agreement: 34-29. The game is unrated.');
INSERT INTO "remarks" VALUES(2,7,2,'2027.04.07: Arbiter `3` gave White 2 days more: illness: flu.');
INSERT INTO "remarks" VALUES(3,7,2,'2027.04.07: Arbiter `3` gave Black 1 day 12 hours more.');
INSERT INTO "remarks" VALUES(4,7,2,'2027.04.07: Arbiter `3` took back 34-30, 22x33: a misread move.');
INSERT INTO "remarks" VALUES(5,7,2,'2027.04.07: Arbiter `3` ruled the game void.');
INSERT INTO "remarks" VALUES(6,7,2,'2027.04.07: Arbiter `3` let the game go on.');
INSERT INTO "remarks" VALUES(7,7,2,'2027.04.07: Arbiter `3` ruled the game drawn.');
INSERT INTO "remarks" VALUES(8,7,2,'2027.04.07: Arbiter `3` ruled the game won by White.');
INSERT INTO "remarks" VALUES(9,7,2,'2027.04.07: Arbiter `3` ruled the game won by Black: use of an engine.');
INSERT INTO "remarks" VALUES(10,8,2,'2027.04.07: Arbiter `3` ruled the game void.');
INSERT INTO "remarks" VALUES(11,12,2,'2027.04.07: The game was put back to a backup of 2027-04-07 21:12 UTC. Any later moves are undone.');
CREATE TABLE seeks (
            id integer primary key, person integer not null references people,
            terms json text not null, venue json text, at real not null);
CREATE TABLE seen (digest blob primary key) without rowid;
INSERT INTO "seen" VALUES(X'02DD8113F5FC00BBAA3AE640EA7EEC19');
INSERT INTO "seen" VALUES(X'03AF055590F3546B90BEAE0B802831F1');
INSERT INTO "seen" VALUES(X'07A0EE84EF8DE5CD579D245014F88883');
INSERT INTO "seen" VALUES(X'1195A23C18D5016E859A60181758E40A');
INSERT INTO "seen" VALUES(X'122FD2830C10D3833BD439D091B01EAD');
INSERT INTO "seen" VALUES(X'176AFDA6FF5135857563F1B094778A23');
INSERT INTO "seen" VALUES(X'1B22F20DB8CB66BB6C200EF7785A14CB');
INSERT INTO "seen" VALUES(X'1C5EE2D3F01529FD561C9995FC8B20A8');
INSERT INTO "seen" VALUES(X'1EF54FE627210B7CE9FDF597E66EECCE');
INSERT INTO "seen" VALUES(X'1FBA6660873C10698764C2D0174156D4');
INSERT INTO "seen" VALUES(X'20C2D7B1418DC214638087590BEDEF88');
INSERT INTO "seen" VALUES(X'22599F8AAAB062BC09E2FEA433973F3F');
INSERT INTO "seen" VALUES(X'24B88EF3CF2B1416FA3FC4376C3E6148');
INSERT INTO "seen" VALUES(X'25E731CFD86D2FC7547E600CC3926DD9');
INSERT INTO "seen" VALUES(X'2B979DE788095546B766DAFE688A8563');
INSERT INTO "seen" VALUES(X'2DF8787AE205E039807CBD3C3258E8A8');
INSERT INTO "seen" VALUES(X'2E52CDFEE9BA6FD9E32ED577D8A9EDE1');
INSERT INTO "seen" VALUES(X'3095728622F6E855A1A826A328A6CF41');
INSERT INTO "seen" VALUES(X'30B5EAB31D52FB73B8570C574917DA49');
INSERT INTO "seen" VALUES(X'33D70FB1A82C8DBD724CE6643FA58C25');
INSERT INTO "seen" VALUES(X'340CED6DA0876D7CE55A83082DA4C8BE');
INSERT INTO "seen" VALUES(X'343C5D31DB4A04E1874E74C788309100');
INSERT INTO "seen" VALUES(X'35FD2F02873385B9C9A7CB1931F1390A');
INSERT INTO "seen" VALUES(X'38A37C97448054ACD4BA0BA97E8092B3');
INSERT INTO "seen" VALUES(X'3A1C320B69BC277FB737E2FCDBE925D6');
INSERT INTO "seen" VALUES(X'3B7CA5737093A187479B16D451C66DC9');
INSERT INTO "seen" VALUES(X'3C2C9C4DCA6A01FA3C080CE8D0ECCEE7');
INSERT INTO "seen" VALUES(X'3FE0107DC5B2BE6DFF245980B51494B1');
INSERT INTO "seen" VALUES(X'41ECAEE92AC9A635826E7C6A1D0EA26A');
INSERT INTO "seen" VALUES(X'430104BE1E0B746995F09934F1C2B6E8');
INSERT INTO "seen" VALUES(X'4324E415D3B5DE62020F9125185E4C8A');
INSERT INTO "seen" VALUES(X'472BFA8C1253B0DD0841129CF6407A33');
INSERT INTO "seen" VALUES(X'4975A6A88949C2BB785B79F508E03645');
INSERT INTO "seen" VALUES(X'4A8930177BCF48BB969D2108DEDD1648');
INSERT INTO "seen" VALUES(X'4D0410A43E588AFB2B9F58BE5D01FBD1');
INSERT INTO "seen" VALUES(X'4D85E0AB180379724D557FAD37BF5510');
INSERT INTO "seen" VALUES(X'4E4A267A7E2555646B2F17DA90141EBE');
INSERT INTO "seen" VALUES(X'4EA1B872397FAADC25A8A3BB4284BDFD');
INSERT INTO "seen" VALUES(X'4F7729AA73EA5D5A460EFFEC90D9573D');
INSERT INTO "seen" VALUES(X'503737E4E6AA82C552C3227D43526F19');
INSERT INTO "seen" VALUES(X'506F98F8415CB3ABA9C2C52D3F99F4C8');
INSERT INTO "seen" VALUES(X'56D5BC822A9046BFF6D96E759441B7DE');
INSERT INTO "seen" VALUES(X'571B8ACF79335AB4715FC0D7DCF2A738');
INSERT INTO "seen" VALUES(X'5830B0A0DDE7C49D821A6D48EF059A10');
INSERT INTO "seen" VALUES(X'5AD83C08CC3CE1DAE8428D1D75EECD3A');
INSERT INTO "seen" VALUES(X'5C603FADF27BF96D83901123A8CC34DF');
INSERT INTO "seen" VALUES(X'5F7C2376108C2756BBB61DE936DC0BDD');
INSERT INTO "seen" VALUES(X'6063A25E0AC6540AE00B25E9CCB5D2EF');
INSERT INTO "seen" VALUES(X'60B6A9D5CEC32BF85BDF17C55B65E1E7');
INSERT INTO "seen" VALUES(X'60C375CC13279353363464AFA21B0344');
INSERT INTO "seen" VALUES(X'64483673019036FB1C89D041617CD755');
INSERT INTO "seen" VALUES(X'64EE485EC34B366B7E638BB47D5AE703');
INSERT INTO "seen" VALUES(X'64FE72AC8E46B8FB6BC9F30CCB0DCAE4');
INSERT INTO "seen" VALUES(X'6BDE6078CE0ACC37A8B38C31C26437B4');
INSERT INTO "seen" VALUES(X'6CF697B16C683F115ABF29300A958B32');
INSERT INTO "seen" VALUES(X'6DA90A979C1F7E900D869C2BB9163EA1');
INSERT INTO "seen" VALUES(X'6EE21093EAC3323C501432BC90F0BB42');
INSERT INTO "seen" VALUES(X'7330BEBE0BBA035CCC777567A67461F3');
INSERT INTO "seen" VALUES(X'75A569FF66E99F2FD6327ADD17B3AB8C');
INSERT INTO "seen" VALUES(X'769C3CB6DF3DF79B1746B4D0735F9763');
INSERT INTO "seen" VALUES(X'76E38DEDD2287C4E09DD529E4DF84731');
INSERT INTO "seen" VALUES(X'7D34E2B8068B290C0F18E29B4A1807E7');
INSERT INTO "seen" VALUES(X'80C2EA639E0C18A3B151723515900DF9');
INSERT INTO "seen" VALUES(X'85231C7600D2C38BD54A326B8AB2FEFD');
INSERT INTO "seen" VALUES(X'85762B9F8DCB32BF2371918D71818DD7');
INSERT INTO "seen" VALUES(X'8BF11A51F83DD3ED9A5CB942E7B9E675');
INSERT INTO "seen" VALUES(X'8CCEFDE37DFD97ECBF572662C4DAE044');
INSERT INTO "seen" VALUES(X'8ECEDA5111214C8477463C839B10463D');
INSERT INTO "seen" VALUES(X'8EE00761559DE1BFBC4A963051F89E9F');
INSERT INTO "seen" VALUES(X'9020FBD665A622704DECD5A5694DD063');
INSERT INTO "seen" VALUES(X'9036BD5E299140C8AF31B2894F5A6487');
INSERT INTO "seen" VALUES(X'907A922DC89381F5E7A229A6DE31C85A');
INSERT INTO "seen" VALUES(X'907FB36968119EB096B6BD004523CC22');
INSERT INTO "seen" VALUES(X'9097EC51C9AFA7A1D9BC7AD92FEA1716');
INSERT INTO "seen" VALUES(X'919021ED9469AB38FE98923722D32755');
INSERT INTO "seen" VALUES(X'949B924BA7C948DF7D96FAE9C7F4FDF8');
INSERT INTO "seen" VALUES(X'955E5B7DCCA31A2B2C5FF8B49730A979');
INSERT INTO "seen" VALUES(X'95C86A7A885C13F10F51D238A8DB1C9E');
INSERT INTO "seen" VALUES(X'95C9371BE8FDECAE898D91363103B6DC');
INSERT INTO "seen" VALUES(X'971C5611AED2CCFB221977254F3A588F');
INSERT INTO "seen" VALUES(X'9A21ADC9BF12E4A68443C1A7A11DDD4B');
INSERT INTO "seen" VALUES(X'9B2229731FB88AB3B227E8329F3C7F9C');
INSERT INTO "seen" VALUES(X'9B6FD089CD1810E3F306A04068BBBEF6');
INSERT INTO "seen" VALUES(X'9CE7AC05182653F9B3F7DEB786565852');
INSERT INTO "seen" VALUES(X'9FD2D6FA21714C1EE12E9F795B49CFE9');
INSERT INTO "seen" VALUES(X'A04473CB38E8F4A1D22F7BEB6B526E5C');
INSERT INTO "seen" VALUES(X'A30FF82EA13BFA1F0786AEB74B7E10DB');
INSERT INTO "seen" VALUES(X'A4294F36DC0F1049FF0CC5D2FDDE4273');
INSERT INTO "seen" VALUES(X'A4D3D00A479444AD48643E034E6303AE');
INSERT INTO "seen" VALUES(X'A920B271443529EB379976F5EAAED614');
INSERT INTO "seen" VALUES(X'ABEF67621B948B073F2E2C9829B5A22F');
INSERT INTO "seen" VALUES(X'B2A6B8700BDC830FC431E3923C5E3DCA');
INSERT INTO "seen" VALUES(X'B97A03B8FE4AAA613932275049159D05');
INSERT INTO "seen" VALUES(X'BE3D398FFE39AABDCF100339BFD335EC');
INSERT INTO "seen" VALUES(X'BF2A3924B031BADDA29C3F9D84005C91');
INSERT INTO "seen" VALUES(X'C26F2C5A642829E247B5A751A5F1A038');
INSERT INTO "seen" VALUES(X'C48BDB27A05C930A2D2FE49E36CC5A4F');
INSERT INTO "seen" VALUES(X'C7089B59C407505B331690B4D2679FF1');
INSERT INTO "seen" VALUES(X'CAB880BEDDDCE1B748DC25CA56BB4474');
INSERT INTO "seen" VALUES(X'D17E75270A38B205EF70803CFFC60D28');
INSERT INTO "seen" VALUES(X'D434524F6EA0D5F47D3CA0974C9FA005');
INSERT INTO "seen" VALUES(X'D61F40CF0C52A2C69A5DA5B19B0211E1');
INSERT INTO "seen" VALUES(X'D7A861D4EE31955C7ECACD21B87A95FE');
INSERT INTO "seen" VALUES(X'D92052266C22B25C7BA065499FFB9FA8');
INSERT INTO "seen" VALUES(X'E17D0CC9D05DB42ADB0B3C0ED5281B04');
INSERT INTO "seen" VALUES(X'E272CE6C538A1B37061E6CA8EB3608D0');
INSERT INTO "seen" VALUES(X'E4A744EB59348D96BFFC288077CBAA01');
INSERT INTO "seen" VALUES(X'E6D9B20B8A67EC8E454FC793FB5C90CA');
INSERT INTO "seen" VALUES(X'E98B753CE272EA30AC0E4AB2932A6996');
INSERT INTO "seen" VALUES(X'F056388BC1E9AE68CA933A55799FA1D7');
INSERT INTO "seen" VALUES(X'F07082BA6D5419236E23505A252C0044');
INSERT INTO "seen" VALUES(X'F0AB15676ACF172CC146F555B6DF36CC');
INSERT INTO "seen" VALUES(X'F10A9C8E8F0BE7BE84CCA5A9FA22AFBA');
INSERT INTO "seen" VALUES(X'F2D3C58F4803A8ABFD32EE13505A3EB7');
INSERT INTO "seen" VALUES(X'F46358F7C6BE9C61AF92736A2E01864A');
INSERT INTO "seen" VALUES(X'F5BB65F5F4957A9FA50AC3954E6C56E7');
INSERT INTO "seen" VALUES(X'F618B360A54F2F13605463D41F748DA9');
INSERT INTO "seen" VALUES(X'FB5E95BC1AEA6814D9E3279A0586EF01');
INSERT INTO "seen" VALUES(X'FB9910CD416CB7AB18CA6BCA7C60C066');
CREATE TABLE settings (key text primary key, value json text not null) without rowid;
INSERT INTO "settings" VALUES('heard discord','1807132334.591184');
INSERT INTO "settings" VALUES('heard mail','1807132334.4929388');
INSERT INTO "settings" VALUES('mail bookmark','{"address":"bot@tivit.test","numbering":"bot@tivit.test 127.0.0.1 INBOX 1986441483","uid":205,"first_start":1799097130.6261947,"read_until":1807132335.0,"renumbered_below":0,"set_aside":{}}');
INSERT INTO "settings" VALUES('mail token key','"f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e"');
INSERT INTO "settings" VALUES('sent discord','1807132334.6209123');
INSERT INTO "settings" VALUES('sent mail','1807132335.357162');
INSERT INTO "settings" VALUES('slash commands','"a0476a62f3cdf729fb170f23bfd81fb2e34afca34fce8e312954c0bcfc44a921"');
INSERT INTO "settings" VALUES('swept','1807132334.4700947');
CREATE TABLE tallies (
            id integer primary key, kind text not null, "by" integer not null,
            "to" integer not null, at real not null);
INSERT INTO "tallies" VALUES(1,'invitation to 2',1,2,1.8071323313300888539e+09);
INSERT INTO "tallies" VALUES(2,'invitation to 2',1,2,1.80713233157788252837e+09);
INSERT INTO "tallies" VALUES(3,'invitation to 2',1,2,1.80713233193623256682e+09);
INSERT INTO "tallies" VALUES(4,'invitation to 2',1,2,1.8071323321290135383e+09);
INSERT INTO "tallies" VALUES(5,'nudge in 6',1,0,1.80713233234748148915e+09);
INSERT INTO "tallies" VALUES(6,'nudge in 6',1,0,1.80713233243608236309e+09);
INSERT INTO "tallies" VALUES(7,'invitation to 2',1,2,1.80713233253618574137e+09);
INSERT INTO "tallies" VALUES(8,'invitation to 2',1,2,1807132333.46314);
INSERT INTO "tallies" VALUES(9,'invitation to 2',4,2,1.80713233369584846503e+09);
INSERT INTO "tallies" VALUES(10,'invitation to 2',1,2,1.80713233433038854593e+09);
INSERT INTO "tallies" VALUES(11,'nudge in 12',7,0,1.80713233459780740746e+09);
INSERT INTO "tallies" VALUES(12,'invitation to 2',1,2,1.80713233465831661223e+09);
INSERT INTO "tallies" VALUES(13,'invitation to 2',1,2,1.80713233479814457897e+09);
INSERT INTO "tallies" VALUES(14,'invitation to 2',1,2,1.80713233507165241245e+09);
INSERT INTO "tallies" VALUES(15,'invitation',1,1000008,1.80713233519833850861e+09);
INSERT INTO "tallies" VALUES(16,'stranger',0,1000008,1.80713233519833850861e+09);
INSERT INTO "tallies" VALUES(17,'invitation to 2',1,2,1.80713233524920296665e+09);
INSERT INTO "tallies" VALUES(18,'drawing',2,0,1.80713233537832832333e+09);
CREATE TABLE threads (
            id integer primary key, match integer not null references matches,
            account integer not null, subject text, first text not null,
            unique (match, account));
INSERT INTO "threads" VALUES(1,1,2,'Game 1: International draughts, Ann and bob','<t2g1v0r0k7a2d9f0fad51f5adb01a.fed8b6b8357e44cd903a@tivit.test>');
INSERT INTO "threads" VALUES(2,1,1,'Game 1: International draughts, Ann and bob','<t1g1v0r0kb7a104ea04b230f366bf.c1d45597a242fdf12b1a@tivit.test>');
INSERT INTO "threads" VALUES(3,2,2,'Game 2: International draughts, Ann and Bob','<t2g2v0r0kaca276eacfb32f052afc.bd7425dcb03de04bf21e@tivit.test>');
INSERT INTO "threads" VALUES(4,2,1,'Game 2: International draughts, Ann and Bob','<t1g2v0r0kbe4fd72a3ecca1c9dd65.0adc3ebef6822b5544e5@tivit.test>');
INSERT INTO "threads" VALUES(5,3,2,'Game 3: International draughts, Ann and Bob','<t2g3v0r0kb0e86ef991a259835843.bb30b2fb253c649dda97@tivit.test>');
INSERT INTO "threads" VALUES(6,3,1,'Game 3: International draughts, Ann and Bob','<t1g3v0r0k5e93e3af9c40decad5c1.0d560394e3f2c264aca5@tivit.test>');
INSERT INTO "threads" VALUES(7,4,2,'Game 4: Chebache, Ann and Bob','<t2g4v0r0kc073e90bc5f35b66458f.8f7d16219919c88403c7@tivit.test>');
INSERT INTO "threads" VALUES(8,4,1,'Game 4: Chebache, Ann and Bob','<t1g4v0r0k9b2806066b07615582ce.2c26b58f90ae9a34146d@tivit.test>');
INSERT INTO "threads" VALUES(9,5,2,'Game 5: International draughts, Ann and Bob','<t2g5v0r0k3409343e990756aba7de.8f07f39fe59c422f2c58@tivit.test>');
INSERT INTO "threads" VALUES(10,5,1,'Game 5: International draughts, Ann and Bob','<t1g5v0r0k0c097e7ede775b7bb324.dc12504a88c2cb11df2a@tivit.test>');
INSERT INTO "threads" VALUES(11,6,2,'Game 6: International draughts, Ann and Bob','<t2g6v0r0k2499604c618926f452da.ecac0429ef54177261b4@tivit.test>');
INSERT INTO "threads" VALUES(12,6,1,'Game 6: International draughts, Ann and Bob','<t1g6v0r0k21e5cede1f5e0755a756.a77c9d81deed9cad396d@tivit.test>');
INSERT INTO "threads" VALUES(13,7,2,'Game 7: International draughts, Ann and Bob','<t2g7v0r0ke3662c66912cc212cbe4.fc01db63226bcb4b0d81@tivit.test>');
INSERT INTO "threads" VALUES(14,7,1,'Game 7: International draughts, Ann and Bob','<t1g7v0r0k2866a6dd3901a9b8ec1d.41e3f27f753b67044953@tivit.test>');
INSERT INTO "threads" VALUES(15,7,3,'Game 7: International draughts, Ann and Bob','<t3g7v5r0k9cb67bc54059c3919014.4d0cc8896b1585369c44@tivit.test>');
INSERT INTO "threads" VALUES(16,8,2,'Game 8: International draughts, Ann and Bob','<t2g8v0r0k8269dc55ba22fca4f744.eae71637d7a5fec8289e@tivit.test>');
INSERT INTO "threads" VALUES(17,8,1,'Game 8: International draughts, Ann and Bob','<t1g8v0r0k1cc0fd0f05f1d0a9434b.97bd25c72d31defa26e4@tivit.test>');
INSERT INTO "threads" VALUES(18,8,3,'Game 8: International draughts, Ann and Bob','<t3g8v3r0k6c14adf8c3520777fb11.5cfad3f0099b383af663@tivit.test>');
INSERT INTO "threads" VALUES(19,9,2,'Game 9: International draughts, Bob and Former player 4','<t2g9v0r0k3f2e4b07a8810442790e.9bd49f443ac11b8d18de@tivit.test>');
INSERT INTO "threads" VALUES(20,10,1,'Game 10: International draughts, Ann and Bob','<t1g10v1r0kdd37aae9492b9a00a31a.d192dd5a43817f946623@tivit.test>');
INSERT INTO "threads" VALUES(21,10,2,'Game 10: International draughts, Ann and Bob','<t2g10v1r0k8b7b48b7cd323124b3cf.02a7f297977408207423@tivit.test>');
INSERT INTO "threads" VALUES(22,11,2,'Game 11: International draughts, Ann and Bob','<t2g11v0r0kbf27c4e90c2535719a20.5add9ee0db79625ed228@tivit.test>');
INSERT INTO "threads" VALUES(23,11,1,'Game 11: International draughts, Ann and Bob','<t1g11v0r0k060c4797552bac9ee95f.7a4dfa82d9661ac4dfca@tivit.test>');
INSERT INTO "threads" VALUES(24,12,0,'','1623455419705851904');
INSERT INTO "threads" VALUES(25,1013,2,'Game 1013: International draughts, Ann and Bob','<t2g1013v0r0k09426f19014e4e02b663.ccc788d7cf4780f7e3a8@tivit.test>');
INSERT INTO "threads" VALUES(26,1013,1,'Game 1013: International draughts, Ann and Bob','<t1g1013v0r0kd429b775a96dc78efd19.6feec6af74ec4db3fe14@tivit.test>');
INSERT INTO "threads" VALUES(27,1014,2,'Game 1014: Chebache, Ann and Bob','<t2g1014v0r0k9883c2c817ee53b06725.34b9b5f5e24499304287@tivit.test>');
INSERT INTO "threads" VALUES(28,1014,1,'Game 1014: Chebache, Ann and Bob','<t1g1014v0r0k3ccfb148aac32ed90caa.9b6e53705ac23e946205@tivit.test>');
INSERT INTO "threads" VALUES(29,1015,2,'Game 1015: International draughts, Ann and Bob','<t2g1015v0r0kd9f91cbeeab50a6493c3.8eef391eeb34be914cbf@tivit.test>');
INSERT INTO "threads" VALUES(30,1015,1,'Game 1015: International draughts, Ann and Bob','<t1g1015v0r0k010537e780a5c78d6b16.971f620345ef978be14b@tivit.test>');
INSERT INTO "threads" VALUES(31,1016,1000008,'Game 1016: International draughts, Ann and cy','<t1000008g1016v0r0k0721c586d328b804fd12.ea50077e79d1f31ccda5@tivit.test>');
INSERT INTO "threads" VALUES(32,1016,1,'Game 1016: International draughts, Ann and cy','<t1g1016v0r0kbd953a74455d48a2307e.33c0f5eab7a7a760e461@tivit.test>');
INSERT INTO "threads" VALUES(33,1017,2,'Game 1017: International draughts, Ann and Bob','<t2g1017v0r0k841e69c0220bd7441349.ad6dd2fcf5892a4ef0b3@tivit.test>');
INSERT INTO "threads" VALUES(34,1017,1,'Game 1017: International draughts, Ann and Bob','<t1g1017v0r0k576745144114e94f320d.079f992bec190b73ba9e@tivit.test>');
INSERT INTO "threads" VALUES(35,1018,1,'Game 1018: International draughts, Ann and Computer (easy)','<t1g1018v1r0k42149538d00599ef480f.97aceabe0cc5643feea3@tivit.test>');
CREATE TABLE tournaments (
            id integer primary key autoincrement, name text not null, terms json text not null,
            cycles integer not null, seats integer not null, state text not null,
            organiser integer not null references people, venue json text);
INSERT INTO "tournaments" VALUES(1,'Duel','{"game":"draughts","pace":{"per_move":604800.0,"bank":0.0}}',1,2,'finished',5,NULL);
INSERT INTO "tournaments" VALUES(102,'Cup','{"game":"draughts","pace":{"per_move":604800,"bank":0}}',1,30,'offered',5,NULL);
CREATE TABLE trails (match integer primary key references matches, trail blob not null);
INSERT INTO "trails" VALUES(2,X'6D6A805A884A1369B66D2F7479DC1F6F28DD');
INSERT INTO "trails" VALUES(3,X'197625E1DF150075DCAAF2DE');
INSERT INTO "trails" VALUES(4,X'0357B3E817D15AB47036A87A6F87F31DFFC9A5A8485D3AD9');
INSERT INTO "trails" VALUES(6,X'6D6A805A884AAAA666EFE9A05AA4A7D125B5');
INSERT INTO "trails" VALUES(7,X'6D6A805A884A04A8DAA8D4D298C49C6EC41A');
INSERT INTO "trails" VALUES(9,X'6D6A805A884ADC61B4FB24DA37651F5826FE');
CREATE TABLE turns (
            id integer primary key, match integer not null references matches,
            number integer not null, edition integer not null, side integer not null,
            chosen integer, before text not null, text text not null, at real not null,
            unique (match, number));
INSERT INTO "turns" VALUES(1,1,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','31-27',1799097130.0);
INSERT INTO "turns" VALUES(2,1,2,2,1,1,'B:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','18-23',1799097130.0);
INSERT INTO "turns" VALUES(3,2,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','33-29',1799097131.0);
INSERT INTO "turns" VALUES(4,2,2,2,1,1,'B:W29,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','20-25',1799097131.0);
INSERT INTO "turns" VALUES(5,3,1,1,0,1,'W:W28:B23','28x19',1807132331.0);
INSERT INTO "turns" VALUES(6,4,1,1,0,1,'W:W4K@S,2@2,2@8,2@10,2@16:B4K@S,2@2,2@8,2@10,2@16','[6 1]; 8\7, 10\4',1807132331.0);
INSERT INTO "turns" VALUES(7,4,2,2,1,1,'B:W4K@S,2@2,1@4,1@7,1@8,1@10,2@16:B4K@S,2@2,2@8,2@10,2@16','[6 2]; 10/12, 12/F',1807132331.0);
INSERT INTO "turns" VALUES(8,4,3,3,0,1,'W:W4K@S,2@2,1@4,1@7,1@8,1@10,2@16:B4K@S,2@2,2@8,1@10,2@16,1@F','[4 1]; 16\15, 8\4; 16^14',1807132331.0);
INSERT INTO "turns" VALUES(9,5,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','31-26',1807132332.0);
INSERT INTO "turns" VALUES(10,6,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','31-27',1807132332.0);
INSERT INTO "turns" VALUES(11,6,2,2,1,1,'B:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','19-24',1807132332.0);
INSERT INTO "turns" VALUES(12,7,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','33-28',1807132332.0);
INSERT INTO "turns" VALUES(13,7,2,2,1,1,'B:W28,31,32,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','18-22',1807132332.0);
INSERT INTO "turns" VALUES(14,8,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','31-26',1807132333.0);
INSERT INTO "turns" VALUES(15,8,2,2,1,1,'B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','19-24',1807132333.0);
INSERT INTO "turns" VALUES(16,9,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','34-30',1807132333.0);
INSERT INTO "turns" VALUES(17,9,2,2,1,1,'B:W30,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','16-21',1807132333.0);
INSERT INTO "turns" VALUES(18,12,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','31-27',1807132334.409);
INSERT INTO "turns" VALUES(19,12,2,2,1,1,'B:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','18-22',1807132334.418);
INSERT INTO "turns" VALUES(20,1013,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','32-28',1807132334.0);
INSERT INTO "turns" VALUES(21,1014,1,1,0,1,'W:W4K@S,2@2,2@8,2@10,2@16:B4K@S,2@2,2@8,2@10,2@16','[1 1]; K(S/1), 2/3, K(1/2), 10/11; 10^12',1807132334.0);
INSERT INTO "turns" VALUES(22,1014,2,2,1,1,'B:W4@S,1K@2,1@3,2@8,1@11,1@12,2@16:B4K@S,2@2,2@8,2@10,2@16','[4 2]; 8\6, 2/6',1807132334.0);
INSERT INTO "turns" VALUES(23,1017,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','33-28',1.80713233537419462205e+09);
INSERT INTO "turns" VALUES(24,1018,1,1,0,1,'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20','32-28',1.80713233538212132449e+09);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX accounts_by_person on accounts (person);
CREATE INDEX matches_by_white on matches (white, state);
CREATE INDEX matches_by_black on matches (black, state);
CREATE INDEX matches_by_state on matches (state);
CREATE INDEX matches_by_wake on matches (wake) where wake is not null;
CREATE INDEX matches_by_tournament on matches (tournament);
CREATE INDEX remarks_by_match on remarks (match);
CREATE INDEX pending_by_account on pending (account);
CREATE INDEX outbox_by_due on outbox (channel, due);
CREATE INDEX threads_by_first on threads (first);
CREATE INDEX tallies_by_sender on tallies (kind, "by");
CREATE INDEX tallies_by_recipient on tallies ("to", kind);
CREATE INDEX ratings_by_game on ratings (game, mean);
CREATE INDEX archive_by_white on archive (white, game, black, decided, winner, date);
CREATE INDEX archive_by_black on archive (black, game, white, decided, winner, date);
CREATE INDEX outages_by_end on outages (until)
        ;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',9);
INSERT INTO "sqlite_sequence" VALUES('outbox',210);
INSERT INTO "sqlite_sequence" VALUES('accounts',1000008);
INSERT INTO "sqlite_sequence" VALUES('pending',1000031);
INSERT INTO "sqlite_sequence" VALUES('matches',1018);
INSERT INTO "sqlite_sequence" VALUES('tournaments',102);
INSERT INTO "sqlite_sequence" VALUES('jobs',1);
COMMIT;
