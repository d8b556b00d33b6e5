"""Describes a turn in sentences."""

from engine.chebache.rules.board import Board, controlled, flip, is_home, threatened
from engine.chebache.rules.stacks import KINGS, MEN
from engine.chebache.rules.turn import Attack, Turn, attacks, runs, trapped
from engine.chebache.words import journey, pieces
from engine.game import Side
from engine.words import listed


def describe(board: Board, side: Side, turn: Turn) -> str:
    mover, other = side.colour, side.other.colour
    rolled = f"{mover} rolled {listed(turn.roll)}"
    if turn.loses_king:
        spaces = listed(space for space, _ in trapped(board, turn))
        return f"{rolled} and could not save the King trapped on {spaces}."
    moved = [journey(run.origin, run.target, run.group) for run in runs(board, turn.path)]
    sentences = [f"{rolled} and " + (f"moved {', then '.join(moved)}" if moved else "had no step")]
    for attack in attacks(board, turn.path):
        sentences += _attack(attack, mover, other)
    if turn.leap:
        sentences.append(f"{mover} then jumped {journey(*turn.leap[:3])}")
    sentences += [
        f"{other}'s chebache trapped {pieces(stack)} on {mover}'s {space}, who went back to Start"
        for space, stack in trapped(board, turn)
    ]
    theirs = flip(turn.result)
    for space in controlled(theirs):
        if space in threatened(theirs):
            sentences.append(f"{mover}'s chebache threatens to trap what is on {other}'s {space}")
        elif space not in controlled(flip(board)):
            sentences.append(f"{mover} made a chebache, which controls {other}'s {space}")
    for colour, view in ((mover, turn.result), (other, theirs)):
        if is_home(view):
            sentences.append(f"{colour} has nothing left outside Finish")
    return " ".join(f"{sentence}." for sentence in sentences)


def _attack(attack: Attack, mover: str, other: str) -> list[str]:
    men, kings = attack.defenders & MEN, attack.defenders & KINGS
    effects = [f"sent {pieces(men, 'one')} of {other}'s back to Start"] if men else []
    if kings:
        effects.append(f"captured {pieces(kings)}, now {mover}'s")
    sentences = [f"The attack on {attack.space} {listed(effects)}"]
    if attack.sacrificed:
        sentences.append(f"To make room, {mover} sent {pieces(attack.sacrificed)} back to Start")
    return sentences
