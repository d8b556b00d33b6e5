"""Reading a stored tournament into the plain values that its format works on."""

from bot.referee.tournaments.formats.interface import DRAW, WIN, Field, PairedGame, Player
from bot.store import Store
from bot.store.queries.tournaments import PairingResult
from bot.store.rows import Ending, State, Tournament

_BY_WINNER = {0: (WIN, 0.0), 1: (0.0, WIN), None: (DRAW, DRAW)}


def load(store: Store, tournament: Tournament) -> Field:
    players = (
        Player(entry.id, entry.team, not entry.withdrawn, entry.annulled, entry.rests)
        for entry in store.entries.in_tournament(tournament.id)
    )
    games = map(_game, store.pairings.results(tournament.id))
    settings = tournament.cycles, tournament.rounds, tournament.groups, tournament.qualifiers
    return Field(tuple(players), tuple(games), *settings)


def _game(row: PairingResult) -> PairedGame:
    scores, played = None, False
    pending = bool(row.waiting or row.state == State.RUNNING)
    if not row.black:
        scores = DRAW if row.white_absent else WIN, 0.0
    elif pending:
        pass
    elif not row.match or (row.no_show and row.ending != Ending.ARBITER):
        worth = DRAW if row.no_show else WIN
        scores = worth * (not row.white_absent), worth * (not row.black_absent)
    elif row.state == State.FINISHED:
        scores, played = _BY_WINNER[row.winner], True
    place = row.round, row.white, row.black, row.slot
    return PairedGame(*place, scores, played, pending, row.decided, row.match)
