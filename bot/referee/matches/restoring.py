"""Letting matches go on from a backup, when their players may know more than it does."""

from bot.facts import moment
from bot.referee.context import Context
from bot.referee.matches import clocks, dice, play, records
from bot.referee.notices import match_notices, outbox
from bot.store import keys
from bot.store.rows import Match, State
from engine.sentence import Sentence

REVISIONS_SKIPPED = 1000  # so that no board from after the backup can be answered


def caught_up(context: Context) -> None:
    """The mail since the backup has been read again, so its games have got as far as they can."""
    if taken := context.store.setting(keys.RESTORED_FROM):
        context.store.unset(keys.RESTORED_FROM)
        for match in context.store.matches.being_restored():
            resume(context, match, taken)


def resume(context: Context, match: Match, taken: float) -> None:
    """Tell the players, and replace the dice. `taken` is when the backup was made."""
    read_again, match.restored = match.restored, False
    context.store.matches.save(match)
    when = moment(taken, "UTC")
    if match.state == State.RUNNING:
        clocks.stop(context, match, taken)
        match.revision += REVISIONS_SKIPPED
        play.set_position(context, match, match.current, match.number)
        key = "remark-restored-and-replayed" if read_again else "remark-restored"
        records.remark(context, match, Sentence(key, backup=when))
        dice.replace_secret(context, match)
    elif match.state == State.OFFERED and match.game.dice:
        match.secret = dice.new_secret(context)
        context.store.matches.save(match)
        news = Sentence("challenge-restored", backup=when, hash=match.dice.commitment)
        notice = match_notices.note(match, news)
        for account in (
            context.store.accounts.get(each.main_account) for each in context.players(match)
        ):
            knows_of_it = account and (account.member or account.invited_to == match.id)
            if account and knows_of_it and not account.paused:
                outbox.send(context, account, notice)
