"""Works out the distance of every position of up to four pieces.

Men never go back, so their placements are taken with the most advanced first. Within one placement
only kings move, and their positions are gone through again and again until no distance changes.
"""

from itertools import combinations

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.draughts.endgames.tables import DRAWN, MOST_PIECES, EndgameTables
from engine.draughts.rules.bits import count, turned
from engine.draughts.rules.board import Geometry, split
from engine.draughts.rules.movement import Movement
from engine.draughts.rules.packed_generator import PackedGenerator, own_after


def _sets(squares: int, number: int) -> list[int]:
    return [sum(chosen) for chosen in combinations(split(squares), number)]


def placements_of_men(board: Geometry) -> list[tuple[int, int]]:
    """White's and Black's, by how far they have still to go."""
    white_squares, black_squares = (board.everywhere ^ row for row in board.far_rows)

    def to_go(men: tuple[int, int]) -> int:
        rows = [board.cells[man][1] for man in split(men[0])]
        return sum(rows) + sum(board.size - 1 - board.cells[man][1] for man in split(men[1]))

    found = [
        (white, black)
        for whites in range(MOST_PIECES)
        for blacks in range(min(MOST_PIECES, MOST_PIECES + 1 - whites))
        for white in _sets(white_squares, whites)
        for black in _sets(black_squares & ~white, blacks)
    ]
    return sorted(found, key=to_go)


def _with_kings(board: Geometry, white: int, black: int, number: int) -> vec[i64]:
    """Every way to add so many kings to these men: White's pieces, Black's, and the kings."""
    found = vec[i64]()
    free = board.everywhere ^ white ^ black
    for whites in range(0 if white else 1, number + (1 if black else 0)):
        for white_kings in _sets(free, whites) if whites else [0]:
            for black_kings in (
                _sets(free ^ white_kings, number - whites) if number > whites else [0]
            ):
                found = append(found, white | white_kings)
                found = append(found, black | black_kings)
                found = append(found, white_kings | black_kings)
    return found


def solve_all(movement: Movement) -> EndgameTables:
    """Tables that hold the wins as well as the losses."""
    board = movement.board
    tables, generator = EndgameTables(movement, None), PackedGenerator(movement)
    placements = placements_of_men(board)
    for pieces in range(2, MOST_PIECES + 1):
        for white, black in placements:
            kings = pieces - (white | black).bit_count()
            # After a king's step it is Black to move: White, with the board turned round.
            mirror = int(turned(black, board.width)), int(turned(white, board.width))
            if kings >= 0 and (white, black) <= mirror:
                both = [_with_kings(board, *men, kings) for men in {(white, black), mirror}]
                while sum([_improve(tables, generator, each) for each in both]) and kings:
                    pass
    return tables


def _improve(tables: EndgameTables, generator: PackedGenerator, positions: vec[i64]) -> int:
    """Work out each distance from those a move later, and give the number that changed."""
    changed = 0
    for at in range(0, len(positions), 3):
        white, black, kings = positions[at], positions[at + 1], positions[at + 2]
        known = tables.stored(white, black, kings, 0)
        if 0 <= known <= 1:
            continue
        quickest_win: i64 = DRAWN
        slowest_loss: i64 = 0
        can_draw = False
        for index in range(generator.legal(0, white, black, kings, 0, 0)):
            move = generator.moves[index]
            crowned = generator.kings_after(move, white, black, kings, 0)
            later = tables.stored(black & ~move, own_after(move, white, black), crowned, 1)
            if later == DRAWN:
                can_draw = True
            elif later & 1:
                slowest_loss = max(slowest_loss, later + 1)
            elif quickest_win == DRAWN or later < quickest_win:
                quickest_win = later + 1
        distance = quickest_win if quickest_win != DRAWN or can_draw else slowest_loss
        if distance != known:
            tables.store(white, black, kings, distance)
            changed += 1
    return changed


def tally(
    tables: EndgameTables, board: Geometry, white: int, black: int
) -> dict[tuple[int, ...], list[int]]:
    """The wins, draws and losses with these men, by the numbers of men and kings of each side."""
    found: dict[tuple[int, ...], list[int]] = {}
    whites, blacks = white.bit_count(), black.bit_count()
    for kings in range(MOST_PIECES + 1 - whites - blacks):
        positions = _with_kings(board, white, black, kings)
        counts = vec[i64]([0] * (3 * kings + 3))
        for at in range(0, len(positions), 3):
            distance = tables.distance(positions[at], positions[at + 1], positions[at + 2], 0)
            result = i64(distance == DRAWN) + 2 * i64(distance & 1 == 0)
            counts[3 * count(positions[at] & positions[at + 2]) + result] += 1
        for crowned in range(kings + 1):
            found[whites, crowned, blacks, kings - crowned] = list(
                counts[3 * crowned : 3 * crowned + 3]
            )
    return found
