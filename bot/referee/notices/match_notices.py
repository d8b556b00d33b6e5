"""The notices that show a match as it stands."""

from collections.abc import Iterable
from math import inf

from msgspec.structs import replace

from bot.facts import in_order, moment, name, name_in, typed, word
from bot.notice import POSITION, RESULT, ROLL, Action, Board, Notice, Result, button, call
from bot.referee.context import Context
from bot.referee.matches import clocks, levels, narration, records
from bot.referee.notices import outbox
from bot.store.rows import Match, Person, State
from engine import Side
from engine.records import write_turns
from engine.sentence import Item, Sentence, joined

FIRST_TURNS = 2  # on these the board comes with a word on how to move


def subject(match: Match, real_names: bool = False) -> Sentence:
    """`real_names` is for someone who was challenged by address: they know who they are."""
    names = (name(id) if real_names else name_in(match.id, id) for id in match.players)
    return Sentence(
        "subject-game", number=match.id, title=match.game.title_sentence, players=in_order(*names)
    )


def note(match: Match, *paragraphs: Item, quote: str = "") -> Notice:
    """A few words about a match, with no board."""
    return Notice(subject(match), paragraphs, quote=quote, regarding=match.regarding)


def board(context: Context, match: Match, viewer: Side, after: int | None = None) -> Board:
    """The position after so many turns; by default, the present one."""
    after = match.number - 1 if after is None else after
    last = context.store.turns.numbered(match.id, after)
    following = context.store.turns.numbered(match.id, after + 1)
    return Board(
        game=match.game.name,
        rules=match.rules,
        position=following.before if following else match.current,
        viewer=viewer,
        dice=() if following else match.roll,
        before=last.before if last else "",
        turn=last.text if last else "",
        names=(name(match.white), name(match.black)),
        result=Result(match.winner) if match.ended and not following else None,
    )


def with_board(
    context: Context,
    match: Match,
    reader: Person | None,
    news: Iterable[Item],
    private: bool = False,
) -> Notice:
    """The match for one reader or, with none, for a thread that both players read.

    One that is to be `private` has the reader's own note.
    """
    position = match.position
    side = match.side_of(reader) if reader and reader.id in match.players else None
    facts: list[tuple[Item, Item]] = [(POSITION, str(position))]
    actions: list[Action] = []
    regarding, on_turn = match.regarding, None
    if match.state == State.RUNNING:
        status, on_turn = [_turn(match, side)], None if side is None else side == position.side
        if match.roll and side in (None, position.side):
            facts.append((ROLL, "[{} {}]".format(*match.roll)))
        if match.terms.time_control:
            due = moment(clocks.stated_deadline(context, match))
            facts.append((Sentence("label-deadline"), due))
        if match.offered_by is not None and side != match.offered_by:
            other = name(match.players[match.offered_by.other])
            status.append(Sentence("offer-stands", player=other, offer=match.offer))
            agree = Action(Sentence("button-agree", offer=match.offer), call(match.offer))
            actions = [agree, button("button-decline", "decline")]
            if match.id in context.new_offers:  # "OK" to any other board must accept nothing
                regarding = replace(regarding, offer=match.offer.number)
        if not reader and match.offered_by == position.side:
            actions += _choices(match)
        elif not reader or side == position.side:
            actions = _choices(match) + actions
    else:
        status = [joined([records.ending(match), _verdict(match)])]
        score = "-".join(match.game.points(match.winner))
        facts.append((RESULT, score if match.state == State.FINISHED else "none"))
        if match.game.dice:
            facts += [(Sentence("label-dice-secret"), secret) for secret in match.secrets]
        actions = [button("button-transcript", "transcript"), button("button-rematch", "rematch")]
        if match.state == State.FINISHED and match.number > 1:
            actions.append(button("button-review", "review"))
        if (side is not None or not reader) and (advice := levels.suggestion(context, match)):
            status.append(advice[0])
            actions.insert(0, advice[1])
    if own_note := private and side is not None and match.notes[side]:
        status.append(Sentence("note-shown", note=typed(own_note, len(own_note))))
    viewer = position.side if side is None else side
    return Notice(
        subject(match),
        (*(narration.seen_from(viewer, item) for item in news), *status),
        board=board(context, match, viewer),
        facts=tuple(facts),
        actions=tuple(actions),
        listing=write_turns(match.start, context.store.turns.texts(match.id)),
        regarding=regarding,
        private=bool(own_note),
        tip=_tip(match, side),
        on_turn=on_turn,
    )


def announce(context: Context, match: Match, news: list[Item]) -> None:
    """Give both players the board, and alert the one who has to act."""
    players = context.players(match)
    if match.venue:
        acts = match.position.side if match.offered_by is None else match.offered_by.other
        called = [players[acts]] if match.state == State.RUNNING else players
        shared = with_board(context, match, None, news)
        outbox.post_at_venue(context, match.venue, shared, players, called)
    for person in players:
        if not person.main_account or outbox.is_at(context, person, match.venue):
            continue
        if person.wants_receipts or not _is_only_receipt(context, match, person):
            # Nobody waits a day for the computer, which has answered at once.
            by = context.now if context.opponent(match, person).level else inf
            outbox.tell(context, person, with_board(context, match, person, news, True), by)


def _is_only_receipt(context: Context, match: Match, person: Person) -> bool:
    """Whether the board would tell them no more than the move that they have just sent."""
    account = context.store.accounts.get(context.sender)
    if not account or account.person != person.id or match.state != State.RUNNING:
        return False
    last = context.store.turns.numbered(match.id, match.number - 1)
    just_moved = last and last.chosen and last.at == context.at and match.changed == context.now
    return bool(just_moved) and context.mover(match) is not person


def _turn(match: Match, reader: Side | None) -> Sentence:
    side = match.position.side
    if reader == side:
        turn, roll = Sentence("turn-yours", side=side.key), "roll-yours"
    else:
        turn = Sentence("turn-theirs", player=name(match.players[side]), side=side.key)
        roll = "roll-theirs"
    if match.roll:
        turn = joined([turn, Sentence(roll, first=match.roll[0], second=match.roll[1])])
    return turn


def _tip(match: Match, reader: Side | None) -> Item:
    side = match.position.side
    # A shared board calls whoever has an offer to answer, and that may not be the mover.
    addressed = reader == side or (reader is None and match.offered_by != side)
    if addressed and match.number <= FIRST_TURNS and match.state == State.RUNNING:
        how = "turn-how" if match.game.name == match.game.family else "turn-how-variant"
        return Sentence(how, move=_example(match), game=word(match.game.name))
    return ""


def _example(match: Match) -> str:
    """A sensible turn, as a player would type it."""
    turn = match.position.example(match.roll)
    return match.game.example if turn is None else match.position.write_briefly(turn)


def _choices(match: Match) -> list[Action]:
    usual = (button("button-make-move", "try"), button("button-moves", "moves"))
    actions = [replace(each, routine=True) for each in usual]
    if not match.game.dice:  # with dice there can be thousands
        position = match.position
        moves = sorted(map(position.write, position.turns()), key=lambda move: move.zfill(5))
        actions += [Action(move, call("move", move=move), listed=True) for move in moves]
    return actions


def _verdict(match: Match) -> Sentence:
    if match.state == State.VOID:
        return Sentence("verdict-void")
    if match.winner is None:
        return Sentence("verdict-drawn")
    return Sentence("verdict-won", player=name(match.players[match.winner]), side=match.winner.key)
