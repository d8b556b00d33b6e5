"""Playing on Discord by taps alone, on what the screen shows now."""

import engine
from tests.support.players import Seen


def choices(post):
    return {
        option["label"]: option["value"]
        for control in post.controls
        for option in control.get("options", [])
    }


def buttons(post):
    return [control["label"] for control in post.controls if "label" in control]


def as_seen(post):
    return Seen(post.text.partition("\n")[0], post.text, post.files, post)


def newest(player, room=None):
    return player.server.screen(player.id, room or player.room)[-1]


async def tap(player, post, label):
    """Returns the newest message in that room afterwards."""
    shown = player.server.now(post)
    await player.press(as_seen(shown), label)
    return newest(player, player.server.rooms[post.room])


async def tap_turn(player, board, rules, chance):
    """Choose from the menus until the turn is whole, and confirm it. Returns the taps."""
    seen, post, taps = as_seen(board), board, 1
    position = engine.position(rules, seen.fact("Position"))

    def progress(label):
        """With dice, a game ends soonest if both make for Finish."""
        if not seen.roll:
            return chance.random()
        after = position.draft(choices(post)[label].rpartition("|")[2], seen.roll).position
        return sum(space * len(after.stack(position.side, space)) for space in range(19))

    while "Confirm" not in buttons(post):
        label = max(chance.sample(list(choices(post)), len(choices(post))), key=progress)
        post, taps = await tap(player, post, label), taps + 1
    await player.press(as_seen(post), "Confirm")
    return taps


async def tap_game(players, thread, rules, chance, turns=1000):
    """Whoever the newest board calls plays. Returns each turn's taps."""
    taps = []
    while len(taps) < turns:
        board = players[0].server.screen(None, thread)[-1]
        if not choices(board):
            break
        (mover,) = (each for each in players if each.id in board.pings)
        taps.append(await tap_turn(mover, board, rules, chance))
    return taps
