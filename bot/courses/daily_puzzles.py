"""A puzzle a day, for a person or a channel that has asked for it. All get the same one."""

from msgspec.structs import replace

from bot.clock import DAY
from bot.courses import lesson_notices
from bot.courses.exercise import Step
from bot.courses.puzzles import PuzzleTurn, remember
from bot.message import MAIL
from bot.notice import Notice, button
from bot.referee import venues
from bot.referee.context import Context
from bot.referee.notices import outbox
from bot.referee.people import roll
from bot.store.rows import DailyPuzzle
from engine import puzzles
from engine.sentence import Item, Sentence, joined

AT_A_TIME = 50  # in one transaction


def send_due(context: Context) -> None:
    """Days on which the bot was down are not made up for."""
    outbox.send_rest_as_bulk(context)
    for order in context.store.daily_puzzles.due(context.now, AT_A_TIME):
        order.due += DAY * (1 + (context.now - order.due) // DAY)
        context.store.daily_puzzles.save(order)
        person = context.store.people.get(order.person or 0)
        if person and not person.banned and roll.may_play(context, person):
            outbox.tell(context, person, question(order))
            # A mail names what it answers. In a chat a bare answer could be played in a real game.
            account = context.store.accounts[person.main_account]
            if account.channel != MAIL and not account.paused:
                remember(context, person, latest(order))
        elif order.venue and venues.is_open(context, order.venue, order.parent_room):
            outbox.post_at_venue(context, order.venue, question(order))


def latest(order: DailyPuzzle) -> PuzzleTurn:
    every = puzzles.of_game(order.game)
    return PuzzleTurn(every[int(order.due // DAY) % len(every)])


def question(order: DailyPuzzle, *news: Item) -> Notice:
    """It is not `passing`, so that one reader's tap leaves it in the channel for the others."""
    asked = latest(order)
    advice = joined([Sentence("course-answer"), Sentence("daily-puzzle-how")])
    notice = lesson_notices.question(
        asked, news, Sentence("daily-puzzle-in-channel") if order.venue else advice
    )
    left_out = [asked.call(Step.SKIP), asked.call(Step.STOP)]
    actions = [each for each in notice.actions if each.call not in left_out]
    if not order.venue:
        actions.append(button("button-daily-puzzle-off", "daily-puzzle", game="off"))
    return replace(notice, actions=tuple(actions), passing=False)
