"""The move generator. It works on bare integers, so that a search need build no positions.

`own` holds the pieces of the side to move, `other` the opponent's, and `kings` the kings of both.
After a move they are `own ^ start ^ end`, `other ^ taken` and `move.kings_after(kings)`.
Its tables are lists, in which a square's place is its bit length.
"""

from typing import Final, final

from engine.draughts.rules.board import FORWARD, Geometry, Ray
from engine.draughts.rules.move import Move

_EVERY_WAY: Final[tuple[int, ...]] = (0, 1, 2, 3)
_SIDEWAYS: Final[tuple[tuple[int, ...], ...]] = ((1, 3), (0, 2), (1, 3), (0, 2))
_ONWARD: Final[tuple[tuple[int, ...], ...]] = ((0, 1, 3), (1, 0, 2), (2, 1, 3), (3, 0, 2))


@final
class Generator:
    def __init__(
        self,
        board: Geometry,
        *,
        men_capture_backward: bool = True,
        kings_fly: bool = True,
        most_pieces: bool = True,
        crowns_in_passing: bool = False,
        kings_first: bool = False,
    ) -> None:
        self.board = board
        self.men_capture_backward = men_capture_backward
        self.kings_fly = kings_fly
        self.most_pieces = most_pieces
        self.crowns_in_passing = crowns_in_passing
        self.kings_first = kings_first
        self._everywhere = board.everywhere
        self._short = board.size // 2
        self._long = self._short + 1
        # Every step and every single jump is made once, here, and then only looked up.
        self._king_hops = _hops(board, _EVERY_WAY, board.everywhere)
        self._man_hops = [
            _hops(board, _EVERY_WAY if men_capture_backward else ways, far_row)
            for ways, far_row in zip(FORWARD, board.far_rows, strict=True)
        ]
        self._man_steps = [
            _arrivals(board, way, far_row)
            for ways, far_row in zip(FORWARD, board.far_rows, strict=True)
            for way in ways
        ]
        reach = board.size if kings_fly else 1
        self._king_steps = [
            [[Move(start, end, 0, end, ()) for end in ray[:reach]] for ray in rays]
            for start, rays in _places(board)
        ]

    def moves(self, own: int, other: int, kings: int, side: int) -> list[Move]:
        """Every legal move, the draw rules aside."""
        routes = self.routes(own, other, kings, side)
        return self.choose(routes, kings) if routes else self.steps(own, other, kings, side)

    def steps(self, own: int, other: int, kings: int, side: int) -> list[Move]:
        """The moves that capture nothing: legal only where there is no capture."""
        empty = self._everywhere ^ own ^ other
        kings &= own
        men = own ^ kings
        if side:
            left, right = men << self._short & empty, men << self._long & empty
        else:
            left, right = men >> self._long & empty, men >> self._short & empty
        leftward, rightward = self._man_steps[2 * side], self._man_steps[2 * side + 1]
        found = []
        while left:
            move = leftward[left.bit_length()]
            left ^= move.end
            found.append(move)
        while right:
            move = rightward[right.bit_length()]
            right ^= move.end
            found.append(move)
        while kings:
            start = kings & -kings
            kings ^= start
            for ray in self._king_steps[start.bit_length()]:
                for move in ray:
                    if not move.end & empty:
                        break
                    found.append(move)
        return found

    def choose(self, routes: list[Move], kings: int) -> list[Move]:
        """The legal captures among the routes: one for each start, end and set of victims."""
        if len(routes) < 2:
            return routes
        if self.kings_first:
            routes = [route for route in routes if route.start & kings] or routes
        chosen: list[Move] = []
        least = 0
        for route in routes:
            if self.most_pieces and len(route.via) > least:
                least = len(route.via)
                chosen = [route]
            # It takes several jumps for two routes to be one move.
            elif len(route.via) >= least and not (route.via and route in chosen):
                chosen.append(route)
        return chosen

    def jumpers(self, own: int, other: int, kings: int, side: int) -> int:
        """The pieces that can jump a neighbour."""
        short, long = self._short, self._long
        empty = self._everywhere ^ own ^ other
        up = (empty << short & other) << short | (empty << long & other) << long
        down = (empty >> short & other) >> short | (empty >> long & other) >> long
        if self.men_capture_backward:
            return own & (up | down)
        return own & (down | up & kings if side else up | down & kings)

    def routes(self, own: int, other: int, kings: int, side: int) -> list[Move]:
        """Every way to capture until no more can be taken, the shorter ways too."""
        found: list[Move] = []
        pieces = self.jumpers(own, other, kings, side)
        if kings and self.kings_fly:
            pieces |= own & kings
        while pieces:
            start = pieces & -pieces
            pieces ^= start
            # The square that a piece leaves is empty for the rest of its move.
            empty = self._everywhere ^ own ^ other | start
            if start & kings and self.kings_fly:
                self._fly(found, start, (), start, other, 0, empty, _EVERY_WAY)
                continue
            hops = self._king_hops if start & kings else self._man_hops[side]
            for hop in hops[start.bit_length()]:
                if hop.taken & other and hop.end & empty:
                    self._hop(found, hop, other ^ hop.taken, empty, hops)
        return found

    def _hop(
        self, found: list[Move], route: Move, prey: int, empty: int, hops: list[list[Move]]
    ) -> None:
        """Go on with a capture by a piece that jumps only its neighbours."""
        at = route.end
        stuck = True
        if route.crown and self.crowns_in_passing:
            via = (*route.via, at)
            stuck = not self._fly(found, route.start, via, at, prey, route.taken, empty, _EVERY_WAY)
        else:
            for hop in hops[at.bit_length()]:
                if hop.taken & prey and hop.end & empty:
                    stuck = False
                    taken = route.taken | hop.taken
                    longer = Move(route.start, hop.end, taken, hop.crown, (*route.via, at))
                    self._hop(found, longer, prey ^ hop.taken, empty, hops)
        if stuck:
            found.append(route)

    def _fly(
        self,
        found: list[Move],
        start: int,
        via: tuple[int, ...],
        at: int,
        prey: int,
        taken: int,
        empty: int,
        ways: tuple[int, ...],
    ) -> bool:
        """Go on with a capture by a flying king, and say whether it could."""
        before = len(found)
        rays = self._king_steps[at.bit_length()]
        for way in ways:
            over = 0
            for step in rays[way]:
                over = step.end
                if not over & empty:
                    break
            if not over & prey:
                continue
            ends = []
            goes_on = False
            turns = _ONWARD[way]
            for step in self._king_steps[over.bit_length()][way]:
                to = step.end
                if not to & empty:
                    break
                ends.append(step)
                if self._fly(found, start, (*via, to), to, prey ^ over, taken | over, empty, turns):
                    goes_on = True
                # Going straight on is tried once, from the square just behind the victim.
                turns = _SIDEWAYS[way]
            if not goes_on:
                for step in ends:
                    found.append(Move(start, step.end, taken | over, step.end, via))
        return len(found) > before


def _places(board: Geometry) -> list[tuple[int, tuple[Ray, ...]]]:
    """Each square with its diagonals, by bit position. A padding bit has none."""
    squares = [1 << place >> 1 for place in range(board.everywhere.bit_length() + 1)]
    return [(at, board.rays.get(at, ((), (), (), ()))) for at in squares]


def _hops(board: Geometry, ways: tuple[int, ...], crowning: int) -> list[list[Move]]:
    """The single jumps from each square."""
    return [
        [
            Move(start, rays[way][1], rays[way][0], rays[way][1] & crowning, ())
            for way in ways
            if len(rays[way]) > 1
        ]
        for start, rays in _places(board)
    ]


def _arrivals(board: Geometry, way: int, far_row: int) -> list[Move]:
    """The man's step in one direction that ends on each square."""
    back = (way + 2) % 4
    return [
        Move(rays[back][0] if rays[back] else 0, end, 0, end & far_row, ())
        for end, rays in _places(board)
    ]
