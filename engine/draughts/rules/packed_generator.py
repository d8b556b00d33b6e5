"""The move generator of every variant. It works on machine integers and makes no objects.

`own` holds the pieces of the side to move, `other` the opponent's, and `kings` the kings of both.
A packed move is one integer: the bits of its start, its end and its victims. Moves are pushed on to
`moves` from the index `top`, and the new top is returned, so a search keeps all its lists there.
A square's place is the position of its bit.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.draughts.rules.bits import first_place
from engine.draughts.rules.board import EVERY_WAY
from engine.draughts.rules.move import Move
from engine.draughts.rules.movement import MOST_VICTIMS, Directions, Movement

_CROWNED: Final = 1 << 60  # in a packed move: the man was crowned on its way
_SQUARES: Final = _CROWNED - 1
_OFF: Final = 59  # the place beyond the edge
_KING: Final = 2  # a kind of piece; a man's is its side
_ANY_WAY: Final[i64] = -1


@final
class PackedGenerator:
    """It keeps the capture that it is working on, so two threads cannot share one."""

    def __init__(self, movement: Movement, room: int = 1024) -> None:
        board, man, king = movement.board, movement.man, movement.king
        self.moves: Final = vec[i64]([0] * room)
        self.everywhere: Final[i64] = board.everywhere
        self._far_rows: Final = vec[i64](board.far_rows)
        self._short: Final[i64] = board.size // 2
        self._kings_fly: Final = king.flies
        self._men_capture_backward: Final = man.captures is not Directions.FORWARD
        self._men_take_kings: Final = man.takes_kings
        self._crowned_in_passing: Final = man.crowned_in_passing
        # The squares that have a neighbour on each side in their row, if that matters.
        eight = Directions.EIGHT in (man.captures, king.captures)
        self._inside_row: Final[i64] = board.columns(2, board.size - 3) if eight else 0

        rays = [board.rays.get(1 << place, ((),) * len(EVERY_WAY)) for place in range(_OFF + 1)]
        self._next: Final = vec[i64](
            [ray[0].bit_length() - 1 if ray else _OFF for lines in rays for ray in lines]
        )
        # For each kind of piece: its directions, which are numbered in a row, and what it can jump.
        kinds = [*man.captures.value, king.captures.value[0]]
        self._first_way: Final = vec[i64]([min(ways) for ways in kinds])
        self._last_way: Final = vec[i64]([max(ways) for ways in kinds])
        self._in_range: Final = vec[i64](
            [
                sum(sum(lines[way][:-1][: None if far else 1]) for way in ways)
                for lines in rays
                for ways, far in zip(kinds, (False, False, king.flies), strict=True)
            ]
        )
        # A rank is a sum: something for the piece that captures, and something for each victim.
        self._rank_of_king: Final[i64] = movement.rank(True, [])
        self._rank_of_victim: Final = vec[i64](
            [
                movement.rank(False, [*men, is_king]) - movement.rank(False, men)
                for men in ([False] * number for number in range(MOST_VICTIMS))
                for is_king in (False, True)
            ]
        )

        self._start: i64 = 0
        self._prey: i64 = 0
        self._kings: i64 = 0
        self._empty: i64 = 0
        self._bottom: i64 = 0
        self._top: i64 = 0
        self._best: i64 = 0
        self._landings: Final = vec[i64]([0] * (MOST_VICTIMS + 1))
        self._keeps_routes = False
        self._routes: list[Move] = []
        self._legal: list[Move] = []

    def legal(self, top: i64, own: i64, other: i64, kings: i64, side: i64, barred: i64) -> i64:
        """Push the legal moves, the draw rules aside. A `barred` king may only capture."""
        end = self.captures(top, own, other, kings, side)
        return end if end > top else self.steps(top, own, other, kings, side, barred)

    def steps(self, top: i64, own: i64, other: i64, kings: i64, side: i64, barred: i64) -> i64:
        """Push the moves that capture nothing."""
        empty = self.everywhere ^ own ^ other
        short, long = self.men_steps(own, other, kings, side)
        top = self._push_steps(self._push_steps(top, short, self._short), long, self._short + 1)
        kings &= own & ~barred
        while kings:
            start = kings & -kings
            kings ^= start
            ends = self.king_reach(start, empty)
            while ends:
                self.moves[top] = start | ends & -ends
                ends &= ends - 1
                top += 1
        return top

    def men_steps(self, own: i64, other: i64, kings: i64, side: i64) -> tuple[i64, i64]:
        """The upper square of each step that a man can make, by the short shift and the long."""
        empty, men = self.everywhere ^ own ^ other, own & ~kings
        upper, lower = (men, empty >> self._short) if side else (empty, men >> self._short)
        return upper & lower, upper & lower >> 1

    def sacrifices(self, top: i64, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """Push the men's steps up to an enemy that has to take, and can then be taken in turn."""
        empty, men = self.everywhere ^ own ^ other, own & ~kings
        for shift in range(self._short, self._short + 2):
            if side:
                upper = men & own << shift & empty >> shift & other >> 2 * shift
            else:
                upper = empty & other << shift & men >> shift & own >> 2 * shift
            top = self._push_steps(top, upper, shift)
        return top

    def _push_steps(self, top: i64, upper: i64, shift: i64) -> i64:
        """Push the steps between each `upper` square and the one that lies `shift` bits on."""
        both: i64 = 1 + (1 << shift)
        while upper:
            self.moves[top] = (upper & -upper) * both
            upper &= upper - 1
            top += 1
        return top

    def king_reach(self, king: i64, empty: i64) -> i64:
        """The squares that a king can step to."""
        short = self._short
        long = short + 1
        found: i64 = 0
        up_left = up_right = down_left = down_right = king
        while up_left | up_right | down_left | down_right:
            up_left, down_right = up_left >> long & empty, down_right << long & empty
            up_right, down_left = up_right >> short & empty, down_left << short & empty
            found |= up_left | up_right | down_left | down_right
            if not self._kings_fly:
                break
        return found

    def can_step(self, own: i64, other: i64, kings: i64, side: i64, barred: i64) -> bool:
        empty, short = self.everywhere ^ own ^ other, self._short
        up, down = empty << short | empty << short + 1, empty >> short | empty >> short + 1
        return own & ~barred & (down | up & kings if side else up | down & kings) != 0

    def jumpers(self, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """The pieces that can jump a neighbour."""
        empty, short = self.everywhere ^ own ^ other, self._short
        long = short + 1
        up = (empty << short & other) << short | (empty << long & other) << long
        down = (empty >> short & other) >> short | (empty >> long & other) >> long
        if self._inside_row:
            column, inside = short + long, other & self._inside_row
            up |= (empty << column & other) << column | (empty << 1 & inside) << 1
            down |= (empty >> column & other) >> column | (empty >> 1 & inside) >> 1
        if not self._men_take_kings and other & kings:  # to a man, those are only in the way
            men = self.jumpers(own | other & kings, other & ~kings, 0, side)
            return own & (men | (up | down) & kings)
        if self._men_capture_backward:
            return own & (up | down)
        return own & (down | up & kings if side else up | down & kings)

    def captures(self, top: i64, own: i64, other: i64, kings: i64, side: i64) -> i64:
        """Push the legal captures: one for each start, end and set of victims."""
        pieces = self.jumpers(own, other, kings, side)
        if self._kings_fly:
            pieces |= own & kings
        if not pieces:
            return top
        self._bottom = self._top = top
        self._best = 0
        self._kings = kings
        while pieces:
            self._start = start = pieces & -pieces
            pieces ^= start
            # The square that a piece leaves is empty for the rest of its move.
            self._empty = self.everywhere ^ own ^ other | start
            if start & kings:
                self._prey = other
                self._jump(first_place(start), _KING, other, 0, self._rank_of_king, _ANY_WAY)
            else:
                self._prey = other if self._men_take_kings else other & ~kings
                self._jump(first_place(start), side, self._prey, 0, 0, _ANY_WAY)
        return self._top

    def routes(self, own: i64, other: i64, kings: i64, side: i64) -> tuple[list[Move], list[Move]]:
        """The legal captures with their landings, and every way to capture, legal or not."""
        self._legal, self._routes = [], []
        self._keeps_routes = True
        self.captures(0, own, other, kings, side)
        self._keeps_routes = False
        return self._legal, self._routes

    def _jump(self, at: i64, kind: i64, prey: i64, jumps: i64, rank: i64, not_way: i64) -> bool:
        """Go on with a capture in every way, and say whether there was one."""
        empty, could = self._empty, False
        flies = kind == _KING and self._kings_fly
        for way in range(self._first_way[kind], self._last_way[kind] + 1):
            over = self._next[8 * at + way]
            while flies and empty >> over & 1:
                over = self._next[8 * over + way]
            if not prey >> over & 1 or way == not_way:
                continue
            behind = self._next[8 * over + way]
            if not empty >> behind & 1:
                continue
            could = True
            left = prey ^ 1 << over
            higher = rank + self._rank_of_victim[2 * jumps + (self._kings >> over & 1)]
            if flies:
                self._land_anywhere(behind, way, left, jumps, higher)
                continue
            self._landings[jumps] = behind
            now = kind
            if self._crowned_in_passing and kind != _KING and self._far_rows[kind] >> behind & 1:
                now = _KING
            may_go_on = left & self._in_range[3 * behind + now]
            if not may_go_on or not self._jump(behind, now, left, jumps + 1, higher, _ANY_WAY):
                self._finish(behind, now, left, jumps, higher)
        return could

    def _land_anywhere(self, behind: i64, way: i64, prey: i64, jumps: i64, rank: i64) -> None:
        """A flying king has to land where it can go on, if there is such a square."""
        goes_on, to = False, behind
        while self._empty >> to & 1:
            self._landings[jumps] = to
            # Going straight on is tried once, from the square just behind the victim.
            not_way = _ANY_WAY if to == behind else way
            if prey & self._in_range[3 * to + _KING]:
                goes_on = self._jump(to, _KING, prey, jumps + 1, rank, not_way) or goes_on
            to = self._next[8 * to + way]
        while not goes_on and self._empty >> behind & 1:
            self._finish(behind, _KING, prey, jumps, rank)
            behind = self._next[8 * behind + way]

    def _finish(self, at: i64, kind: i64, prey: i64, stops: i64, rank: i64) -> None:
        """Push a capture that can go no further, unless it is outranked or is there already."""
        move = self._start | 1 << at | self._prey ^ prey
        if rank > self._best:
            self._best, self._top = rank, self._bottom
        is_new = rank == self._best
        if is_new and stops:  # it takes several jumps for two routes to be one move
            for index in range(self._bottom, self._top):
                if self.moves[index] & _SQUARES == move:
                    is_new = False
        if self._keeps_routes:
            self._keep_route(1 << at, kind, self._prey ^ prey, stops, is_new)
        if is_new:
            crowned = kind == _KING and not self._start & self._kings
            self.moves[self._top] = move | _CROWNED if crowned else move
            self._top += 1

    def _keep_route(self, end: i64, kind: i64, taken: i64, stops: i64, is_legal: bool) -> None:
        via = tuple([1 << self._landings[index] for index in range(stops)]) if stops else ()
        crown = end if kind == _KING else end & self._far_rows[kind]
        route = Move(self._start, end, taken, crown, via)
        self._routes.append(route)
        if is_legal and self._top == self._bottom:
            self._legal = [route]
        elif is_legal:
            self._legal.append(route)

    def kings_after(self, move: i64, own: i64, other: i64, kings: i64, side: i64) -> i64:
        end = end_of(move, own, other)
        if move & (own & kings | _CROWNED):
            return kings & ~move | end
        return kings & ~move | end & self._far_rows[side]


def end_of(move: i64, own: i64, other: i64) -> i64:
    """A capture may end where it began."""
    return move & _SQUARES & ~(own | other) or move & own


def own_after(move: i64, own: i64, other: i64) -> i64:
    return own & ~move | end_of(move, own, other)


def pack(move: Move, kings: int) -> i64:
    crowned = _CROWNED if move.crown and not move.start & kings else 0
    return move.start | move.end | move.taken | crowned
