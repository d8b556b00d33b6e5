"""What `help` tells a player about a command."""


async def test_help_explains_each_argument(ann):
    answer = await ann.write("help challenge")
    assert "GAME. " in answer
    assert "TERMS. Such as: as white, 3 days, 30+1, no clock, public" in answer
