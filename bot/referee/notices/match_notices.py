"""The notice that shows a match as it stands."""

from collections.abc import Iterable

from bot.notice import Action, Board, Notice, Outcome
from bot.referee.context import Context
from bot.referee.matches import clocks, records
from bot.referee.notices import outbox
from bot.store.rows import Match, Person, State
from bot.views.words import moment, sentence
from engine import Side
from engine.records import write_turns
from engine.words import listed

FIRST_TURNS = 2  # on these the board comes with a word on how to move


def name_of(match: Match, player: Person) -> str:
    """A challenge to an address must not tell whose it is, unless they accept."""
    return match.alias if match.alias and player.id != match.challenger else player.name


def names(context: Context, match: Match) -> tuple[str, str]:
    white, black = (name_of(match, player) for player in context.players(match))
    return white, black


def subject(context: Context, match: Match, shown: Iterable[str] = ()) -> str:
    """`shown` are the players' names, where the reader may know more of them than others do."""
    return f"Game {match.id}: {match.game.title}, {listed(sorted(shown or names(context, match)))}"


def note(context: Context, match: Match, *paragraphs: str, quote: str = "") -> Notice:
    """A few words about a match, with no board."""
    return Notice(subject(context, match), paragraphs, quote=quote, regarding=match.regarding)


def board(context: Context, match: Match, viewer: Side, after: int | None = None) -> Board:
    """The position after so many turns; by default, the present one."""
    after = match.number - 1 if after is None else after
    last = records.turn(context.store, match, after)
    following = records.turn(context.store, match, after + 1)
    return Board(
        game=match.game.name,
        rules=match.rules,
        position=following.before if following else match.current,
        viewer=viewer,
        dice=() if following else match.roll,
        before=last.before if last else "",
        turn=last.text if last else "",
        names=names(context, match),
        outcome=Outcome(match.winner, match.reason) if match.ended and not following else None,
    )


def with_board(
    context: Context, match: Match, reader: Person | None, news: Iterable[str]
) -> Notice:
    """The match for one reader or, with none, for a thread that both players read."""
    position = match.position
    seated = reader and reader.id in match.players
    side = match.side_of(reader) if reader and seated else None
    facts = [("Position", str(position))]
    actions: list[Action] = []
    if match.state == State.RUNNING:
        status = _turn(context, match, side)
        if match.roll and side in (None, position.side):
            facts.append(("Roll", "[{} {}]".format(*match.roll)))
        if match.terms.time_control:
            zone = (reader or context.mover(match)).zone
            facts.append(("Deadline", moment(clocks.stated_deadline(context, match), zone)))
        if match.offered_by is not None and side != match.offered_by:
            status.append(
                f"{context.player(match, match.offered_by.other).name} can agree to the "
                f"{match.offer} by replying `{match.offer}`. Otherwise play goes on."
            )
            actions = [Action(f"Agree to the {match.offer}", match.offer)]
        if not reader and match.offered_by == position.side:
            actions += _choices(match)
        elif not reader or side == position.side:
            actions = _choices(match) + actions
    else:
        status = [_ending(context, match)]
        score = "-".join(match.game.points(match.winner))
        facts.append(("Result", score if match.state == State.FINISHED else "none"))
        if match.game.dice:
            facts += [("Dice secret", secret) for secret in match.secrets]
        actions = [Action("Transcript", "transcript"), Action("Rematch", "rematch")]
    return Notice(
        subject(context, match),
        (*news, *status),
        board=board(context, match, position.side if side is None else side),
        facts=tuple(facts),
        actions=tuple(actions),
        listing=write_turns(match.start, records.turn_texts(context.store, match)),
        regarding=match.regarding,
    )


def announce(context: Context, match: Match, news: list[str]) -> None:
    """Give both players the board, and call the one who has to act."""
    players = context.players(match)
    if match.venue:
        acts = match.position.side if match.offered_by is None else match.offered_by.other
        called = [players[acts]] if match.state == State.RUNNING else players
        outbox.post_at_venue(
            context, match.venue, with_board(context, match, None, news), players, called
        )
    for person in players:
        if person.main_account and not outbox.is_at(context, person, match.venue):
            outbox.tell(context, person, with_board(context, match, person, news))


def _turn(context: Context, match: Match, reader: Side | None) -> list[str]:
    side, mover = match.position.side, context.mover(match)
    dice = " and ".join(map(str, match.roll))
    if reader == side:
        lines = [f"Your turn, as {side.colour}." + (dice and f" You rolled {dice}.")]
    else:
        lines = [f"{mover.name} ({side.colour}) is to move." + (dice and f" The roll is {dice}.")]
    # A shared board calls whoever has an offer to answer, and that may not be the mover.
    addressed = reader == side or (reader is None and match.offered_by != side)
    if addressed and match.number <= FIRST_TURNS:
        lines.append(
            f"Reply with your move, such as `{_example(match)}`. `moves` shows what you "
            f"can do, and `learn {match.game.family}` teaches the game in five minutes."
        )
    return lines


def _example(match: Match) -> str:
    """A legal turn, as a player would type it."""
    position, roll = match.position, match.roll
    draft = position.draft("", roll)
    while draft.choices and not draft.is_whole:
        draft = position.draft(draft.choices[0].text, roll)
    return draft.text


def _choices(match: Match) -> list[Action]:
    actions = [Action("Make a move", "try"), Action("Show my moves", "moves")]
    if not match.game.dice:  # with dice there can be thousands
        position = match.position
        moves = sorted(map(position.write, position.turns()), key=lambda move: move.zfill(5))
        actions += [Action(move, move, listed=True) for move in moves]
    return actions


def _ending(context: Context, match: Match) -> str:
    if match.state == State.VOID:
        verdict = "The game has no result"
    elif match.winner is None:
        verdict = "The game is drawn"
    else:
        verdict = f"{context.player(match, match.winner).name} ({match.winner.colour}) wins"
    return f"{sentence(match.reason)} {verdict}."
