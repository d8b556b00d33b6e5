"""From a notice to a Discord message."""

import io
import re
from typing import Any, NamedTuple

import discord

from bot.channels.discord import controls
from bot.channels.wording import Worded
from bot.views import boards, markup
from bot.views.boards import Scene
from bot.views.boards.scene import label

LONGEST_CONTENT = 2000
LONGEST_EMBED = 4000
RECORD_UNDER_BOARD = 400  # a longer one would push the board off a phone's screen


class Post(NamedTuple):
    content: str
    embeds: list[discord.Embed]
    files: dict[str, bytes]
    worded: Worded
    called: list[int]

    def arguments(self, files_as: str = "files") -> dict[str, Any]:
        """For one attempt to send: discord.py uses up a file as it reads it."""
        users = [discord.Object(user) for user in self.called]
        return {
            "content": self.content,
            "embeds": self.embeds,
            files_as: [discord.File(io.BytesIO(data), name) for name, data in self.files.items()],
            "view": controls.view(self.worded),
            "allowed_mentions": discord.AllowedMentions.none().merge(
                discord.AllowedMentions(users=users)
            ),
        }


def escape(text: str) -> str:
    return re.sub(r"[\\*_~`|<>\[\]#@]|:(?=//|[a-z])|^-", r"\\\g<0>", text, flags=re.MULTILINE)


def lay_out(worded: Worded, called: list[int], shared: bool) -> Post:
    """A `shared` post is read by both players, so it shows the board from both sides."""
    attached = {file.name: file.contents for file in worded.files}
    lines = [" ".join([*(f"<@{user}>" for user in called), f"**{escape(worded.subject)}**"])]
    lines += [markup.render(each, escape, "`{}`".format) for each in worded.paragraphs]
    if worded.notice.quote:
        lines.append(f"> {escape(worded.notice.quote)}")
    lines += [f"-# {name}: `{value}`" for name, value in worded.facts]
    content, embeds = "\n".join(lines), []
    if len(content) > LONGEST_CONTENT:
        content, rest = _split(content, LONGEST_CONTENT)
        if len(rest) + len(worded.listing) <= LONGEST_EMBED:
            embeds.append(discord.Embed(description=rest))
        else:
            attached["message.txt"] = "\n\n".join(
                [*worded.paragraphs, worded.notice.quote]
            ).encode()
    if worded.scene:
        board_embeds, pictures = _board(worded.scene, shared)
        embeds += board_embeds
        attached |= pictures
    if len(worded.listing) > (RECORD_UNDER_BOARD if worded.scene else LONGEST_EMBED):
        if not worded.files:  # a transcript has its own file already
            attached["record.txt"] = worded.listing.encode()
    elif worded.listing:
        embeds.append(discord.Embed(description=_block(worded.listing)))
    return Post(content, embeds, attached, worded, called)


def _board(scene: Scene, both_sides: bool) -> tuple[list[discord.Embed], dict[str, bytes]]:
    """The embeds that show a board, and the pictures that they refer to."""
    pictures = {"board.png": boards.picture(scene)}
    embeds = [
        discord.Embed().set_image(url="attachment://board.png"),
        discord.Embed(description=_block(boards.diagram(scene))),
    ]
    if both_sides:
        other = scene.viewer.other
        pictures["other-side.png"] = boards.picture(scene._replace(viewer=other))
        caption = discord.Embed(description=label(scene.language, "board-from-side", other))
        embeds.append(caption.set_thumbnail(url="attachment://other-side.png"))
    return embeds, pictures


def _split(text: str, longest: int) -> tuple[str, str]:
    first, _, _ = text[:longest].rpartition("\n")
    return first, text[len(first) + 1 :]


def _block(text: str) -> str:
    return "```\n" + text.replace("`", "ˋ") + "\n```"
