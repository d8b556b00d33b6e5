"""Cards and forms that only lead up to a command, and so never reach the referee."""

from typing import Any

from discord import ui
from msgspec.structs import replace

import engine
from bot.channels.discord import controls
from bot.channels.discord.controls import CARD, USER_MENU, Control
from bot.facts import word
from bot.notice import Action, Call, Notice, button, call
from bot.views.reader import Reader
from engine import Game
from engine.sentence import Sentence, all_of

LONGEST_MOVE = 200
HELP = f"{CARD}help"


def welcome() -> Notice:
    return replace(card(HELP), subject=Sentence("discord-welcome"))


def card(meaning: str) -> Notice:
    """`!computer`, and `!computer draughts` once the game is chosen."""
    name, _, game = meaning.removeprefix(CARD).partition(" ")
    if name == "learn":
        courses = [each for each in _games() if each.name == each.family]
        learn = [Action(each.title_sentence, call("learn", game=each.name)) for each in courses]
        return _step("button-courses", "discord-pick-variant", learn)
    if name == "puzzle":
        kinds = [Action(it.title_sentence, call("puzzle", game=it.name), True) for it in _games()]
        return _step("button-puzzles", "discord-pick-variant", kinds)
    if name not in ("computer", "challenge"):
        return _help()
    title = "button-play-computer" if name == "computer" else "button-challenge"
    if not game:
        menu = [
            Action(each.title_sentence, Call("help", text=f"{meaning} {each.name}"), listed=True)
            for each in _games()
        ]
        return _step(title, "discord-pick-variant", menu)
    if name == "computer":
        levels = [
            Action(
                Sentence("level-numbered", level=level, place=place),
                call("challenge", game=game, opponent=f"computer {level}"),
            )
            for place, level in enumerate(engine.find_game(game).levels, 1)
        ]
        return _step(title, "discord-pick-level", levels)
    someone = USER_MENU + controls.encode(call("challenge", game=game))
    opponents = [controls.own("menu-choose", someone), button("button-anyone", "seek", game=game)]
    return _step(title, "discord-pick-opponent", opponents)


def _games() -> list[Game]:
    return list(map(engine.find_game, engine.GAMES))


def _step(title: str, question: str, actions: list[Action]) -> Notice:
    return Notice(Sentence(title), (Sentence(question),), actions=tuple(actions), passing=True)


def _help() -> Notice:
    actions = (
        controls.own("button-play-computer", f"{CARD}computer"),
        controls.own("button-courses", f"{CARD}learn"),
        controls.own("button-puzzles", f"{CARD}puzzle"),
        controls.own("button-challenge", f"{CARD}challenge"),
        button("button-my-games", "games"),
        button("button-all-commands", "help", about="basics"),
    )
    families = dict.fromkeys(each.family for each in _games())
    told = Sentence("discord-card", games=all_of(map(word, families)))
    return Notice(Sentence("subject-help"), (told,), actions=actions)


def move_form(control: Control, game: Game, reader: Reader) -> ui.Modal:
    custom_id = str(control._replace(meaning=controls.encode(Call("move"))))
    form = ui.Modal(title=reader.sentence("button-type-move"), custom_id=custom_id)
    field: ui.TextInput[Any] = ui.TextInput(
        custom_id="move", placeholder=game.example, max_length=LONGEST_MOVE
    )
    form.add_item(ui.Label(text=reader.sentence("discord-form-label"), component=field))
    form.stop()  # so that discord.py does not keep it
    return form
