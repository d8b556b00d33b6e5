"""The pages. Making one changes nothing."""

from collections.abc import Mapping, Sequence
from typing import Any

from babel import Locale

import engine
from bot.channels.web import board_view, links, mail_reply
from bot.channels.web.board_view import Address, BoardView
from bot.channels.web.rendering import Visit, render
from bot.commands import spelling
from bot.courses import Exercise, Step, puzzle_notices
from bot.courses.puzzles import PuzzleTurn
from bot.facts import name_in
from bot.locales import LANGUAGES
from bot.notice import Regarding, Result
from bot.referee.matches import challenges, conditional_moves, levels, records
from bot.referee.notices import match_notices
from bot.referee.people import web_sessions
from bot.store.rows import Match, Person, PlayedTurn, State
from bot.views import boards, scenes
from bot.views.boards import Scene
from engine import Side
from engine.registry import FAMILIES, games
from engine.sentence import Item, Sentence

FINISHED_SHOWN = 10
REMARKS_SHOWN = 50
LONGEST_LINE = 20  # turns of conditional moves

Query = Mapping[str, str]


def home(visit: Visit) -> str:
    context, person = visit.context, visit.person
    if not person:
        return render(visit, "welcome.html", enters_trial=True)
    running = context.matches_of(person, State.RUNNING)
    return render(
        visit,
        "home.html",
        waiting=_waiting(visit, person),
        others=[match for match in running if context.mover(match).id != person.id],
        offered=context.matches_of(person, State.OFFERED),
        finished=context.matches_of(person, State.FINISHED, most=FINISHED_SHOWN),
        subject=match_notices.subject,
        terms=challenges.describe,
        courses=[(it, engine.find_game(it), _reached(person, it)) for it in FAMILIES],
        gets_daily_puzzle=bool(context.store.daily_puzzles.of(person.id)),
        games=list(games()),
        levels=levels.choices(),
        languages=[(code, Locale(code).get_language_name()) for code in LANGUAGES],
        sessions=[
            (each, web_sessions.described(each))
            for each in context.store.web_sessions.of(person.id)
        ],
    )


def game(visit: Visit, person: Person, match: Match, query: Query) -> str:
    """A match as it stands, for one of its players."""
    context, side = visit.context, match.side_of(person)
    turns, running = context.store.turns.of(match.id), match.state == State.RUNNING
    address = Address(f"/game/{match.id}", {"revision": match.revision})
    if query.get("revision") != str(match.revision):  # what was being built is for another board
        query = {"turn": query.get("turn", "")}
    shown = _turn_asked(query, turns)
    scene, line = _scene(visit, match, turns[:shown], side), None
    view, is_present = BoardView(scene), shown == len(turns)
    on_turn = running and match.position.side == side
    if is_present:
        result = Result(match.winner) if match.ended else None
        scene = scene._replace(position=match.position, dice=match.roll, result=result)
        view = BoardView(scene)
        if on_turn:
            view = board_view.draft_view(scene, query.get("draft", ""), address)
        elif running and not match.game.dice and query.get("plan"):
            planned = Address(address.path, address.kept | {"plan": 1})
            wanted = query.get("line", "").split()[:LONGEST_LINE]
            view, line = board_view.line_view(scene, wanted, planned)
    state = match_notices.with_board(context, match, person, (), private=True)
    said = context.store.statements.to_opponent(match.id, REMARKS_SHOWN)
    pairs = zip((line or [])[::2], (line or [])[1::2], strict=False)
    return board_page(
        visit,
        "game.html",
        view,
        title=state.subject,
        address=address,
        match=match,
        state=state,
        status=list(map(_with_buttons, state.paragraphs)),
        record=board_view.record_lines(match, turns),
        shown=shown,
        told=_last_turn(scene),
        running=running,
        on_turn=on_turn,
        line=line,
        condition=", if ".join(f"{theirs} then {ours}" for theirs, ours in pairs),
        prepared=list(map(conditional_moves.spell, match.conditional_moves[side])),
        against_computer=bool(context.opponent(match, person).level),
        chat=[it for it in said if it.person in match.players],
        following=_next_game(visit, person, match),
    )


def _with_buttons(told: Item) -> Item:
    """A mail says what to reply to an offer, but a page has buttons for that."""
    if isinstance(told, Sentence) and told.key == "offer-stands":
        return Sentence("web-offer-stands", offer=told.facts["offer"])
    return told


def linked_game(visit: Visit, link: links.Link, token: str, query: Query) -> str | None:
    """The board that a link came with, and nothing since. None if its turns were taken back."""
    context, match = visit.context, visit.context.store.matches[int(link.subject)]
    played = links.record(context, match, link.place)
    if len(turns := played[: link.turns]) < link.turns:
        return None
    address, shown = Address(f"/b/{token}", {}), _turn_asked(query, turns)
    scene = _scene(visit, match, turns[:shown], link.viewer)
    view, status = BoardView(scene), []
    if shown == len(turns):
        scene = scene._replace(dice=link.dice, result=Result(link.winner) if link.ended else None)
        view, mover = BoardView(scene), scene.position.side
        account = context.store.accounts.get(link.account)
        is_mover = not account or account.person == match.players[mover]
        is_live = match.started and len(played) == shown and not link.ended
        if is_mover and is_live and len(link.dice) == match.game.dice:
            view = board_view.draft_view(scene, query.get("draft", ""), address)
        if link.ended and (match.revision, match.winner) == (link.place, link.winner):
            status.append(records.ending(match))
    title, typed = match_notices.subject(match), view.draft
    about = Regarding(match.id, link.place)
    return board_page(
        visit,
        "link.html",
        view,
        title=title,
        address=address,
        record=board_view.record_lines(match, turns),
        shown=shown,
        told=[*_last_turn(scene), *status],
        **_reply(visit, link, token, about, title, typed),
    )


def exercise(
    visit: Visit, asked: Exercise, query: Query, linked: tuple[links.Link, str] | None = None
) -> str:
    """For someone who is signed in or, with a link and its token, for whoever holds that."""
    path = f"/b/{linked[1]}" if linked else exercise_path(asked)
    if isinstance(asked, PuzzleTurn) and asked.is_over:
        return _solution(visit, asked, query, Address(path, {}))
    scene = scenes.scene(asked.board, visit.reader)
    view = board_view.draft_view(scene, query.get("draft", ""), Address(path, {}))
    title, told = asked.heading, [asked.teaching, asked.task]
    if not linked:
        return board_page(visit, "lesson.html", view, title=title, told=told, asked=asked)
    answer = spelling.spell(asked.call(Step.ANSWER, view.draft), visit.reader.vocabulary)
    reply = _reply(visit, *linked, asked.regarding, title, answer)
    return board_page(visit, "link.html", view, title=title, told=told, record=[], **reply)


def _solution(visit: Visit, end: PuzzleTurn, query: Query, address: Address) -> str:
    """A puzzle's line, to step through."""
    played = enumerate(zip(end.positions, end.puzzle.line, strict=False), 1)
    record = [board_view.RecordLine(at, before.label(at), text) for at, (before, text) in played]
    shown = _turn_asked(query, record)
    return board_page(
        visit,
        "solution.html",
        BoardView(scenes.scene(PuzzleTurn(end.puzzle, shown).board, visit.reader)),
        title=end.heading,
        told=puzzle_notices.explanation(end),
        offers=puzzle_notices.offers(end.puzzle.game) if visit.person else (),
        address=address,
        record=record,
        shown=shown,
    )


def exercise_path(asked: Exercise) -> str:
    about = asked.regarding
    course = f"/puzzle/{about.puzzle}" if about.puzzle else f"/learn/{asked.board.game}"
    return f"{course}/{about.lesson}"


def board_page(visit: Visit, template: str, view: BoardView, **values: Any) -> str:
    scene = view.scene
    outcome = None if scene.trying is not None else scene.result or scene.position.outcome()
    return render(
        visit,
        template,
        view=view,
        drawing=boards.drawing(scene),
        standing=boards.standing(scene),
        outcome=outcome,
        mover=scene.position.side if scene.trying is None else scene.trying,
        origins={tap.origin for tap in view.taps},
        **values,
    )


def _reply(
    visit: Visit, link: links.Link, token: str, about: Regarding, title: Item, typed: str
) -> dict[str, object]:
    subject = visit.reader.write(title)
    mailto = mail_reply.address(visit.context, link.account, about, subject, typed)
    return {"mailto": mailto, "typed": typed, "token": token if link.account else ""}


def _turn_asked(query: Query, turns: Sequence[object]) -> int:
    asked = query.get("turn", "")[:6]
    return min(int(asked), len(turns)) if asked.isascii() and asked.isdigit() else len(turns)


def _scene(visit: Visit, match: Match, turns: Sequence[PlayedTurn], viewer: Side) -> Scene:
    position, last = board_view.position_after(match, turns)
    white, black = (visit.reader.write(name_in(match.id, person)) for person in match.players)
    return Scene(position, viewer, (), last, (white, black), language=visit.reader.language)


def _last_turn(scene: Scene) -> list[Item]:
    return [scene.last[0].description_for(scene.last[1], scene.viewer)] if scene.last else []


def _waiting(visit: Visit, person: Person) -> list[Match]:
    """The games in which they are to move, the oldest first."""
    running = visit.context.matches_of(person, State.RUNNING)
    return [it for it in reversed(running) if it.players[it.position.side] == person.id]


def _next_game(visit: Visit, person: Person, match: Match) -> Match | None:
    others = [each for each in _waiting(visit, person) if each.id != match.id]
    return next((each for each in others if each.id > match.id), others[0] if others else None)


def _reached(person: Person, family: str) -> int:
    return (person.course == family and person.lesson) or 1
