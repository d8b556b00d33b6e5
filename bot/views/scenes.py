"""From a board in a notice to the scene that is drawn."""

from bot.notice import Board
from bot.views.boards import Scene
from bot.views.reader import Reader
from engine import find_game


def scene(board: Board, reader: Reader) -> Scene:
    game = find_game(board.game, board.rules)
    position, (white, black) = game.position(board.position), map(reader.write, board.names)
    shown = Scene(
        position, board.viewer, board.dice, None, (white, black), language=reader.language
    )
    if board.draft is not None:
        draft = position.draft(board.draft, board.dice)
        last = None if draft.turn is None else (position, draft.turn)
        return shown._replace(
            position=draft.position, dice=draft.dice, last=last, trying=position.side
        )
    if board.turn:
        before = game.position(board.before)
        shown = shown._replace(last=(before, before.read(board.turn)))
    return shown._replace(result=board.result)
