"""The officers' log."""

from bot.store.table import Row
from engine.sentence import Sentence


class LoggedAct(Row, kw_only=True):
    at: float
    officer: int  # 0 for the shell, and for a player's report
    sentence: Sentence
