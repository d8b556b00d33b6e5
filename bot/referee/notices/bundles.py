"""Putting the notices that wait for one person into one mail."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from bot.notice import Notice, Regarding
from bot.referee.context import Context
from bot.store.rows import OutboxItem, Overview
from engine.sentence import Sentence


def may_share(one: OutboxItem, other: OutboxItem) -> bool:
    """A `yes` or a lesson's answer must have one meaning, so those come only with their own."""
    asks = any(it.notice.regarding.request or it.notice.regarding.lesson for it in (one, other))
    both_ask = one.notice.regarding.request and other.notice.regarding.request
    same_answer = one.reply_to == other.reply_to and one.at == other.at
    return not (one.alone or other.alone or both_ask or (asks and not same_answer))


def bundle(context: Context, items: Sequence[OutboxItem]) -> OutboxItem:
    """One item that stands for them all. They are marked, so that a restart sends the same mail."""
    key = items[0].bundle or _key(items)
    for item in items:
        item.bundle, item.at = key, min(item.at, context.now)
        context.store.outbox.save(item)
    notices = [item.notice for item in items]
    reply_to = next((item.reply_to for item in reversed(items) if item.reply_to), "")
    return replace(items[-1], key=key, reply_to=reply_to, notice=_merged(context, notices, key))


def _key(items: Sequence[OutboxItem]) -> str:
    """Another set of notices has another key, or a mail program would drop it as a repeat."""
    keys = "".join(item.key for item in items)
    return hashlib.sha256(keys.encode()).hexdigest()[:20] if items[1:] else keys


def _merged(context: Context, notices: list[Notice], key: str) -> Notice:
    parts = _without_older_boards(notices)
    questions = [part for part in parts if part.regarding.request or part.regarding.lesson]
    if len({each.match for each in _games_in(parts)}) > 1 or any(part.listed for part in parts):
        whole = _about_several(parts)
        if not questions:
            return replace(whole, regarding=Regarding(overview=_overview(context, parts, key).id))
    elif parts[1:]:
        boards = [part for part in parts if part.board and part.regarding.match]
        main = (boards or [part for part in parts if part.regarding.match] or parts)[-1]
        # Beside a remark, a yes may answer that and not an offer.
        offer = 0 if any(part.quote for part in parts) else main.regarding.offer
        regarding = replace(main.regarding, offer=offer)
        whole = Notice(main.subject, (), parts=tuple(parts), regarding=regarding)
    else:
        return parts[0]
    if questions:
        return replace(whole, subject=questions[-1].subject, regarding=questions[-1].regarding)
    return whole


def _games_in(parts: list[Notice]) -> list[Regarding]:
    return [each for part in parts for each in (part.regarding, *part.listed) if each.match]


def _without_older_boards(notices: list[Notice]) -> list[Notice]:
    """Of several boards of one game only the last is shown. The words of all are kept."""
    flat = [part for each in notices for part in (replace(each, parts=()), *each.parts)]
    newest = {
        each.regarding.match: each
        for each in sorted(flat, key=lambda each: each.regarding.revision or 0)
        if _is_present_state(each)
    }
    return [
        replace(each, board=None, facts=(), actions=(), listing="", tip="", on_turn=None)
        if _is_present_state(each) and each is not newest[each.regarding.match]
        else each
        for each in flat
    ]


def _is_present_state(notice: Notice) -> bool:
    """And not a preview, an earlier position or a picture in a review."""
    return bool(notice.board and notice.facts and notice.regarding.revision)


def _about_several(parts: list[Notice]) -> Notice:
    waiting = sum(bool(part.on_turn) for part in parts)
    ordered = sorted(parts, key=lambda part: part.regarding.match)
    return Notice(
        Sentence("subject-several", waiting=waiting),
        (Sentence("several-how"),),
        parts=tuple(map(_brief, ordered)),
    )


def _brief(notice: Notice) -> Notice:
    """With a picture only where there is something to do, and buttons that name their game."""
    match = notice.regarding.match
    actions = [
        replace(each, call=replace(each.call, game=each.call.game or match))
        for each in notice.actions
        if not (each.listed or each.routine)
    ]
    board = None if notice.on_turn is False else notice.board
    return replace(notice, board=board, actions=tuple(actions), listing="", tip="")


def _overview(context: Context, parts: list[Notice], key: str) -> Overview:
    told, with_remark = _games_in(parts), {part.regarding.match for part in parts if part.quote}
    revisions = {it.match: it.revision or 0 for it in sorted(told, key=lambda it: it.revision or 0)}
    overviews = context.store.overviews
    made = overviews.with_key(key)
    offers = {it.match: it.offer for it in told if it.offer and it.match not in with_remark}
    return made or overviews.save(
        Overview(key=key, offers=offers, revisions=revisions, at=context.now)
    )
