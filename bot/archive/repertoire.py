"""A player's openings in one game: the main lines, the worst, and those that few others play."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bot.archive.career import Career
from bot.archive.openings import turns_along
from bot.referee.matches.position_index import position_hash
from bot.store.queries.archive_positions import HASH_SIZE
from bot.store.queries.player_games import Score
from engine import Game, Side

DEPTH = 16  # turns
MAIN_DEPTH = 8
LISTED = 3  # lines of each kind, with each colour
LEAST_GAMES = 2  # for a line to be a habit
LEAST_PART = 0.01  # of the games with that colour, likewise
LEAST_RESULTS = 3  # for a line to have a score
DOUBT = 5  # games at the player's usual score, added to a line's so that few losses count little
LEAST_OTHERS = 10  # games by other players, for a position to have a usual move
RARE = 0.1  # of those games, at most, have a move that is unusual
MOST_COMPARED = 12  # positions for each colour that are looked up in the whole archive


class Line(NamedTuple):
    turns: list[str]  # from the outset
    score: Score


class Departure(NamedTuple):
    turns: list[str]  # the last is the player's unusual one
    score: Score
    usual: str
    share: float  # of the other players' games in that position, those with the usual turn


class Repertoire(NamedTuple):
    """With one colour."""

    total: Score
    main: list[Line]
    worst: list[Line]
    departures: list[Departure]


class _Game(NamedTuple):
    id: int
    score: Score
    hashes: bytes


class _Node(NamedTuple):
    """The games that began with the same turns."""

    hashes: bytes  # of the outset, and of the position after each turn
    games: list[_Game]
    score: Score

    @property
    def depth(self) -> int:
        return len(self.hashes) // HASH_SIZE - 1

    def children(self, least: float) -> list[_Node]:
        """The commonest first."""
        size, groups = len(self.hashes) + HASH_SIZE, defaultdict(list)
        for game in self.games:
            groups[game.hashes[:size]].append(game)
        return [
            _node(hashes, games)
            for hashes, games in sorted(groups.items(), key=lambda group: -len(group[1]))
            if len(hashes) == size and len(games) >= least
        ]


def _node(hashes: bytes, games: list[_Game]) -> _Node:
    return _Node(hashes, games, Score.total([game.score for game in games]))


def repertoire(career: Career, game: Game) -> dict[Side, Repertoire]:
    """Games from a set-up position are left out."""
    start = game.position()
    outset, games = position_hash(start), defaultdict(list)
    for id, side, score, index in career.games.beginnings(game.name, DEPTH):
        if index.startswith(outset):
            games[Side(side)].append(_Game(id, score, index))
    return {
        side: _Study(career, _node(outset, games[side]), side == start.side).repertoire()
        for side in (start.side, start.side.other)
        if games[side]
    }


class _Study:
    """Of the games with one colour."""

    def __init__(self, career: Career, root: _Node, begins: bool) -> None:
        self._store, self._root, self._begins = career.store, root, begins
        self._least = max(LEAST_GAMES, LEAST_PART * len(root.games))
        self._children: dict[bytes, list[_Node]] = {}
        self._habits = list(self._below(root))

    def repertoire(self) -> Repertoire:
        return Repertoire(self._root.score, self._main(), self._worst(), self._departures())

    def _below(self, node: _Node) -> Iterator[_Node]:
        self._children[node.hashes] = node.children(self._least)
        for child in self._children[node.hashes]:
            yield child
            yield from self._below(child)

    def _line(self, node: _Node) -> Line:
        return Line(turns_along(self._store, node.games[0].id, node.hashes), node.score)

    def _main(self) -> list[Line]:
        """The commonest first choices, each followed for as long as most of its games agree."""
        firsts = self._root.children(1)
        if not self._begins:
            firsts = [answer for first in firsts for answer in first.children(1)]
        lines = []
        for node in sorted(firsts, key=lambda node: -len(node.games))[:LISTED]:
            most = len(node.games) * 0.8
            while node.depth < MAIN_DEPTH and (below := self._children.get(node.hashes)):
                if len(below[0].games) < most:
                    break
                node = below[0]
            lines.append(self._line(node))
        return lines

    def _worst(self) -> list[Line]:
        """Lines that score under the player's usual, of which none leads to another."""
        usual = self._root.score.share or 0

        def likely(node: _Node) -> float:
            score = node.score
            return (score.won + score.drawn / 2 + usual * DOUBT) / (score.decided + DOUBT)

        chosen: list[_Node] = []
        poor = [
            node
            for node in self._habits
            if node.score.decided >= LEAST_RESULTS and (node.score.share or 0) < usual
        ]
        for node in sorted(poor, key=lambda node: (likely(node), node.depth)):
            if not any(_is_same_line(node, other) for other in chosen):
                chosen.append(node)
        return list(map(self._line, chosen[:LISTED]))

    def _departures(self) -> list[Departure]:
        """The commonest first, and of each line only the first."""
        own = [node for node in self._habits if node.depth % 2 == self._begins]
        found: list[tuple[_Node, Departure]] = []
        for node in sorted(own, key=lambda node: (-len(node.games), node.depth))[:MOST_COMPARED]:
            if any(_is_same_line(node, earlier) for earlier, _ in found):
                continue
            if departure := self._departure(node):
                found.append((node, departure))
        return [departure for _, departure in found[:LISTED]]

    def _departure(self, node: _Node) -> Departure | None:
        before, after = node.hashes[-2 * HASH_SIZE : -HASH_SIZE], node.hashes[-HASH_SIZE:]
        totals = self._store.archive.positions.totals(before)
        others = Counter({key: total.games for key, total in totals.items() if key})
        others -= Counter(
            game.hashes[at + HASH_SIZE : at + 2 * HASH_SIZE]
            for game in self._root.games
            if game.id < 0 and (at := game.hashes.find(before)) >= 0
        )
        if others.total() < LEAST_OTHERS:
            return None
        usual = max(others, key=others.__getitem__)
        if others[after] > RARE * others.total() or usual == after:
            return None
        (turn,) = turns_along(self._store, -totals[usual].examples[0], before + usual)
        return Departure(*self._line(node), turn, others[usual] / others.total())


def _is_same_line(one: _Node, other: _Node) -> bool:
    return one.hashes.startswith(other.hashes) or other.hashes.startswith(one.hashes)
