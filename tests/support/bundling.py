"""A club at the desk whose mail is bundled as the mail channel does it."""

from functools import partial

from msgspec.structs import replace

from bot.channels import wording
from bot.channels.mail.outbound import composing, packing
from bot.referee.notices import bundles
from bot.store.queries.outbox import Lane
from tests.support.desk import MAILBOX, DeskClub, Read


class Mail(Read):
    """One mail, which may hold many notices."""

    @property
    def parts(self):
        return [Read(_as_item(self.item, part.notice), part) for part in self.worded.parts]

    def says(self, key, **facts):
        return super().says(key, **facts) or any(it.says(key, **facts) for it in self.parts)

    @property
    def waiting(self):
        """The games in which it shows that its reader is to move."""
        notices = (self.notice, *self.notice.parts)
        return [each.regarding.match for each in notices if each.on_turn]

    @property
    def raw(self):
        envelope = composing.Envelope("ann@tivit.test", "t" * 40, self.worded.subject, "")
        return composing.compose(self.item, self.worded, envelope, MAILBOX, "Tivit")


def _as_item(item, notice):
    return replace(item, notice=notice, match=notice.regarding.match)


class BundlingClub(DeskClub):
    mails = 0

    async def settle(self):
        await self._hear_channels()
        await self.desk.tournaments.attend()
        outbox = self.store.outbox
        while due := outbox.first("due <= ? order by id", self.clock.now()):
            lane = Lane(due.recipient, -1, due.has_files)
            while waiting := outbox.in_lane("mail", lane):
                items = packing.pack(self.desk.context(), waiting)
                bundled = await self.desk.transact(partial(bundles.bundle, items=items), False)
                mail = Mail(bundled, await wording.word(self.desk.context(), bundled))
                for item in items:
                    await self.desk.transact(partial(self._delivered, item), durable=False)
                (address,) = bundled.readers.values()
                self.player(address.partition("@")[0].title()).seen.append(mail)
                self.mails += 1

    async def answer_all(self, player, mail):
        """One reply with a move for each game that the mail shows to be waiting."""
        lines = [f"game {game} {self.some_move(game)}" for game in mail.waiting]
        return await player.answer(mail, "\n".join(lines))
