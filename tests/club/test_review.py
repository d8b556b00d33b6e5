"""A review reaches its reader, with its pictures, by mail and on Discord."""


async def test_a_review_and_its_record_arrive_on_each_channel(both):
    ann, dee = both.by_mail("Ann"), both.on_discord("Dee", room=None)
    await dee.do("help")
    await ann.do("challenge draughts Dee as white from W:W32,46,50:B1,5,22")
    await dee.press(dee.latest(), "Accept")
    for number, move in enumerate(["32-27", "22x31"]):
        await (ann, dee)[number % 2].do(move, 1)
    await ann.do("resign", 1)
    for player in (ann, dee):
        assert "cost Ann (White) most" in await player.do("review 1")
        assert len(player.latest().files) >= 2
        await player.do("review 1 pdn")
        (record,) = player.latest().files.values()
        assert b"32-27?" in record
