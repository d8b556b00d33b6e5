"""What an arbiter can do to a match. Each ruling goes into its record, and to both players."""

from enum import StrEnum
from typing import NamedTuple

import engine
from bot.facts import duration, name, name_in, typed
from bot.referee import officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks, dice, endings, fair_play, play, records
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Ending, Match, Person, State
from engine import Side
from engine.sentence import Fact, Sentence, joined

LONGEST_REASON = 300


class Verdict(StrEnum):
    WHITE = "white"
    BLACK = "black"
    DRAW = "draw"
    VOID = "void"


def endgame_verdict(context: Context, match: Match, arbiter: Person) -> Sentence:
    """What the endgame tables say of the position. Its players must not learn it from here."""
    if arbiter.id in match.players:
        raise RefusalError("arbiter-own-game")
    position = match.position
    fair_play.require_not_in_play(context, arbiter, str(position))
    if not (solution := engine.solve(position)):
        return Sentence("endgame-unknown")
    winner = {"win": position.side.key, "loss": position.side.other.key, "draw": "draw"}[solution]
    return joined([Sentence("endgame-verdict", verdict=winner), Sentence("endgame-caveat")])


class Ruling(NamedTuple):
    """An arbiter at work on one match. Each act returns what the players are told."""

    context: Context
    match: Match
    arbiter: Person
    reason: str

    def adjudicate(self, verdict: Verdict) -> Sentence:
        told = self._record("remark-adjudicated", verdict=verdict)
        if verdict == Verdict.VOID:
            endings.annul(self.context, self.match, Ending.ARBITER)
        else:
            winner = None if verdict == Verdict.DRAW else Side[verdict.name]
            endings.finish(self.context, self.match, winner, Ending.ARBITER)
        return told

    def extend(self, side: Side, seconds: float) -> Sentence:
        clocks.add(self.context, self.match, self.context.player(self.match, side), seconds)
        return self._record("remark-extended", side=side.key, time=duration(seconds))

    def rewind(self, last_kept: str) -> Sentence:
        context, match = self.context, self.match
        has_ended = match.state != State.RUNNING
        if has_ended and match.game.dice:
            raise RefusalError("rewind-secret-shown")
        if has_ended and not endings.are_both_present(context, match):
            raise RefusalError("rewind-player-left")
        kept = records.turns_up_to(context.store, match, last_kept)
        first_undone = context.store.turns.numbered(match.id, kept + 1)
        if not first_undone and (not has_ended or match.position.outcome()):
            raise RefusalError("rewind-already-there")
        if has_ended:
            endings.reopen(context, match)
        if not first_undone:
            play.set_position(context, match, match.current, match.number)
            return self._record("remark-reopened")
        turns = play.turns_from(context, first_undone)
        play.rewind(context, match, first_undone)
        told = self._record("remark-rewound", turns=turns)
        dice.replace_secret(context, match)
        return told

    def write_to_players(self, text: str) -> None:
        """These words stay out of the record."""
        context, match = self.context, self.match
        heading = Sentence("arbiter-writes", arbiter=name(self.arbiter.id))
        self._log(Sentence("log-told-players", text=typed(text, LONGEST_REASON)))
        notice = match_notices.note(match, heading, quote=text)
        outbox.tell_players(context, match, notice, *context.players(match))

    def _log(self, act: Sentence) -> None:
        """Any act of an arbiter answers the match's reports."""
        context, match = self.context, self.match
        if self.arbiter.id in match.players:
            raise RefusalError("arbiter-own-game")
        white, black = (name_in(match.id, id) for id in match.players)
        logged = Sentence("log-in-game", number=match.id, white=white, black=black, act=act)
        officer_log.record(context, self.arbiter, logged)
        context.store.statements.close_reports(match.id)

    def _record(self, key: str, **facts: Fact) -> Sentence:
        told = Sentence(
            key,
            arbiter=name(self.arbiter.id),
            explained="yes" if self.reason else "no",
            reason=typed(self.reason, LONGEST_REASON),
            **facts,
        )
        self._log(told)
        records.remark(self.context, self.match, told)
        return told
