"""Drafts: a piece that has been chosen, with its moves, or a move that has not been played."""

import re
from typing import Final

from engine.draughts.rules.move import Move
from engine.errors import IllegalMoveError
from engine.game import Choice, Draft, Position, menu
from engine.sentence import Sentence, code, joined

_SQUARE: Final = r"[a-z][0-9]|[0-9]{1,2}"


def draft(position: Position[Move], text: str) -> Draft:
    square = re.fullmatch(rf"(?:0?({_SQUARE}) ?[-–x×:]?)?", text.strip().lower())
    if not square:
        return _whole(position, position.read(text))
    moves = [Choice(position.description(move), position.write(move)) for move in position.turns()]
    by_piece: dict[Choice, list[Choice]] = {}
    for move in sorted(moves, key=_board_order):
        by_piece.setdefault(_piece_on(re.findall(_SQUARE, move.text)[0]), []).append(move)
    options = tuple(position.option_sentences())
    if not square[1]:
        return Draft("", position, choices=menu(by_piece), remarks=options)
    piece = _piece_on(square[1])
    if piece not in by_piece:
        refusal = Sentence("draughts-draft-no-move", square=square[1])
        raise IllegalMoveError(joined([refusal, *options], "\n"))
    choices = tuple(by_piece[piece])
    written = joined((code(choice.text) for choice in choices), ", ")
    remark = Sentence("draughts-draft-piece", square=square[1], moves=written)
    return Draft(piece.text, position, choices=choices, undo="", remarks=(remark,))


def _whole(position: Position[Move], move: Move) -> Draft:
    remark = Sentence("draughts-draft-whole", description=position.description(move))
    after = position.play(move)
    return Draft(position.write(move), after, move, is_whole=True, undo="", remarks=(remark,))


def _piece_on(square: str) -> Choice:
    return Choice(Sentence("draughts-choice-piece", square=square), f"{square}-")


def _board_order(move: Choice) -> list[str]:
    return [square.zfill(2) for square in re.findall(_SQUARE, move.text)]
