"""Counting several spellings as one player. A record keeps the spelling that it came with."""

from bot.archive import names
from bot.store import Store
from bot.store.queries.archive_names import Name


def merge(store: Store, player: Name, other: Name) -> int:
    """Count the other's games, now and in later imports, as the player's. Returns how many."""
    players = store.archive.players
    keys = list(players.spellings(other.id))
    return _assign(store, keys, player.id, players.games_of(other.id))


def split(store: Store, player: Name) -> list[str]:
    """Make each of the player's spellings a player again. Returns them."""
    players = store.archive.players
    spellings = players.spellings(player.id)
    _assign(store, list(spellings), None, players.games_of(player.id))
    return list(spellings.values())


def _assign(store: Store, keys: list[str], player: int | None, games: list[int]) -> int:
    """One transaction, so that no game is left with a name that nobody can ask for."""
    players = store.archive.players
    spelt = {number: _spellings(store, number) for number in games}
    with store.transaction():
        for key in keys:
            players.set_same(key, player)
        for number, pair in spelt.items():
            players.set_players(number, *(players.enter(*it) if it else None for it in pair))
    return len(games)


def _spellings(store: Store, game: int) -> list[names.Spelling | None]:
    found = store.archive.text(game)
    tags = found[1].tags if found else {}
    return [names.spelling(tags.get(side, "")) for side in ("White", "Black")]
