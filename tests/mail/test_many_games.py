"""Mail about several games, through real servers."""

import re
from urllib.parse import unquote


def html_of(seen):
    return seen.source.get_body("html").get_content()


async def test_a_round_of_games_takes_two_mails_in_and_four_out(club, ann, bob):
    games = [await club.begin(ann, bob) for _ in range(3)]
    await ann.write("games")
    before = len(ann.seen) + len(bob.seen)

    for player, move in ((ann, "32-28"), (bob, "19-23")):
        mail = player.latest()
        assert len([name for name in mail.files if name.endswith(".png")]) == len(games)
        lines = unquote(re.search(r'body=(game[^"]*)"', html_of(mail))[1]).partition("\r\n\r\n")[0]
        await player.answer(mail, "\n".join(line + move for line in lines.splitlines()))

    assert [club.turns(game) for game in games] == [["32-28", "19-23"]] * 3
    assert len(ann.seen) + len(bob.seen) - before == 4


async def test_the_board_is_in_letters_in_the_html_only_on_request(club, ann, bob):
    game = await club.begin(ann, bob)
    assert ("32w" in ann.latest().text, "32w" in html_of(ann.latest())) == (True, False)
    await ann.do("boards text")
    await ann.do("board", game)
    assert "32w" in html_of(ann.latest())


async def test_a_move_below_a_sign_off_is_named(club, ann, bob):
    game = await club.begin(ann, bob)
    heard = await ann.do("Nice day.\n\nRegards,\nAnn\n\n32-28", game)
    assert ("below your sign-off" in heard, club.turns(game)) == (True, [])
