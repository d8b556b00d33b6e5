"""The officers' log."""

from bot.store.table import Row
from engine.sentence import Sentence


class LoggedAct(Row, kw_only=True):
    at: float
    officer: int  # or the player who made a report; 0 for the shell
    sentence: Sentence
