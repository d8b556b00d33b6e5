"""One archived game, and the notices that show it."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.archive import game_lists, numbers, stored
from bot.archive.game_lists import GameLine
from bot.notice import POSITION, RESULT, Action, Board, Call, Notice, Result
from bot.store import Store
from engine import Side
from engine.records import Record, write_turns
from engine.sentence import Item, Sentence, joined


class ArchivedGame(NamedTuple):
    number: int  # negative
    record: Record
    line: GameLine

    @property
    def label(self) -> str:
        return numbers.written(self.number)

    def note(self, *paragraphs: Item) -> Notice:
        """It regards no match, so that an answer to it is about none."""
        title, players = self.record.start.game.title_sentence, joined(self.line.players, " – ")
        subject = Sentence("subject-game", number=self.label, title=title, players=players)
        return Notice(subject, paragraphs)

    def with_board(self, after: int) -> Notice:
        """After so many turns."""
        record, line = self.record, self.line
        *earlier, position = islice(record.positions(), after + 1)
        is_over, game = after == len(record.turns) and record.is_decided, position.game
        board = Board(
            game=game.name,
            rules=game.rules,
            position=position.snapshot(),
            viewer=Side.WHITE,
            before=earlier[-1].snapshot() if after else "",
            turn=record.turns[after - 1] if after else "",
            names=line.players,
            result=Result(record.winner) if is_over else None,
        )
        move = f"{earlier[-1].label(after)} {board.turn}" if after else ""
        told: list[Item] = [line.occasion] if line.occasion else []
        told.append(Sentence("board-after", turns=after, move=move))
        facts = [(POSITION, str(position))]
        facts += [(RESULT, "-".join(game.points(record.winner)))] * is_over
        buttons = {"button-transcript": "transcript", "button-review": "review"}
        return replace(
            self.note(*told, Sentence("archived-how", number=self.label)),
            board=board,
            facts=tuple(facts),
            listing=write_turns(record.start, record.turns),
            actions=tuple(
                Action(Sentence(key), Call(command, game=self.number))
                for key, command in buttons.items()
            ),
        )


def find(store: Store, number: int) -> ArchivedGame | None:
    record, rows = stored.record(store, number), store.archive.search.numbered([-number])
    return ArchivedGame(number, record, *game_lists.lines(store, rows)) if record and rows else None
