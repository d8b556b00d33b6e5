"""A whole season, with every table worked out again from what the test itself did."""

import csv
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

from click.testing import CliRunner

from bot.cli import main
from bot.store.rows import State
from tests.tournaments.playing import decide, running, seats, table

FIRST = ["Ada", "Bram", "Chloé", "Dirk", "Eva", "Femke", "Gleb", "Hugo", "Iris", "Jan"]
LAST = ["Smit", "Petit", "Orlov", "de Wit", "Brown", "Visser"]
ROUNDS = 5


def import_members(club, folder):
    """Returns them, the highest rated first."""
    members = [club.player(f"m{number}") for number in range(60)]
    rows = ["Naam;E-mail;Taal;Rating"]
    for number, member in enumerate(members):
        member.name = f"{FIRST[number % 10]} {LAST[number // 10]}"
        language = ["en", "nl", "fr", "ru"][number % 4]
        rows.append(f"{member.name};{member.address};{language};{2100 - 10 * number}")
    (folder / "members.csv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    (folder / "club.toml").write_text(
        f'database = "{club.path}"\n[mail]\naddress = "bot@tivit.test"\n'
        'imap_host = "127.0.0.1"\nsmtp_host = "127.0.0.1"\npassword = "-"\n'
    )
    words = [
        "members",
        "import",
        f"{folder}/members.csv",
        "--yes",
        "--config",
        f"{folder}/club.toml",
    ]
    done = CliRunner().invoke(main, words)
    assert done.exit_code == 0, done.output
    return members


def listed(players):
    return ", ".join(player.name for player in players)


async def play(club, match, chance):
    """Two moves and a result. Returns White's points."""
    await club.play(match.id, 2)
    white, black = seats(club, match)
    points = chance.choice([0, 1, 2])
    await decide(club, match, [black, None, white][points])
    return points


def swiss_table(games, unplayed):
    """By name: points, Buchholz, Sonneborn-Berger and wins."""
    met = defaultdict(list)
    for white, black, points in games.values():
        met[white].append((black, points))
        met[black].append((white, 2 - points))
    for name, points in unplayed:
        met[name].append((name, points))
    total = {name: sum(points for _, points in rounds) for name, rounds in met.items()}
    return {
        name: (
            total[name],
            sum(total[other] for other, _ in rounds),
            sum(total[other] * points / 2 for other, points in rounds),
            sum(points == 2 and other != name for other, points in rounds),
        )
        for name, rounds in met.items()
    }


async def run_swiss(club, olga, arno, members, chance):
    field, reserve = members[:40], members[40]
    no_show, ill = field[7], field[12]
    await olga.do(
        "open draughts Championship, swiss, 5 rounds, 40 players, 3 days, members only, "
        "starts 20 January, announce"
    )
    for player in field[30:]:
        await player.do("join 1")
    await olga.do(f"enter 1 {listed(field[:30])}")
    assert not running(club)
    await club.wait(5)

    games, unplayed = {}, []
    for round in range(1, ROUNDS + 1):
        if round == 3:
            await olga.do(f"substitute 1 {ill.name} with {reserve.name}")
            club.restart()
            await club.wait(0)
        matches = running(club)
        assert {match.round for match in matches} == {round}
        pairs = [seats(club, match) for match in matches]
        if round == 1:
            assert {abs(members.index(one) - members.index(two)) for one, two in pairs} == {20}
        place = {each: each.name for each in field} | {ill: reserve.name, reserve: reserve.name}
        present = {place[player] for pair in pairs for player in pair}
        free = set(place.values()) - present - {no_show.name}
        assert len(free) == (round > 1)
        unplayed += [(name, 2) for name in free]
        for match, (white, black) in zip(matches, pairs, strict=True):
            if no_show in (white, black):
                await club.play(match.id, turns=white is not no_show)
                unplayed += [(no_show.name, 0), (place[black if white is no_show else white], 1)]
            else:
                games[match.id] = place[white], place[black], await play(club, match, chance)
        await club.wait(3.1 if round == 1 else 0)
        if round == 2:  # a dispute, after the next round has been paired
            disputed = next(it for it in matches if games[it.id][2] == 2)
            await seats(club, disputed)[1].do("report I did not resign", disputed.id)
            assert "I did not resign" in arno.latest().text
            await arno.do(f"game {disputed.id} adjudicate draw")
            games[disputed.id] = (*games[disputed.id][:2], 1)
            await club.wait(0)

    assert any(read.says("tournament-no-show") for read in no_show.seen)
    assert set(Counter(frozenset(game[:2]) for game in games.values()).values()) == {1}
    expected, rows = swiss_table(games, unplayed), await table(club)
    assert {row[1]: tuple(map(float, row[2:5])) for row in rows} == {
        name: merit[:3] for name, merit in expected.items()
    }
    assert all(expected[upper[1]] >= expected[lower[1]] for upper, lower in pairwise(rows))

    await olga.write("results 1 csv")
    lines = list(
        csv.reader(olga.latest().files["tournament-1.csv"].decode("utf-8-sig").splitlines())
    )
    cells = {line[1]: " ".join(line[2 : 2 + ROUNDS]) + " " for line in lines[1:41]}
    for number, (white, black, points) in games.items():
        assert f"w {points} #{number} " in cells[white]
        assert f"b {2 - points} #{number} " in cells[black]


async def run_knock_out(club, olga, members, chance):
    field, troll = members[41:54], members[46]
    await olga.do("open draughts Cup, knock-out")
    await olga.do(f"enter 2 {listed(field)}")
    await olga.do("begin 2")
    await club.wait(0)
    await olga.do(f"ban {troll.name} for insults")
    assert (await troll.do("join 2")).says("ban-refusal")
    await club.wait(0)

    score, last_round = defaultdict(Counter), {}
    while matches := running(club, 2):
        for match in matches:
            white, black = seats(club, match)
            points = await play(club, match, chance)
            score[frozenset((white, black))].update({white: points, black: 2 - points})
            last_round[white] = match.round
        await club.wait(0)
    losers = [min(reversed(field), key=lambda it: tie.get(it, 99)) for tie in score.values()]
    (champion,) = set(field) - {troll, *losers}
    expected = {each.name: last_round[each] - 1 for each in losers}
    expected |= {troll.name: 0, champion.name: 4}
    assert {row[1]: int(row[2]) for row in await table(club, 2)} == expected


async def run_team_match(club, olga, members, chance):
    north, south = members[54:57], members[57:]
    await olga.do("open draughts Town Match, teams North v South, 3 boards, double")
    await olga.do(f"enter 3 {listed(north)} for North")
    await olga.do(f"enter 3 {listed(south)} for South")
    expected = Counter()
    for match in running(club, 3):
        white, black = seats(club, match)
        assert abs(members.index(white) - members.index(black)) == 3
        points = await play(club, match, chance)
        for player, own in ((white, points), (black, 2 - points)):
            expected["North" if player in north else "South"] += own
    assert expected.total() == 12
    assert {row[1]: int(row[2]) for row in await table(club, 3)} == expected


async def test_a_season(club, olga, arno, tmp_path):
    chance, members = Random(14), import_members(club, tmp_path)
    await arno.do("name Arno")
    await club.settle()
    assert all(len(member.seen) == 1 for member in members)

    await run_swiss(club, olga, arno, members, chance)
    await run_knock_out(club, olga, members, chance)
    await run_team_match(club, olga, members, chance)

    assert [each.state for each in club.store.tournaments.all()] == [State.FINISHED] * 3
    assert not club.store.matches.count_in(State.RUNNING)
    logged = {each.sentence.key for each in club.store.officer_log.all()}
    assert logged >= {"act-opened", "act-entered", "act-substituted", "log-banned", "log-in-game"}
