"""One player's games as one asker may see them: those imported, and the club's finished ones."""

from bot import facts
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.store import Store
from bot.store.queries.archive_names import Name
from bot.store.queries.player_games import PlayerGames
from bot.store.rows import Person
from engine.sentence import Item


class Career:
    """Its `ids` are positive for a member and negative for a name in the archive."""

    def __init__(
        self, context: Context, asker: Person, member: Person | None, name: Name | None
    ) -> None:
        self.store = context.store
        self.spelling = member.name if member else name.text if name else ""
        self.title: Item = facts.name(member.id) if member else self.spelling
        self.ids = ([member.id] if member else []) + ([-name.id] if name else [])
        self.games = PlayerGames(
            context.store.archive,
            visibility.viewer(context, asker),
            member.id if member else None,
            name.id if name else None,
        )


def player_name(store: Store, player: int | None) -> Item:
    if not player:
        return "?"
    return facts.name(player) if player > 0 else store.archive.players[-player]
