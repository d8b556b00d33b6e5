"""Filling a tournament at the desk, and deciding its games."""

from bot.store.rows import State

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]


async def started(club, terms, count, game="draughts"):
    """Tournament 1, with its players seeded in the order of `NAMES`."""
    players = [club.player(name) for name in NAMES[:count]]
    await club.player("Olga").do(f"open {game} Cup, as entered, {terms}")
    for player in players:
        await player.do("join 1")
    await club.player("Olga").do("begin 1")
    await club.wait(0)
    return players


def running(club, tournament=1):
    return club.store.matches.of_tournament(tournament, State.RUNNING)


def seats(club, match):
    """White and Black."""
    accounts = (club.store.people[id].main_account for id in match.players)
    return [club.players[club.store.accounts[id].address] for id in accounts]


def names(club, matches):
    return sorted("-".join(each.name for each in seats(club, match)) for match in matches)


async def decide(club, match, winner):
    """By resignation or, with no winner, by agreement."""
    for player in seats(club, match):
        if player is not winner:
            await player.do("resign" if winner else "draw", match.id)


async def play_round(club, order, tournament=1):
    """Whoever comes first in the order wins."""
    for match in running(club, tournament):
        await decide(club, match, min(seats(club, match), key=order.index))
    await club.wait(0)


async def table(club, tournament=1, index=0):
    """The rows of one of the tables of `tournament N`, without its headings."""
    reader = club.player(f"Reader{next(club.ids)}")
    await reader.write(f"tournament {tournament}")
    read = reader.latest()
    return [tuple(map(read.worded.reader.write, it)) for it in read.notice.tables[index].rows[1:]]
