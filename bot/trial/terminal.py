"""Fitting a mail's text to a terminal: the board on the left, and the words beside it."""

import re
import textwrap
from itertools import zip_longest

from bot.notice import LINK, POSITION

FEWEST_BOARD_LINES = 8
NARROWEST_WORDS = 36
_GAP = 3


def fitted(text: str, columns: int) -> str:
    blocks = [block for block in text.strip("\n").split("\n\n") if block]
    boards = [block for block in blocks if _is_board(block)]
    board = boards[0].splitlines() if boards else []
    left = max(map(len, board), default=0) + _GAP
    if not board or columns - left < NARROWEST_WORDS or text.count(f"\n{POSITION}: ") > 1:
        return "\n".join(_wrapped(text, columns))
    blocks.remove(boards[0])
    if blocks[1:] and blocks[-2].startswith(f"{POSITION}: "):  # the record follows the facts
        blocks[-1] = "\n".join(blocks[-1].splitlines()[-2:])
    below = [it for it in blocks if it.startswith((f"{LINK}: ", f"{POSITION}: "))]
    words = _wrapped("\n".join(it for it in blocks if it not in below), columns - left)
    rows = (f"{one:{left}}{two}".rstrip() for one, two in zip_longest(board, words, fillvalue=""))
    return "\n".join([*rows, *below])  # an address is never broken, so that it can be clicked


def _is_board(block: str) -> bool:
    lines = block.splitlines()
    return len(lines) >= FEWEST_BOARD_LINES and not re.search(r"[^\W\dwbWBSF]{2}|\d[-x]", block)


def _wrapped(text: str, columns: int) -> list[str]:
    return [part for line in text.splitlines() for part in textwrap.wrap(line, columns) or [""]]
