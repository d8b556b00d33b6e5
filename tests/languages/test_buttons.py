"""Every link and button of a random season means its call, in every language."""

import email
import email.policy
from urllib.parse import parse_qs, urlsplit

import lxml.html
from msgspec.structs import replace

from bot.channels import wording
from bot.channels.discord import controls
from bot.channels.mail.outbound.composing import Envelope, compose
from bot.channels.mail.tokens import Token
from bot.commands import COMMANDS, arguments
from bot.commands.parsing.syntax import every_vocabulary
from bot.locales import LANGUAGES
from tests.desk.test_random_club import Season
from tests.languages.reading import TOKENS, received
from tests.support.desk import MAILBOX
from tests.support.parsing import parse
from tests.support.rounds import rounds


def meaning(call, words):
    values = arguments.values(COMMANDS[call.command], call, words)
    if "opponent" in values:  # a button names only the computer: its level, whatever the spelling
        values["opponent"] = values["opponent"][1]
    return call.command, call.game, values


async def notices_of_a_season(club):
    """With a walk through what a season seldom reaches: lessons, and turns that are tapped."""
    season = Season(club, 7)
    for _ in range(rounds(100, 250)):
        await season.step()
    club.unblock()
    zoe, yan = club.player("Zoe"), club.player("Yan")
    for family in ("chebache", "draughts"):
        game = await club.begin(zoe, yan, family)
        await zoe.do("try", game)
        while listed := [each for each in zoe.latest().notice.actions if each.listed]:
            await zoe.answer(zoe.latest(), "", calls=(listed[0].call,))
        await zoe.do("draw", game)
        for text in (f"learn {family}", "learn show", "learn stop", f"learn {family} 5 skip"):
            await yan.answer(yan.latest(), text)
    await zoe.do("seek russian 30+1 public")
    await club.player("Olga").do("open draughts Last Cup")
    await club.wait(days=8)
    await yan.do("claim", game)
    return [read.item for player in club.players.values() for read in player.seen]


def links(item, worded):
    """By label, the message that each link's mail would be read as."""
    token = TOKENS.write(Token(item.recipient, item.notice.regarding))
    envelope = Envelope("ann@tivit.test", token, worded.subject, "")
    raw = compose(item, worded._replace(scene=None), envelope, MAILBOX, "Tivit")
    html = email.message_from_bytes(raw, policy=email.policy.default).get_body("html").get_content()
    for link in lxml.html.fromstring(html).xpath("//a[starts-with(@href, 'mailto:')]"):
        fields = parse_qs(urlsplit(link.get("href")).query)
        yield link.text, received(fields["body"][0], Subject=fields["subject"][0])


async def test_every_link_and_button_of_a_season_parses_back_to_its_call(desk):
    checked = set()
    for item in await notices_of_a_season(desk):
        # A call's spelling does not depend on its notice, so each is checked once.
        new = tuple(each for each in item.notice.actions if repr(each.call) not in checked)
        checked |= {repr(each.call) for each in new}
        for code in LANGUAGES if new else ():
            notice = replace(item.notice, actions=new, language=code, files=())
            worded = await wording.word(desk.desk.context(), replace(item, notice=notice))
            mails = dict(links(item, worded))
            for button in worded.buttons:
                call, message = button.action.call, mails[button.label]
                meant = meaning(call, every_vocabulary())
                parsed = parse(message.text, heading=message.heading, language=code)
                (read,) = parsed.instructions
                named = replace(read.call, game=parsed.number)
                assert meaning(named, worded.reader.vocabulary) == meant, (code, button.typed)
                assert message.regarding.numbers == notice.regarding.numbers
                assert meaning(controls.decode(controls.encode(call)), every_vocabulary()) == meant

    commands = {name for name in COMMANDS if any(f"command={name!r}" in it for it in checked)}
    assert commands >= {"yes", "accept", "move", "try", "learn", "draw", "give", "join", "rematch"}
