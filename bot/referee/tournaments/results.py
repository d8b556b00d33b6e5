"""What a tournament notes when one of its games ends, is reopened, or gets another result."""

from bot.referee.context import Context
from bot.referee.tournaments import fields
from bot.referee.tournaments.formats import FORMATS
from bot.store.rows import Ending, Entry, Match, Pairing, State, Tournament
from engine.sentence import Sentence

UNATTENDED = (Ending.OUT_OF_TIME, Ending.ABANDONED)  # the side to move let the game lie


def changed(context: Context, match: Match) -> None:
    """It only takes note, so that no move waits for a pairing. `progress.step` does the rest."""
    store = context.store
    tournament = store.tournaments.get(match.tournament)
    if not tournament or tournament.state == State.VOID:
        return
    tournament.state = State.RUNNING
    ask_for_check(context, tournament)
    if not (pairing := store.pairings.of_match(match.id)):
        return
    eliminates = FORMATS[tournament.format].eliminates
    if pairing.decided and eliminates and pairing.round not in open_rounds(context, tournament):
        context.report(match, Sentence("tournament-pairings-stand", tournament=tournament.name))
    absent = pairing.absent
    if match.state == State.RUNNING:
        pairing.absent, pairing.no_show = [], False
    pairing.decided = pairing.decided or context.now
    pairing.timed_out = match.ending in UNATTENDED
    store.pairings.save(pairing)
    if match.state == State.RUNNING:
        for entry in absent:
            reinstate(context, tournament, store.entries[entry])


def ask_for_check(context: Context, tournament: Tournament) -> None:
    tournament.next_check = context.now
    context.store.tournaments.save(tournament)


def can_be_reopened(context: Context, match: Match) -> bool:
    """Not with a player who has left. But a time-out that made a no-show can be taken back."""
    for person in context.players(match):
        entry = context.store.entries.find(match.tournament, person.id)
        if entry and entry.withdrawn:
            pairing = context.store.pairings.of_match(match.id)
            missed = pairing and pairing.no_show and entry.id in pairing.absent
            if person.banned or not (missed and match.ending in UNATTENDED):
                return False
    return True


def open_rounds(context: Context, tournament: Tournament) -> set[int]:
    """The rounds on whose results no later pairing has been made."""
    field = fields.load(context.store, tournament)
    return {game.round for game in FORMATS[tournament.format].stage(field)}


def reinstate(context: Context, tournament: Tournament, entry: Entry) -> None:
    """Put a place back in play. The games that it missed in the open rounds begin afresh."""
    entry.withdrawn = entry.annulled = entry.no_show = False
    context.store.entries.save(entry)
    rounds = open_rounds(context, tournament)
    for pairing in context.store.pairings.of_entry(entry.id):
        if pairing.black and entry.id in pairing.absent and pairing.round in rounds:
            _play_again(context, pairing)
    ask_for_check(context, tournament)


def _play_again(context: Context, pairing: Pairing) -> None:
    match = context.store.matches.get(pairing.match)
    if not match or match.ending != Ending.ARBITER:
        pairing.waiting, pairing.match, pairing.decided = True, 0, 0
        pairing.absent, pairing.no_show, pairing.timed_out = [], False, False
        context.store.pairings.save(pairing)
