import random
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import permutations, product
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import engine
from bot.notice import Board
from bot.views.boards import Scene, diagram, draw, palette, picture
from bot.views.boards.chebache.layout import spot
from bot.views.boards.players import BAR
from bot.views.reader import Reader
from bot.views.scenes import scene as scene_of
from engine import Side
from engine.chebache import ChebachePosition, Turn
from tests.support.rounds import rounds

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ("Ада Лавлейс", "Ζωή Παπαδοπούλου")
CHEBACHE = "W:W3@12,9K@F:B9K@S,1@5,1@6,1@7"
DIAGRAM = r"""
  (S)b      14:.      (4).      F:3w
           /    \              /
       13:.      15:.      17:b
      /              \    /
            (2).      16*.
 12:www!                        (6)b
           (10)Bbb     8*.
      \              /    \
       11:.       9:.       7:b
           \    /              \
            10*.      (8).
  (12).                          6:.
            2*wWw     (16).
           /    \              /
        1:.       3:.       5:.
      /              \    /
  S:4w      (14).      4:.      (F)6b

White runs S, 1, 2 ... 17, F.
(4) is Black's 4.  2* is a Tivit.
w b: men   W B: Kings   . empty
The top of a stack is on its right.
! controlled by a chebache
Black leads by 60"""


def scenes(game, count, seed=1):
    """The scenes of a game played at random, from either side in turn."""
    chance = random.Random(seed)
    position, last = engine.position(game), None
    for _ in range(count):
        dice = tuple(chance.sample(range(1, 7), position.game.dice))
        yield Scene(position, chance.choice(list(Side)), dice, last, NAMES)
        if not (turns := position.turns(dice)):
            return
        last = (position, chance.choice(turns))
        position = position.play(last[1])


def seen(game, text=None, viewer=Side.WHITE, **more):
    return Scene(engine.position(game, text), viewer, **more)


def after(game, text, move, dice=()):
    before = engine.position(game, text)
    turn = before.read(move, dice)
    return Scene(before.play(turn), Side.WHITE, last=(before, turn))


def area(scene, colour, centre, reach=30):
    """How many pixels near a point have that colour."""
    x, y = int(centre.real), int(centre.imag)
    patch = draw(scene).convert("RGB").crop((x - reach, y - reach, x + reach, y + reach))
    return {found: count for count, found in patch.getcolors()}.get(colour, 0)


def changed(first, second):
    return ImageChops.difference(draw(first).convert("RGB"), draw(second).convert("RGB")).getbbox()


def square(column, row):
    return complex(25 + 75 * column + 37, BAR + 75 * row + 37)


def half_made():
    """One white man waiting on 5 beside the two black men that it attacks."""
    white = engine.position("chebache", "W:W11K@S,1@5:B12K@S")
    black = engine.position("chebache", "W:W12K@S:B10K@S,2@17")
    empty = engine.position("chebache", "W:W12K@S:B12K@S")
    board = bytes(w + b - e for w, b, e in zip(white.board, black.board, empty.board, strict=True))
    return Scene(ChebachePosition(white.game, False, board, Side.WHITE), Side.WHITE)


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_board_of_a_game_fits_a_phone(game):
    sizes, palettes = set(), set()
    for scene in scenes(game, rounds(25, 80)):
        png = picture(scene)
        image = Image.open(BytesIO(png))
        assert (image.format, image.width) == ("PNG", 800)
        assert image.height > 800
        assert len(png) < 40_000
        sizes.add(image.size)
        palettes.add(bytes(image.getpalette()))
        text = diagram(scene)
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= 38
    assert len(sizes) == len(palettes) == 1  # so that they can be the frames of a replay


def test_a_crowded_board_is_small_and_keeps_every_pixel():
    names = ("Wolfgang Müßig-Żółkiewski jr", "Βαρβάρα Παπαδοπούλου Юж")
    for scene in scenes("chebache", 45, seed=63):
        scene = scene._replace(names=names)
        png = picture(scene)
        assert len(png) < 40_000
        assert Image.open(BytesIO(png)).tobytes() == draw(scene).tobytes()


@pytest.mark.parametrize("game", engine.GAMES)
def test_different_boards_never_look_alike(game):
    boards = {
        str(scene.position)[2:]: Scene(scene.position, Side.WHITE) for scene in scenes(game, 50)
    }
    assert len({diagram(scene) for scene in boards.values()}) == len(boards)
    pixels = {draw(scene).crop((0, BAR, 800, BAR + 750)).tobytes() for scene in boards.values()}
    assert len(pixels) == len(boards)


def test_threads_draw_the_same_pictures():
    many = [*scenes("chebache", 20, seed=2), *scenes("draughts", 20, seed=2)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(picture, many)) == list(map(picture, many))


@pytest.mark.parametrize("name", ["W" * 5000, "Жанна " * 30, "two\nlines", "Ada"])
def test_a_name_keeps_to_its_place(name):
    _, top, right, _ = changed(seen("chebache"), seen("chebache", names=(name, "")))
    assert top > draw(seen("chebache")).height - BAR
    assert right < 470  # where the notice beside the dice begins


def test_letters_that_the_font_lacks_are_left_out():
    assert not changed(
        seen("draughts", names=("Ada 🎲", "🎲")), seen("draughts", names=("Ada", ""))
    )


@pytest.mark.parametrize("viewer", Side)
def test_the_dice_lie_beside_the_player_to_move(viewer):
    rolls = [seen("chebache", viewer=viewer, dice=dice) for dice in ((5, 2), (6, 1))]
    _, top, _, bottom = changed(*rolls)
    assert top > 800 if viewer is Side.WHITE else bottom < BAR


def test_a_finished_game_shows_the_winner_and_no_dice():
    won = "B:W12K@F:B12K@S"
    assert not changed(seen("chebache", won), seen("chebache", won, dice=(5, 2)))
    assert area(seen("chebache", won), palette.BLUE, 700 + 930j)
    assert not area(seen("chebache", won), palette.BLUE, 700 + 46j)


def test_a_capture_shows_its_path_and_its_victims():
    scene = after("draughts", "W:W32,35:BK27,30,19", "35x13")
    assert area(scene, palette.AMBER, square(9, 6))  # 35
    assert area(scene, palette.AMBER, square(7, 4))  # 24
    assert area(scene, palette.CRIMSON, square(8, 5))  # 30
    assert area(scene, palette.CRIMSON, square(6, 3))  # 19
    assert not area(scene, palette.ROSE, square(2, 5))  # 27


def test_a_capture_may_end_where_it_began():
    scene = after("draughts", "W:W32:B17,18,27,28", "32x32")
    assert all(area(scene, palette.ROSE, square(x, y)) for x in (2, 4) for y in (3, 5))


def test_black_sees_the_draughts_board_from_the_other_end():
    scene = seen("draughts", "W:WK46,32:B5", Side.BLACK)
    assert area(scene, palette.GOLD, square(9, 0))
    lines = diagram(scene).splitlines()
    assert lines[0] == "   50.   49.   48.   47.   46W"
    assert lines[3] == "35.   34.   33.   32w   31."
    assert lines[9] == " 5b    4.    3.    2.    1."


def test_a_chebache_marks_the_space_that_it_controls():
    assert area(seen("chebache", CHEBACHE), palette.CRIMSON, spot(True, 12), 48) > 1000
    assert area(seen("chebache", CHEBACHE), palette.ROSE, spot(False, 6), 48) > 1000
    assert not area(seen("chebache", CHEBACHE), palette.CRIMSON, spot(True, 6))
    black = seen("chebache", CHEBACHE, Side.BLACK)
    assert area(black, palette.CRIMSON, spot(False, 12), 48) > 1000
    assert "(12)www!" in diagram(black)


@pytest.mark.parametrize("side", Side)
def test_a_king_shows_at_its_place_in_the_stack(side):
    def gold(stack, height):
        text = f"W:W10@S,{stack}@9:B12K@S" if side is Side.WHITE else f"W:W12K@S:B10@S,{stack}@9"
        return area(seen("chebache", text), palette.GOLD, spot(True, 9) + height * 1j, 6)

    for stack, height in {"K2": 28, "1K1": 12, "2K": -4}.items():
        assert gold(stack, height)
    assert not gold("K2", -4)
    assert not gold("2K", 28)


def test_attackers_wait_beside_the_defenders():
    assert area(half_made(), palette.SILVER, spot(True, 5) - 36, 20) > 200
    assert area(half_made(), palette.CHARCOAL, spot(True, 5) + 36, 20) > 200
    assert "5:w+bb" in diagram(half_made())


@pytest.mark.parametrize(
    ("text", "move", "dice", "lost_on"),
    [
        ("W:W6@S,2@2,2@8,2K@F:B10@S,2K@17", "2(2X5) 2(8X5)", (3, 3), 5),
        ("W:W11K@S,1@6:B11K@S,1@7", "6X7 7/9", (2, 1), 7),
    ],
)
def test_an_attack_is_marked_where_it_fell(text, move, dice, lost_on):
    scene = after("chebache", text, move, dice)
    for colour in (palette.CRIMSON, palette.ORANGE):
        unmarked = area(scene._replace(last=None), colour, spot(True, lost_on), 60)
        assert area(scene, colour, spot(True, lost_on), 60) > unmarked + 100


def test_trapped_men_are_marked():
    scene = after("chebache", CHEBACHE, "12/14 12/13", (2, 1))
    shoulder = spot(True, 12) - 34 - 28j
    assert area(scene, palette.CRIMSON, shoulder - 10 - 10j, 2)
    assert not area(scene._replace(last=None), palette.CRIMSON, shoulder - 10 - 10j, 2)


def test_a_jump_has_an_arrow_of_its_own():
    scene = after("chebache", "W:W10K@S,1@4,1@5:B12K@S", "S/1 S/2 4^6", (2, 1))
    assert area(scene, palette.ORANGE, spot(True, 6), 60)


def test_every_step_and_jump_leaves_room_for_its_arrow():
    outset = seen("chebache")
    board = outset.position.board
    for origin, target in permutations(range(19), 2):
        move = (origin, target, 0, board)
        turns = [Turn((), (move,), None, board)] * (abs(origin - target) <= 6)
        turns += [Turn((), (), move, board)] * (origin % 2 == target % 2 == 0)
        for turn, viewer in product(turns, Side):
            image = draw(outset._replace(viewer=viewer, last=(outset.position, turn)))
            orange = image.palette.colors[palette.ORANGE]
            assert image.crop((0, BAR, 800, BAR + 752)).histogram()[orange] > 100, turn


def test_an_arrow_lies_over_the_stacks_that_it_passes():
    """Every pixel that it has on an empty board, or nearly as many on another way round."""
    crowded = "W:W4@1,4@3,K2@2,2@S:B4@14,4@16,K2@2,2@S"
    shown = []
    for text in (crowded, "W:W12K@S:B12K@S"):
        scene = after("chebache", text, "S/5 S/6", (6, 5))
        image = draw(scene).crop((0, BAR, 800, BAR + 752))
        shown.append(image.histogram()[image.palette.colors[palette.ORANGE]])
    assert shown[0] > 0.85 * shown[1]


def test_the_race_is_counted_in_spaces():
    position = engine.position("chebache", "W:W1@14,1@16,10K@F:B1@16,11K@F")
    assert [position.distance(side) for side in Side] == [6, 2]
    assert diagram(Scene(position, Side.WHITE)).endswith("Black leads by 4")
    assert diagram(seen("chebache")).endswith("level")
    assert "leads" not in diagram(seen("chebache", "B:W12K@F:B12K@S"))
    assert area(Scene(position, Side.WHITE), palette.BLUE, 700 + 900j, 12)


def test_the_chebache_diagram():
    scene = seen("chebache", "W:W4@S,1K1@2,3@12,3@F:B1@S,1@5,1@6,1@7,K2@10,6@F")
    assert "\n" + diagram(scene) == DIAGRAM


@pytest.mark.parametrize("viewer", Side)
def test_a_chebache_diagram_gives_the_readers_numbers(viewer):
    for scene in scenes("chebache", 40, seed=3):
        board = diagram(scene._replace(viewer=viewer)).split("\n\n")[0]
        shown = dict(re.findall(r"(\d+)[:*]([a-zA-Z.]+)", board))
        man = viewer.colour[0].lower()
        for space in range(1, 18):
            own = [letter for letter in shown[str(space)] if letter.lower() == man]
            stack = "".join("M" if letter == man else "K" for letter in own)
            assert stack == scene.position.stack(viewer, space)


def test_every_picture_in_the_docs_exists():
    wanted = runpy.run_path(str(DOCS / "draw_images.py"))["scenes"]()
    assert wanted
    assert set(wanted) <= {file.name for file in DOCS.glob("images/*.png")}


def test_a_preview_never_names_a_winner():
    """In mid-turn a King that is merely threatened looks like one that has been trapped."""

    def foot(black):
        board = Board(
            "chebache", f"W:W9K@S,1@4,1@6,1@7:B{black}", Side.WHITE, (4, 3), draft="4-8 6-9"
        )
        page = draw(scene_of(board, Reader()))
        return page.crop((0, page.height - BAR, page.width, page.height)).tobytes()

    assert foot("12@S,K@8") == foot("12K@S")
