"""A tournament in the running bot, by real mail and on Discord."""

from bot.store.rows import State
from tests.support.clock import eventually


async def test_the_bot_starts_a_field_by_itself_and_sends_its_table(both):
    club = both
    olga = club.on_discord("Olga")
    await club.restart(organisers=(olga.id,))
    await olga.do("open draughts Derby, teams North v South")
    poster = olga.latest()
    by_mail = [club.by_mail(f"Player{letter}") for letter in "abcde"]
    for player in by_mail:
        await player.do("join 1 North")
    for letter in "vwxyz":
        await club.on_discord(f"Player{letter}").press(poster, "Join South")
    await olga.do("begin 1")
    await eventually(lambda: club.store.matches.count_in(State.RUNNING) == 5)
    await club.settle()

    assert all(player.board() for player in by_mail)
    for reader in (olga, by_mail[0]):
        await reader.do("results 1 csv")
        assert b"South" in reader.latest().files["tournament-1.csv"]


async def test_a_round_that_starts_in_steps_is_one_mail_for_each(both):
    club = both
    olga = club.by_mail("Olga")
    await club.restart(organisers=(olga.address,))
    await olga.do("open draughts Cup, double")
    players = [club.by_mail(f"Player{letter}") for letter in "abcdefghi"]
    for player in players:
        await player.do("join 1")
    before = [len(player.seen) for player in players]
    await olga.do("begin 1")
    await eventually(lambda: club.store.matches.count_in(State.RUNNING) == 9 * 8)
    await club.settle()

    assert [len(player.seen) for player in players] == [count + 1 for count in before]
