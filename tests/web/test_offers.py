"""Offers on a game's page."""


async def test_an_offer_is_answered_with_a_button_and_no_reply(club, ann, bob, visitor):
    game = await club.begin(ann, bob)
    await ann.do("draw", game)
    his = await visitor().sign_in(bob)
    html = await his.get(f"/game/{game}")
    assert "Your opponent offers a draw." in html and "replying" not in html
    await his.press(html, "Agree to the draw")
    assert club.store.matches[game].ending == "agreed-draw"
