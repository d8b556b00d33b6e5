"""Letting matches go on from a backup, when their players may know more than it does."""

from bot.referee import bulletins, clocks, dice, play, post, records
from bot.referee.sitting import Sitting
from bot.store import keys
from bot.store.rows import Match, State
from bot.views.words import moment

EDITIONS_SKIPPED = 1000  # so that no board from after the backup can be answered


def caught_up(sitting: Sitting) -> None:
    """The mail since the backup has been read again, so its games have got as far as they can."""
    if taken := sitting.store.setting(keys.RESTORED_FROM):
        sitting.store.unset(keys.RESTORED_FROM)
        for match in sitting.store.matches.where("restored"):
            go_on(sitting, match, taken)


def go_on(sitting: Sitting, match: Match, taken: float) -> None:
    """Tell the players, and replace the dice. `taken` is when the backup was made."""
    read_again, match.restored = match.restored, False
    sitting.store.matches.save(match)
    when = moment(taken, "UTC")
    if match.state == State.RUNNING:
        clocks.stop(sitting, match, taken)
        match.edition += EDITIONS_SKIPPED
        play.set_position(sitting, match, match.current, match.number)
        news = f"The game was put back to a backup of {when}. " + (
            "The moves mailed since were played again. If it had ended, that result is undone."
            if read_again
            else "Any later moves, and any result, are undone."
        )
        records.remark(sitting, match, news)
        dice.replace_secret(sitting, match)
    elif match.state == State.OFFERED and match.game.dice:
        match.secret = dice.new_secret(sitting)
        sitting.store.matches.save(match)
        news = (
            f"This challenge was put back to a backup of {when}, and is open again with new dice. "
            f"Dice hash: `{match.dice.commitment}`"
        )
        notice = bulletins.note(sitting, match, news)
        for account in (sitting.store.accounts.get(each.home) for each in sitting.players(match)):
            knows_of_it = account and (account.member or account.invited_to == match.id)
            if account and knows_of_it and not account.paused:
                post.send(sitting, account, notice)
