"""Each slash command, once, with the options that a member would give it."""

import pytest

from tests.support.tapping import buttons

GAME = {"game": 1}


def script(ann, bob, cy):
    """Who gives which command, with what. Ann is the organiser, and Cy the arbiter."""
    cup, ladder = {"event": 1}, {"event": 2}
    return [
        (ann, "help", {"about": "challenge"}),
        (cy, "name", {"name": "Cyril"}),
        (ann, "challenge", {"variant": "draughts", "opponent": bob.id, "colour": "white"}),
        (bob, "accept", {}),
        (ann, "moves", {}),
        (ann, "try", {"move": "32-28"}),
        (ann, "move", {"move": "32-28"}),
        (ann, "if", {"line": "19-23 28x19"}),
        (ann, "note", {"text": "Keep the centre"}),
        (ann, "say", {"text": "Good luck"}),
        (ann, "give", {"time": "2 days"}),
        (ann, "nudge", {}),
        (ann, "takeback", {}),
        (bob, "decline", {}),
        (bob, "move", {"move": "20-25"}),
        (ann, "move", {"move": "37-32"}),
        (ann, "draw", {}),
        (ann, "board", {"turn": "1"}),
        (ann, "games", {}),
        (cy, "live", {}),
        (bob, "report", {"text": "My board looks odd"}),
        (ann, "stalled", {}),
        (cy, "tell-players", {"text": "I am looking into it"} | GAME),
        (cy, "endgame", GAME),
        (cy, "extend", {"side": "black", "time": "2 days", "reason": "Illness"} | GAME),
        (cy, "rewind", {"turn": "1", "reason": "A slip"} | GAME),
        (bob, "claim", {}),
        (cy, "adjudicate", {"verdict": "draw", "reason": "Agreed"} | GAME),
        (ann, "transcript", {"form": "pdn"} | GAME),
        (ann, "review", GAME),
        (ann, "rematch", GAME),
        (ann, "abort", {}),
        (cy, "challenge", {"variant": "draughts", "level": "easy", "colour": "white"}),
        (cy, "hint", {}),
        (cy, "resign", {}),
        (cy, "seek", {"variant": "chebache", "clock": "30+1", "public": True}),
        (bob, "take-on", {"offer": 1}),
        (ann, "standings", {"variant": "draughts", "where": "this-server"}),
        (ann, "rules", {"variant": "chebache"}),
        (ann, "history", {"player": bob.id}),
        (ann, "openings", {"player": bob.id, "variant": "draughts"}),
        (ann, "find", {"query": "Bob against me"}),
        (ann, "prepare", {"player": bob.id}),
        (ann, "rating-list", {"variant": "draughts", "form": "csv"}),
        (ann, "graph", {"variant": "draughts", "player": bob.id}),
        (ann, "learn", {"variant": "draughts", "lesson": "1"}),
        (ann, "answer", {"move": "32-28"}),
        (ann, "puzzle", {"variant": "draughts"}),
        (bob, "daily-puzzle", {"variant": "off"}),
        (ann, "channel-puzzle", {"variant": "chebache"}),
        (ann, "block", {"player": cy.id}),
        (ann, "unblock", {"or_name": "Cyril"}),
        (ann, "open", {"variant": "draughts", "name": "Cup", "format": "swiss", "rounds": 2}),
        (ann, "rename", {"name": "Spring Cup"} | cup),
        (ann, "join", cup),
        (ann, "enter", {"player": bob.id} | cup),
        (ann, "substitute", {"player": bob.id, "substitute": "Cyril"} | cup),
        (ann, "enter", {"or_name": "Bob"} | cup),
        (ann, "bye", {"player": cy.id} | cup),
        (ann, "begin", cup),
        (ann, "announce", {"text": "Play on"} | cup),
        (ann, "show", {"round": 1} | cup),
        (ann, "results", {"form": "csv"} | cup),
        (ann, "remove", {"player": cy.id} | cup),
        (bob, "withdraw", cup),
        (ann, "sheets", cup),
        (ann, "open", {"variant": "draughts", "name": "Rungs", "format": "ladder"}),
        (ann, "join", ladder),
        (cy, "join", ladder),
        (ann, "begin", ladder),
        (bob, "join", ladder),
        (bob, "climb", ladder),
        (ann, "cancel", ladder),
        (ann, "enrol", {"player": cy.id}),
        (ann, "members", {}),
        (ann, "rename-member", {"player": cy.id, "name": "Cyril Smith"}),
        (ann, "readdress", {"player": cy.id, "address": "cy@tivit.test"}),
        (ann, "unenrol", {"player": cy.id}),
        (ann, "ban", {"player": bob.id, "reason": "Rudeness"}),
        (ann, "unban", {"player": bob.id}),
        (ann, "log", {"page": 1}),
        (ann, "channel", {"setting": "on"}),
        (ann, "speak", {"language": "nl", "where": "only-here"}),
        (bob, "timezone", {"city": "Amsterdam"}),
        (bob, "forced", {"setting": "off"}),
        (bob, "receipts", {"setting": "off"}),
        (bob, "chat", {"setting": "on"}),
        (bob, "boards", {"form": "text"}),
        (bob, "digest", {"time": "18:00"}),
        (bob, "leave", {"days": "3 days"}),
        (bob, "announcements", {"setting": "off"}),
        (bob, "notices", {"channel": "discord"}),
        (bob, "link", {"or_name": "bob@tivit.test"}),
        (bob, "addresses", {}),
        (bob, "address", {"step": "add", "address": "bob2@tivit.test"}),
        (bob, "unlink", {}),
        (bob, "yes", {}),
        (bob, "data", {}),
        (bob, "language", {"language": "fr"}),
        (bob, "stop", {}),
        (bob, "start", {}),
        (bob, "forget", {"who": "me"}),
    ]


@pytest.mark.parametrize("locale", ["en-US", "nl"])
async def test_every_slash_command(both, locale, caplog):
    caplog.set_level("INFO", "bot.desk")
    server = both.discord
    ann, _, cy = players = [both.on_discord(name) for name in ("Ann", "Bob", "Cy")]
    server.admins |= {ann.id, cy.id}
    server.locales = {each.id: locale for each in players}
    await both.restart(organisers=(ann.id,), arbiters=(cy.id,))
    await ann.slash("speak", language=locale[:2])
    steps, refused = script(*players), []
    for player, command, values in steps:
        caplog.clear()
        if await player.slash(command, **values) and player.latest().asks:
            await player.press(player.latest(), buttons(player.latest().source)[0])
        if "refused" in caplog.text:
            refused.append(command)
    assert {command for _, command, _ in steps} == {
        path.split()[-1] for path in server.offered(ann.id, ann.room)
    }
    # No time is up, nobody has a mail address, and no question is open.
    assert refused == ["claim", "readdress", "address", "unlink", "yes"]
