"""Made-up games for the archive's benchmark.

The moves are random, except that the first ones favour a few lines, as real openings do. Each
list of moves comes again between other players, far apart.
"""

from collections.abc import Iterator
from itertools import batched, cycle
from random import Random
from typing import TextIO
from zlib import crc32

import engine
from bot.archive.importer import Prepared, prepare
from bot.referee.matches.position_index import index_of
from engine.records import Record, write_turns

MOST_DIFFERENT = 10_000  # lists of moves; more than a block of the index holds
PLAYERS = 40_000
BUSIEST, BUSIEST_GAMES = "Veteran, Vera", 10_000  # but one game in ten at most
GAMES_AN_EVENT = 50
FIRST_YEAR, YEARS = 1950, 75
OPENING_TURNS = 16
FAVOUR = 0.6  # the chance of the favourite move there and, failing that, of each next one


def random_game(chance: Random) -> Record:
    start = position = engine.position("draughts")
    turns: list[str] = []
    while legal := position.turns():
        turn = chance.choice(legal)
        if len(turns) < OPENING_TURNS:
            ranked = sorted(
                legal, key=lambda it: crc32(f"{len(turns)}{position.write(it)}".encode())
            )
            turn = next((each for each in ranked if chance.random() < FAVOUR), turn)
        turns.append(position.write(turn))
        position = position.play(turn)
    outcome = position.outcome()
    return Record(start, tuple(turns), {"Result": start.game.score(outcome and outcome.winner)})


def write(file: TextIO, count: int, pool: list[Record], chance: Random) -> None:
    """With five moves to a line, as in tournament files."""
    moves = (write_turns(game.start, game.turns).splitlines() for game in pool)
    texts = ["\n".join(map(" ".join, batched(each, 5, strict=False))) for each in moves]
    for tags, text in zip(_tags(count, pool, chance), cycle(texts), strict=False):
        file.writelines(f'[{name} "{value}"]\n' for name, value in tags.items())
        file.write(f"\n{text} {tags['Result']}\n\n")


def prepared(count: int, pool: list[Record], chance: Random) -> Iterator[Prepared]:
    """What an import of that file would store, with each list of moves replayed only once."""
    indexed = [(game, index_of(game.start.game, game.positions())) for game in pool]
    for tags, (game, index) in zip(_tags(count, pool, chance), cycle(indexed), strict=False):
        bare = prepare(game._replace(tags=tags), ())
        yield bare._replace(summary=bare.summary._replace(position_index=index))


def _tags(count: int, pool: list[Record], chance: Random) -> Iterator[dict[str, str]]:
    """Events come in no order of date, which is the harder case for the indexes."""
    every, year = max(10, count // BUSIEST_GAMES), FIRST_YEAR
    for number, game in zip(range(count), cycle(pool), strict=False):
        event, place = divmod(number, GAMES_AN_EVENT)
        year = year if place else FIRST_YEAR + chance.randrange(YEARS)
        pair = [f"Surname{chance.randrange(PLAYERS)}, Given" for _ in range(2)]
        if chance.randrange(every) == 0:
            pair[chance.randrange(2)] = BUSIEST
        yield {
            "Event": f"Open Town{event} {year}",
            "Date": f"{year}.05.{place // 5 + 1:02}",
            "Round": str(place // 5 + 1),
            "White": pair[0],
            "Black": pair[1],
            "Result": game.tags["Result"],
            "GameType": "20",
        }
