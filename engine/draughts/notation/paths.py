"""Matches a typed path, which may leave landings out, with the captures that it may mean."""

from itertools import pairwise

from engine.draughts.rules.board import EVERY_WAY, Geometry
from engine.draughts.rules.move import Move


def fitting(board: Geometry, routes: list[Move], squares: list[int], other: int) -> list[Move]:
    """The routes with these ends that land on the squares between, in their order."""
    start, *via, end = squares
    fits = [
        route
        for route in routes
        if route.start == start and route.end == end and lands_on(board, route, via, other)
    ]
    # A path that is complete as it stands is not a shorthand for some longer one.
    return [route for route in fits if via and len(route.via) == len(via)] or fits


def lands_on(board: Geometry, route: Move, squares: list[int], other: int) -> bool:
    """Whether the route can touch down on each of the squares, in order, before its end."""
    stops = iter(_stops(board, route, other))
    return all(any(square & stop for stop in stops) for square in squares)


def victims_in_order(board: Geometry, route: Move) -> list[int]:
    """The squares of the pieces that a capture takes, as it meets them."""
    legs = pairwise((route.start, *route.via, route.end))
    lines = [board.towards(start, end, EVERY_WAY) for start, end in legs]
    return [next(square for square in line if square & route.taken) for line in lines]


def _stops(board: Geometry, route: Move, other: int) -> list[int]:
    """Where each landing may be: a king that goes straight on may pause anywhere on the way."""
    path = (route.start, *route.via, route.end)
    stops = []
    for before, stop, after in zip(path, path[1:], path[2:], strict=False):
        if after in board.towards(before, stop, EVERY_WAY):
            for square in board.towards(stop, after, EVERY_WAY):
                if square & other:
                    break
                stop |= square
        stops.append(stop)
    return stops
