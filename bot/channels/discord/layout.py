"""From a notice to a Discord message."""

import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord

from bot.channels.discord import board_posts, controls, phrasing
from bot.channels.wording import Worded
from bot.notice import LINK, POSITION, ROLL
from bot.views import boards, chance_graph, markup
from engine.sentence import Sentence

LONGEST_CONTENT = 2000
LONGEST_EMBED = 4000
LONGEST_ALT_TEXT = 1024
MOST_BOARD_LINES = 8
LATEST_MOVES = 48  # letters: about one line of a phone
SMALL = "-# "


class Layout(NamedTuple):
    content: str
    embeds: list[discord.Embed]
    files: dict[str, bytes]
    alt_texts: dict[str, str]  # by file
    worded: Worded
    called: Sequence[int]

    def arguments(self, files_as: str = "files") -> dict[str, Any]:
        """For one attempt to send: discord.py uses up a file as it reads it."""
        files = [
            discord.File(io.BytesIO(data), name, description=self.alt_texts.get(name))
            for name, data in self.files.items()
        ]
        return {
            "content": self.content,
            "embeds": self.embeds,
            files_as: files,
            "view": controls.view(self.worded),
            "allowed_mentions": pinging(self.called),
        }


def pinging(users: Sequence[int]) -> discord.AllowedMentions:
    only = discord.AllowedMentions(users=list(map(discord.Object, users)))
    return discord.AllowedMentions.none().merge(only)


def mentions(users: Sequence[int]) -> list[str]:
    return [f"<@{user}>" for user in users]


def escape(text: str) -> str:
    return re.sub(r"[\\*_~`|<>\[\]#@]|:(?=//|[a-z])|^-", r"\\\g<0>", text, flags=re.MULTILINE)


def _prose(text: str) -> str:
    parts = phrasing.TAG.split(text)
    return "".join(f"<{part}>" if index % 2 else escape(part) for index, part in enumerate(parts))


def _code(text: str) -> str:
    """A mention stands outside the span, as only there Discord shows a name. It pings nobody."""
    parts = re.split(r" ?(<@\d+>) ?", text)
    return " ".join(it if index % 2 else f"`{it}`" for index, it in enumerate(parts) if it)


def _render(paragraph: str) -> str:
    return markup.render(paragraph, _prose, _code)


def lay_out(worded: Worded, called: Sequence[int] = (), as_text: bool = False) -> Layout:
    notice, listing = worded.notice, worded.listing
    attached = {file.name: file.contents for file in worded.files}
    alt_texts: dict[str, str] = {}
    lines = [" ".join([*mentions(called), f"**{escape(worded.subject)}**"])]
    quote = [f"> {escape(line)}" for line in notice.quote.splitlines()]
    link = [f"{LINK}: <{worded.link}>"] if worded.link else []  # the brackets stop a preview
    if board_posts.shows_game(notice):
        room = MOST_BOARD_LINES - 1 - len(link)
        lines, listing = [*lines, *_board_lines(worded, room, quote), *link], ""
    else:
        lines += [*map(_render, worded.paragraphs), *quote, *link]
        lines += [f"{SMALL}{label}: `{value}`" for label, value in worded.facts]
    content, embeds = "\n".join(lines), []
    if len(content) > LONGEST_CONTENT:
        content, rest = _split(content, LONGEST_CONTENT)
        if len(rest) + len(listing) <= LONGEST_EMBED:
            embeds.append(discord.Embed(description=rest))
        else:
            whole = "\n\n".join([*worded.paragraphs, notice.quote])
            attached["message.txt"] = phrasing.TAG.sub(r"<\1>", whole).encode()
    if worded.scene and as_text:
        listing = boards.diagram(worded.scene)
    elif worded.scene:
        attached[name := controls.picture_name(notice.regarding)] = boards.picture(worded.scene)
        alt_texts[name] = _alt_text(worded)
    if notice.graph:
        attached["graph.png"] = chance_graph.picture(notice.graph, worded.reader)
        alt_texts["graph.png"] = worded.reader.sentence("graph-description")
    if len(listing) > LONGEST_EMBED:
        if not worded.files:  # a transcript has its own file already
            attached["table.txt"] = listing.encode()
    elif listing and not embeds and len(content) + len(_block(listing)) < LONGEST_CONTENT:
        content += "\n" + _block(listing)  # which has more of a phone's width than an embed has
    elif listing:
        embeds.append(discord.Embed(description=_block(listing)))
    for number, part in enumerate(worded.parts, 2):  # embeds keep each caption by its picture
        embeds.append(discord.Embed(description="\n".join(map(_render, part.paragraphs))))
        if part.scene:
            attached[name := f"picture-{number}.png"] = boards.picture(part.scene)
            alt_texts[name] = _alt_text(part)
            embeds[-1].set_image(url=f"attachment://{name}")
    return Layout(content, embeds, attached, alt_texts, worded, called)


def _board_lines(worded: Worded, most: int, quote: list[str]) -> list[str]:
    """What happened, whose turn it is, the deadline and the latest moves."""
    told: list[str] = []
    described = {}
    for item, paragraph in zip(worded.notice.paragraphs, worded.paragraphs, strict=True):
        if phrasing.key_of(item) == "turn-played":
            paragraph, _, description = paragraph.partition("\n")
            described = {len(told): description.replace("\n", " ")} if description else {}
        told.append(_render(paragraph))
    footer = [*quote, *_facts(worded), *_latest_moves(worded.listing)]
    if len(told) + len(footer) < most:
        for place, description in described.items():
            told.insert(place + 1, SMALL + _render(description))
    while len(told) > 1 and len(told) + len(footer) > most:
        told[:2] = [" ".join(told[:2])]
    return told + footer


def _facts(worded: Worded) -> list[str]:
    lines = []
    for (label, fact), (name, value) in zip(worded.notice.facts, worded.facts, strict=True):
        at = fact.facts.get("at") if isinstance(fact, Sentence) else None
        if isinstance(at, int | float):
            lines.append(f"{SMALL}{name}: {_prose(phrasing.time_tag(at, 'R'))}")
        elif label not in (POSITION, ROLL):
            lines.append(f"{SMALL}{name}: `{value}`")
    return lines


def _latest_moves(listing: str) -> list[str]:
    moves = listing.splitlines()[-3:]
    while len(moves) > 2 and len(" ".join(moves)) > LATEST_MOVES:
        del moves[0]
    return [f"{SMALL}`{' '.join(moves)}`"] if moves else []


def _alt_text(worded: Worded) -> str:
    """What the picture shows, for someone who cannot see it."""
    if not worded.scene:
        return ""
    facts = [f"{name}: {value}" for name, value in worded.facts if name in (POSITION, ROLL)]
    shown = "\n".join(facts or [str(worded.scene.position)])
    told = phrasing.TAG.sub("", " ".join(worded.paragraphs)).replace("`", "")
    opening = worded.reader.sentence("discord-alt-text", side=worded.scene.viewer.key)
    return f"{opening}\n{shown}\n{told}"[:LONGEST_ALT_TEXT]


def _split(text: str, longest: int) -> tuple[str, str]:
    first, _, _ = text[:longest].rpartition("\n")
    return first, text[len(first) + 1 :]


def _block(text: str) -> str:
    return "```\n" + text.replace("`", "ˋ") + "\n```"
