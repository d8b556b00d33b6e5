"""An officer's work over real mail and on Discord."""

import csv


async def test_an_officer_by_mail(club, ann, bob):
    olga, arno, ada = map(club.by_mail, ["Olga", "Arno", "Ada"])
    game = await club.begin(ann, bob)
    await olga.do("enrol Ann")
    await olga.do("announce We meet on <b>Friday</b>.\n\nBring a board, and send\ngames")
    assert "Bring a board, and send\ngames" in ann.latest().text
    assert "&lt;b&gt;Friday" in ann.latest().source.get_body("html").get_content()
    await olga.do("members")
    (file,) = olga.latest().source.iter_attachments()
    assert list(csv.reader(file.get_content().splitlines()))[1][:2] == ["Ann", ann.address]

    await bob.do("report She never moves.", game)
    await arno.answer(arno.latest(game), "tell-players Please play on.")
    assert "Please play on." in ann.latest().text

    old_board = ann.board(game)
    await ann.do(f"address change {ada.address}")
    await ada.answer(ada.latest(), "yes")
    assert "no move was played" in await ann.answer(old_board, "31-27")
    await ada.answer(ada.board(game), "32-28")
    assert club.turns(game) == ["32-28"]


async def test_an_officer_on_discord(guild):
    arno, ann, bob = map(guild.on_discord, ["Arno", "Ann", "Bob"])
    guild.discord.admins.add(arno.id)  # so that Discord shows him the officers' commands
    await guild.restart(arbiters=(arno.id,))
    game = await guild.begin(ann, bob)
    await arno.slash("games")
    assert "Ann – Bob" in arno.latest().text
    await ann.slash("report", text="He is rude, @everyone")
    assert any("Ann reports" in seen.text for seen in arno.seen)
    assert not any("Ann reports" in seen.text for seen in bob.seen)
    await arno.slash("rename-member", or_name="Bob", name="Rob")
    await arno.slash("ban", or_name="Rob", reason="insults")
    await arno.press(arno.latest(), "Yes")
    assert guild.store.matches[game].ended
    await arno.slash("announce", text="Be kind.")
    await arno.press(arno.latest(), "Yes")
    assert "Be kind." in ann.latest().text
    await arno.slash("members")
    assert "Rob, banned" in arno.latest().text
