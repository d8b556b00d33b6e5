"""Every command at random, among bounces and outages, and what must hold throughout."""

import os
import random
from collections import defaultdict

import pytest

from bot.clock import MINUTE
from bot.commands import COMMANDS
from bot.delivery import Failure
from bot.referee.matches import clocks
from bot.referee.tournaments import cross_table
from bot.store.rows import Ending, Pause, State
from bot.views.reader import Reader
from tests.engine.sentences import says
from tests.support.desk import DeskClub
from tests.support.rounds import rounds

SEASONS = int(os.environ.get("TIVIT_SEASONS", rounds(2, 5)))
NAMES = ("Ann", "Bob", "Cy", "Dee", "Olga", "Arno")
FAILURES = (Failure.TRY_LATER, Failure.OWN_ACCOUNT, Failure.DEAD_ADDRESS)
SILENCES = ("silence-begins", "stranger-last-answer")


class Season:
    def __init__(self, club, seed):
        self.club, self.chance = club, random.Random(seed)
        self.players = [club.player(name) for name in NAMES]
        self.told = defaultdict(list)  # all that was put in the outbox, by address
        save = club.store.outbox.save

        def saving(item):
            for address in save(item).readers.values():
                self.told[address].append(item)
            return item

        club.store.outbox.save = saving

    def command(self, player):
        choose, store = self.chance.choice, self.club.store
        game, event = (
            max(1, table.count("1") - self.chance.randrange(4))
            for table in (store.matches, store.tournaments)
        )
        rules, other = choose(["draughts", "draughts", "chebache"]), choose(self.players)
        texts = {
            "challenge": f"challenge {rules} {other.address} {choose(['1 day', '3+1', ''])}",
            "seek": f"seek {rules}",
            "open": f"open {rules} Cup, 1 day, 3 players",
            "name": f"name {choose(NAMES)} {choose(['Senior', 'Junior'])}",
            "adjudicate": f"game {game} adjudicate {choose(['white', 'black', 'draw', 'void'])}",
            "extend": f"game {game} extend white 1 day",
            "rewind": f"game {game} rewind to {choose('012')}",
            "leave": "leave 2 days",
            "readdress": f"readdress {other.address} to {other.address}",  # players keep theirs
        }
        texts |= {name: f"{name} {event}" for name in ("join", "begin", "withdraw", "tournament")}
        texts |= {name: f"{name} {other.address}" for name in ("block", "unblock")}
        usual = ["challenge", "accept", "accept", "join", "join", "resign", "draw"] * 5
        usual += {"Olga": ["open"] * 9, "Arno": ["adjudicate", "rewind"] * 15}.get(player.name, [])
        name = choose([*COMMANDS, *usual, "start", "start", "start"])
        return texts.get(name) or Reader().write(COMMANDS[name].example or name)

    async def step(self):
        club, chance = self.club, self.chance
        player, kind = chance.choice(self.players), chance.random()
        running = club.store.matches.where("state = 'running'")
        if kind < 0.3 and running:
            game = chance.choice(running).id
            mover = club.mover(game)
            await self.send(mover, mover.latest(game), club.some_move(game))
        elif kind < 0.83:
            read = chance.choice([None, *player.seen[-3:]])
            await self.send(player, read, self.command(player))
        elif kind < 0.88:
            read = player.latest()
            if read and club.store.sent.first("key = ?", read.item.key):
                await club.bounce(player, read, chance.choice(FAILURES))
        elif kind < 0.89:
            club.block()
        elif kind < 0.95:
            club.unblock()
            await club.wait(days=0.05)
        elif kind < 0.96:
            await club.go_down(days=chance.uniform(1, 3))
        else:
            await club.wait(days=chance.uniform(0, 2))

    async def send(self, player, read, text):
        told = self.told[player.address]
        before = len(told)
        heard = await player.answer(read, text)
        if player.handled.silenced:
            account = player.account
            warned = any(each.key in SILENCES for item in told for each in item.notice.paragraphs)
            assert warned or account.paused == Pause.STOPPED, text
        else:
            thinking = self.club.store.jobs.count("account = ?", player.handled.sender)
            stopped = player.account and player.account.paused == Pause.STOPPED
            no_receipt = player.account and not player.person.wants_receipts
            assert len(told) > before or thinking or stopped or no_receipt, text
        if heard and player.latest().notice.regarding.request and text != "yes":
            await self.send(player, player.latest(), "yes")

    def check_clocks(self):
        club, context = self.club, self.club.desk.context()
        for match in club.store.matches.where("state = 'running'"):
            mover = club.mover(match.id)
            has_board = any(clocks.shows_present_board(each.item, match) for each in mover.seen)
            if not has_board and mover.account.paused != Pause.STOPPED and match.timer.since:
                counted = clocks.known_until(context, match) - match.timer.since
                assert counted < MINUTE or self.chose_to_wait(mover), match.id

    def chose_to_wait(self, player):
        told = self.told[player.address]
        return any(
            says(it.notice.paragraphs, key) for it in told for key in ("stopped", "digest-on")
        )

    def check_ratings(self):
        store, pool = self.club.store, {}
        for match in store.matches.where(
            "state = 'finished' and rated order by ended, rating_order"
        ):
            if match.number <= 2 and match.terms.game == "draughts":
                continue
            keys = [(person, match.terms.game) for person in match.players]
            old = [pool.get(key, (1500, 0, 0, frozenset())) for key in keys]
            for side, key in enumerate(keys):
                (mean, games, experience, met), theirs = old[side], old[1 - side]
                score = 0.5 if match.winner is None else match.winner == side
                expected = 1 / (1 + 10 ** ((theirs[0] - mean) / 400))
                weight = 1 if theirs[1] >= 10 and len(theirs[3]) >= 3 else 0.2
                mean += weight * max(20, 640 / (experience + 8)) * (score - expected)
                pool[key] = mean, games + 1, experience + weight, met | {keys[1 - side]}
        assert {(r.person, r.game): (r.mean, r.games) for r in store.ratings.where("1")} == {
            key: (pytest.approx(mean), games)
            for key, (mean, games, *_) in pool.items()
            if store.people[key[0]].main_account
        }

    def check_tables(self):
        store = self.club.store
        for tournament in store.tournaments.where("state != 'offered'"):
            entries = store.entries.where("tournament = ?", tournament.id)
            matches = store.matches.where("tournament = ?", tournament.id)
            out = {entry.person for entry in entries if entry.annulled}
            points = dict.fromkeys((entry.person for entry in entries), 0)
            win = 2 if tournament.terms.game == "draughts" else 1
            for match in matches:
                if match.state == State.FINISHED and out.isdisjoint(match.players):
                    if not (pairing := store.pairings.of_match(match.id)):
                        continue  # it was missed, and has begun afresh
                    absent = {store.entries[entry].person for entry in pairing.absent}
                    for side, person in enumerate(match.players):
                        share = 0.5 if match.winner is None else match.winner == side
                        if pairing.no_show and match.ending != Ending.ARBITER:
                            share = 0.5 * (person not in absent)
                        points[person] += win * share
            table = cross_table.standings(self.club.desk.context(), tournament)
            assert {row.person.id: row.merit[0] for row in table} == points
            under_way = any(match.state == State.RUNNING for match in matches)
            assert (tournament.state == State.RUNNING) == under_way


@pytest.mark.parametrize("seed", range(SEASONS))
async def test_a_random_season_keeps_its_promises(tmp_path, errors, seed):
    season = Season(DeskClub(tmp_path, seed), seed)
    for step in range(500):
        await season.step()
        season.check_clocks()
        if step % 10 == 9:
            season.check_ratings()
            season.check_tables()

    assert season.club.store.matches.count("state = 'finished'")
    season.club.store.close()
