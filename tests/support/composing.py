"""Composing a mail with no club behind it."""

from bot.channels.mail.outbound import composing
from bot.channels.wording import Button, Worded
from bot.commands.spelling import spell
from bot.views import scenes
from bot.views.reader import Reader


def compose(item, envelope, config, club, files=(), language="en"):
    notice, reader = item.notice, Reader(language)
    scene = notice.board and scenes.scene(notice.board, reader)
    told = list(map(reader.write, notice.paragraphs))
    buttons = [Button(it.label, spell(it.call, reader.vocabulary), it) for it in notice.actions]
    worded = Worded(
        notice, reader, notice.subject, told, scene, notice.facts, buttons, notice.listing, files
    )
    return composing.compose(item, worded, envelope, config, club)
