"""The players of a draughts match. The other engines are imported only when they play."""

import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

import engine
from benchmarks import draughts_hub
from engine.draughts import GAMES, DraughtsPosition, Move
from engine.draughts.rules import generator


def build() -> str:
    return "plain Python" if generator.__file__.endswith(".py") else "compiled"


class Player(ABC):
    def __init__(self, seconds: float, random: Random) -> None:
        self.seconds = seconds
        self.random = random

    def cpu(self) -> float:
        """The seconds that its process has used so far."""
        return process_time()

    def begin(self, position: DraughtsPosition) -> None:
        """A game starts here."""
        return

    def see(self, position: DraughtsPosition, move: Move) -> None:
        """Either side makes a move."""
        return

    @abstractmethod
    def choose(self, position: DraughtsPosition) -> Move: ...


class Computer(Player):
    def __init__(self, level: str, seconds: float, random: Random) -> None:
        super().__init__(seconds, random)
        self.level = level

    def choose(self, position: DraughtsPosition) -> Move:
        return engine.best_turn(position, (), self.seconds, self.level, self.random)


class Beginner(Player):
    """Has no plan, but three times in four avoids a move that lets a piece be taken at once."""

    def choose(self, position: DraughtsPosition) -> Move:
        turns = position.turns()
        safe = [move for move in turns if not position.play(move).routes()]
        return self.random.choice(safe if safe and self.random.random() < 0.75 else turns)


class Turbo(Player):
    """py-draughts' TurboEngine, limited by time alone."""

    def begin(self, position: DraughtsPosition) -> None:
        import draughts

        self.board = draughts.StandardBoard.from_fen(str(position))
        self.engine = draughts.TurboEngine(depth_limit=60, time_limit=self.seconds)

    def see(self, position: DraughtsPosition, move: Move) -> None:
        for theirs in self.board.legal_moves:
            if self._ours(position, theirs.square_list, theirs.captured_list) == move:
                self.board.push(theirs)
                return
        raise LookupError(f"py-draughts does not allow {position.write(move)} in {position}")

    def choose(self, position: DraughtsPosition) -> Move:
        best = self.engine.get_best_move(self.board)
        assert not isinstance(best, tuple)
        return self._ours(position, best.square_list, best.captured_list)

    def _ours(self, position: DraughtsPosition, path: list[int], taken: list[int]) -> Move:
        return _find(position, path[0] + 1, path[-1] + 1, [square + 1 for square in taken])


class Dame(Player):
    """dame-rs, with no opening book."""

    def begin(self, position: DraughtsPosition) -> None:
        import dame

        self.board = dame.Board(str(position))
        self.engine = dame.Engine()

    def see(self, position: DraughtsPosition, move: Move) -> None:
        for theirs in self.board.legal_moves:
            if _find(position, theirs.from_square, theirs.to_square, theirs.captured) == move:
                self.board.push(theirs)
                return
        # It counts some endings as drawn before we do, and then goes on from a fresh board.
        self.begin(position.play(move))

    def choose(self, position: DraughtsPosition) -> Move:
        if self.board.is_game_over():
            self.begin(position)
        best = self.engine.search(self.board, time=self.seconds).best_move
        assert best
        return _find(position, best.from_square, best.to_square, best.captured)


class Hub(Player):
    """Any program that speaks Hub 1, with its own settings. It is started in its own folder."""

    def __init__(self, program: Path, seconds: float, random: Random) -> None:
        super().__init__(seconds, random)
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program.resolve(), "hub"], cwd=program.parent, stdin=pipe, stdout=pipe, text=True
        )
        self._ask("hub", "wait")
        self._ask("init", "ready")

    def cpu(self) -> float:
        import psutil

        return float(sum(psutil.Process(self.process.pid).cpu_times()[:2]))

    def begin(self, position: DraughtsPosition) -> None:
        self._game = [f"pos {draughts_hub.position_text(position)}"]
        self._ask("new\nping", "pong")

    def see(self, position: DraughtsPosition, move: Move) -> None:
        self._game.append(f"move {draughts_hub.move_text(position, move)}")

    def choose(self, position: DraughtsPosition) -> Move:
        """A program need not keep its board after a search, so the game is given again."""
        question = "\n".join([*self._game, f"time {self.seconds * 1e3:.0f}", "go"])
        return draughts_hub.read_move(position, self._ask(question, "move")[1])

    def _ask(self, question: str, answer: str) -> list[str]:
        """The words of the first line that begins with the answer."""
        print(question, file=self.process.stdin, flush=True)
        assert self.process.stdout
        for words in map(str.split, self.process.stdout):
            if words[:1] == ["error"]:
                raise RuntimeError(" ".join(words))
            if words[:1] == [answer]:
                return words
        raise EOFError(f"The program ended without an answer to {question!r}.")


def _find(position: DraughtsPosition, start: int, end: int, taken: list[int]) -> Move:
    named, legal = position.game.board.named, position.moves()
    victims = sum(named[str(square)] for square in taken)
    return legal[legal.index(Move(named[str(start)], named[str(end)], victims, 0, ()))]


PLAYERS: dict[str, Callable[[float, Random], Player]] = {
    **{level: partial(Computer, level) for level in GAMES["draughts"].levels},
    "beginner": Beginner,
    "turbo": Turbo,
    "dame": Dame,
}
