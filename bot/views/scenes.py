"""From a board in a notice to the scene that is drawn."""

from bot.notice import Board
from bot.views.boards import Scene
from engine import find_game


def scene(board: Board) -> Scene:
    game = find_game(board.game, board.rules)
    position, last = game.position(board.position), None
    if board.draft is not None:
        draft = position.draft(board.draft, board.dice)
        last = None if draft.turn is None else (position, draft.turn)
        return Scene(
            draft.position, board.viewer, draft.dice, last, board.names, trying=position.side
        )
    if board.turn:
        before = game.position(board.before)
        last = before, before.read(board.turn)
    return Scene(position, board.viewer, board.dice, last, board.names, board.outcome)
