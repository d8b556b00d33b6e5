"""The Hub protocol, version 1, by which draughts programs play each other through a pipe.

Run as a program, this lets the installed Tivit speak it, so that one version can play another.
"""

import sys

import engine
from engine.draughts import GAMES, DraughtsPosition, Move


def position_text(position: DraughtsPosition) -> str:
    """The side to move, and a letter for each square."""
    letters = {at: ("wb", "WB")[king][side] for at, (side, king) in position.pieces().items()}
    return "wb"[position.side] + "".join(letters.get(at, "e") for at in position.game.squares)


def move_text(position: DraughtsPosition, move: Move) -> str:
    """The start, the end, and each victim."""
    start, *_, end = position.path(move)
    return "x".join([start, end, *position.victims(move)]) if move.taken else f"{start}-{end}"


def read_move(position: DraughtsPosition, text: str) -> Move:
    def parts(text: str) -> tuple[list[str], set[str]]:
        squares = text.split("x")
        return squares[:2], set(squares[2:])

    [move] = [move for move in position.moves() if parts(move_text(position, move)) == parts(text)]
    return move


def read_position(text: str) -> DraughtsPosition:
    def listed(colour: str) -> str:
        pieces = [(at, it) for at, it in enumerate(text[1:], 1) if it.lower() == colour]
        return ",".join(f"K{at}" if it.isupper() else str(at) for at, it in pieces)

    return GAMES["draughts"].position(f"{text[0]}:W{listed('w')}:B{listed('b')}")


def main() -> None:
    position, seconds = GAMES["draughts"].position(), 1.0
    for line in sys.stdin:
        match line.split():
            case ["hub"]:
                print("name Tivit", "wait", sep="\n", flush=True)
            case ["init"]:
                print("ready", flush=True)
            case ["ping"]:
                print("pong", flush=True)
            case ["pos", text]:
                position = read_position(text)
            case ["move", text]:
                position = position.play(read_move(position, text))
            case ["time", milliseconds]:
                seconds = int(milliseconds) / 1000
            case ["go"]:
                print(
                    "move", move_text(position, engine.best_turn(position, (), seconds)), flush=True
                )


if __name__ == "__main__":
    main()
