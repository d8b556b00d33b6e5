"""Whatever arbiters, organisers and players do to it, a tournament stays sound and can end."""

import os
from collections import Counter
from random import Random

import pytest

from bot.store.rows import State
from tests.support.rounds import rounds
from tests.tournaments.playing import NAMES, decide, running, seats, started, table

TERMS = ["round by round", "groups", "swiss, 3 rounds", "knock-out", "ladder"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIVIT_SEASONS", rounds(1, 2)))))
@pytest.mark.parametrize("terms", TERMS)
async def test_it_stays_sound(club, olga, arno, terms, seed):
    chance, store = Random(f"{terms} {seed}"), club.store
    await started(club, f"{terms}, 1 day", chance.randint(4, 7), ["draughts", "chebache"][seed % 2])
    for name in NAMES[:9]:
        await club.player(name).do(f"name {name}")
    for _ in range(50):
        one, other = chance.sample(NAMES[:9], 2)
        game = f"game {chance.randint(1, max(1, store.matches.count('1')))}"
        verdict = chance.choice(["white", "black", "draw", "void"])
        acts = [
            *[(arno, f"{game} adjudicate {verdict}"), (arno, f"{game} rewind to 0")] * 3,
            *[(club.player(one), "climb 1")] * 4,
            *[(olga, f"{act} 1 {one}") for act in ("remove", "enter", "bye")],
            *[(olga, f"substitute 1 {one} with {other}")] * 2,
        ]
        if (games := running(club)) and chance.random() < 0.5:
            match = chance.choice(games)
            await club.play(match.id, chance.randrange(3))
            await decide(club, match, chance.choice([None, *seats(club, match)]))
        else:
            player, text = chance.choice(acts)
            await player.write(text, vouched=True)
            if player.latest().notice.regarding.request:
                await player.answer(player.latest(), "yes")
        await club.wait(chance.choice([0.01] * 15 + [1.1]))

        playing = {entry.person for entry in store.entries.all() if not entry.withdrawn}
        assert all(playing.issuperset(match.players) for match in running(club))
        is_running = store.tournaments[1].state == State.RUNNING
        assert is_running == (bool(running(club)) or terms == "ladder")
        if "swiss" in terms:
            pairs = Counter(frozenset(it.entries) for it in store.pairings.all() if it.black)
            assert set(pairs.values()) == {1}
    while games := running(club):
        await decide(club, games[0], seats(club, games[0])[0])
        await club.wait(0)
    assert (store.tournaments[1].state == State.FINISHED) == (terms != "ladder")
    assert await table(club) or terms == "ladder"
