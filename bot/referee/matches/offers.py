"""Between two players: offers of a draw, a takeback or calling off, nudges, and gifts of time."""

from bot.facts import duration, name, name_in, word
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import challenges, clocks, endings, play, records
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Ending, Match, Offer, Person, State
from engine import Side
from engine.sentence import Sentence

OFFERS_A_DAY = 10


def draw(context: Context, match: Match, person: Person) -> None:
    if context.opponent(match, person).level:
        raise RefusalError("draw-with-computer")
    if _agree(context, match, person, Offer.DRAW, Sentence("offer-draw", player=name(person.id))):
        endings.finish(context, match, None, Ending.AGREED_DRAW)


def take_back(context: Context, match: Match, person: Person) -> None:
    if match.tournament:
        raise RefusalError("takeback-in-tournament")
    side = match.side_of(person)
    if (match.offer, match.offered_by) == (Offer.TAKEBACK, side.other):
        side = side.other  # this is consent, so the turn in question is the opponent's
    turn = context.store.turns.last_chosen(match.id, side)
    if not turn:
        raise RefusalError("takeback-no-turn")
    turns = play.turns_from(context, turn)
    asked = Sentence("offer-takeback", player=name(person.id), turns=turns)
    if context.opponent(match, person).level or _agree(
        context, match, person, Offer.TAKEBACK, asked
    ):
        play.rewind(context, match, turn)
        match.rated = False
        records.remark(context, match, Sentence("remark-takeback", turns=turns))


def abort(context: Context, match: Match, person: Person) -> None:
    player = name_in(match.id, person.id)
    if match.state == State.OFFERED:
        challenges.drop(context, match, Sentence("challenge-called-off", player=player))
    elif match.tournament:
        raise RefusalError("abort-in-tournament")
    elif match.number > len(Side) + len(match.terms.turns):
        raise RefusalError("abort-too-late")
    elif match.rated and match.game.dice:  # or a bad first roll would cost nothing
        if _agree(context, match, person, Offer.ABORT, Sentence("offer-abort", player=player)):
            endings.annul(context, match, Ending.ABORTED_BY_BOTH)
    else:
        endings.annul(context, match, Ending.ABORTED, match.side_of(person))


def decline(context: Context, match: Match, person: Person) -> None:
    if not match.awaits_answer(person):
        raise RefusalError("offer-none", match)
    news = Sentence("offer-declined", player=name(person.id), offer=match.offer)
    match.offer, match.offered_by = Offer.NONE, None
    context.report(match, news)


def nudge(context: Context, match: Match, person: Person) -> None:
    """Send the opponent their board again, once in a turn."""
    mover = context.mover(match)
    if mover is person or mover.level:
        raise RefusalError("nudge-own-turn", match)
    if match.timer.nudged:
        raise RefusalError("nudge-repeated")
    if not outbox.can_reach(context, mover, match.venue):
        raise RefusalError("challenge-unreachable", player=name(mover.id))
    match.timer.nudged = True
    context.store.matches.save(match)
    if not challenges.is_blocked(person, mover):
        news = [Sentence("nudge", player=name(person.id))]
        board = match_notices.with_board(context, match, mover, news, not match.venue)
        outbox.tell_players(context, match, board, mover)


def give_time(context: Context, match: Match, person: Person, seconds: float) -> None:
    if match.tournament:
        raise RefusalError("give-in-tournament")
    opponent = context.opponent(match, person)
    clocks.add(context, match, opponent, seconds)
    news = Sentence(
        "time-given", player=name(person.id), opponent=name(opponent.id), time=duration(seconds)
    )
    _tell_both(context, match, person, news)


def _agree(context: Context, match: Match, person: Person, offer: Offer, news: Sentence) -> bool:
    """Make an offer. True if the opponent had made the same one."""
    side = match.side_of(person)
    if (match.offer, match.offered_by) == (offer, side.other):
        return True
    if (match.offer, match.offered_by) == (offer, side):
        raise RefusalError("offer-repeated", command=word(f"command-{offer}"))
    match.offer, match.offered_by = offer, side
    context.new_offers.add(match.id)
    _tell_both(context, match, person, news)
    return False


def _tell_both(context: Context, match: Match, person: Person, news: Sentence) -> None:
    """Send both players the news with their board, or refuse past the daily limit."""
    if not within_daily_limit(context, f"offer in {match.id}", person.id, OFFERS_A_DAY):
        raise RefusalError("offer-limit", most=OFFERS_A_DAY)
    context.report(match, news)
