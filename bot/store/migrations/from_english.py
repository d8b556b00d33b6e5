"""Turning the English that database format 1 stored into facts. It uses no code that may change.

Sentences in notices and jobs that were still waiting stay text, and go out as they were written.
"""

import json
import re
from datetime import UTC, datetime
from typing import Any

from sqlite_utils import Database

_DEEDS = {
    "resigned": "resigned",
    "ran out of time": "out-of-time",
    "left the club": "left-club",
    "withdrew from the tournament": "withdrew",
    "called the game off": "aborted",
}
_ENDINGS: dict[str, tuple[str, int | None]] = {
    "the players agreed a draw": ("agreed-draw", None),
    "nobody moved for 90 days": ("abandoned", None),
    "an arbiter decided the game": ("arbiter", None),
    **{
        f"{colour} {deed}": (ending, side)
        for side, colour in enumerate(("White", "Black"))
        for deed, ending in _DEEDS.items()
    },
}

_ARBITER = r"Arbiter `(?P<arbiter>\d+)` {}(?:: (?P<reason>.*))?\."
_REMARKS = {
    "remark-takeback": r"Taken back by agreement: (?P<turns>.*)\. The game is unrated\.",
    "remark-put-back": r"The game was put back to a backup of (?P<backup>.*)\. Any later .*",
    "remark-adjudicated": _ARBITER.format(
        "ruled the game (?:won by )?(?P<verdict>White|Black|draw|void)n?"
    ),
    "remark-extended": _ARBITER.format("gave (?P<side>White|Black) (?P<time>[^:]*) more"),
    "remark-rewound": _ARBITER.format("took back (?P<turns>[^:]*)"),
    "remark-reopened": _ARBITER.format("let the game go on"),
}
_SECONDS = {"day": 86400, "hour": 3600, "minute": 60}

# The commands that a button could hold.
_BUTTONS = {
    "try": r"try(?: (?P<move>.+))?",
    "learn": r"learn(?: (?!stop)(?P<game>\S+) (?P<lesson>\d+))?"
    r"(?: (?P<step>\w+))?(?: (?P<move>.+))?",
    "give": r"give (?P<time>.+)",
    "join": r"join (?P<event>\d+)",
    "seek": r"seek (?P<game>\S+)(?: (?P<terms>.+))?",
    "challenge": r"challenge (?P<game>\S+) (?P<opponent>.+)",
    "move": r"(?P<move>.*\d.*|pass)",
}


def convert(db: Database) -> None:
    db.execute("update matches set ending = 'rules' where reason != ''")
    for reason, (ending, side) in _ENDINGS.items():
        query = "update matches set ending = ?, ended_by = ? where reason = ?"
        db.execute(query, [ending, side, reason])
    for id, text in db.execute("select id, text from remarks").fetchall():
        day, _, words = text.partition(": ")
        at = datetime.strptime(day, "%Y.%m.%d").replace(tzinfo=UTC).timestamp()
        query = "update remarks set at = ?, sentence = ? where id = ?"
        db.execute(query, [at, json.dumps(_remark(words)), id])
    for table in ("outbox", "sent"):
        query = f"select id, cast(notice as text), person from {table} "
        query += "left join (select id as recipient, person from accounts) using (recipient)"
        for id, notice, person in db.execute(query).fetchall():
            converted = json.dumps(_notice(json.loads(notice), person))
            db.execute(f"update {table} set notice = ? where id = ?", [converted, id])


def _sentence(key: str, **facts: Any) -> dict[str, Any]:
    return {"key": key, "facts": facts}


def _remark(words: str) -> Any:
    for key, pattern in _REMARKS.items():
        if found := re.fullmatch(pattern, words, re.DOTALL):
            return _sentence(key, **_facts(found.groupdict("")))
    return _sentence("typed", text=words)


def _facts(parts: dict[str, str]) -> dict[str, Any]:
    facts: dict[str, Any] = dict(parts)
    for name in {"verdict", "side"} & parts.keys():
        facts[name] = parts[name].lower()
    if "time" in parts:
        spans = re.findall(r"(\d+) (day|hour|minute)", parts["time"])
        seconds = sum(int(count) * _SECONDS[unit] for count, unit in spans)
        facts["time"] = _sentence("duration", seconds=seconds)
    if "arbiter" in parts:
        facts["arbiter"] = _sentence("name", person=int(parts["arbiter"]))
        facts["explained"] = "yes" if parts["reason"] else "no"
        facts["reason"] = _sentence("typed", text=parts["reason"])
    return facts


def _notice(notice: dict[str, Any], reader: int | None) -> dict[str, Any]:
    if outcome := (notice.get("board") or {}).pop("outcome", None):
        notice["board"]["result"] = {"winner": outcome[0]}
    for action in notice.get("actions", ()):
        action["call"] = _call(action.pop("command"))
        action["confirms"] = action["label"] == "Confirm"
    if files := notice.pop("files", None):
        notice["files"] = list(filter(None, (_file(each["name"], reader) for each in files)))
        notice.pop("listing", None)  # it repeated the file
    return notice


def _call(text: str) -> dict[str, Any]:
    for command, pattern in _BUTTONS.items():
        if found := re.fullmatch(pattern, text):
            given = {name: value for name, value in found.groupdict().items() if value}
            return {"command": command, "arguments": given}
    return {"command": text}


def _file(name: str, reader: int | None) -> dict[str, Any] | None:
    if game := re.fullmatch(r"game-(\d+)\.(?:(pdf|gif)|\w+)", name):
        return {"kind": game[2] or "record", "of": int(game[1])}
    return {"kind": "data", "of": reader} if reader else None
