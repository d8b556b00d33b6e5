"""Telling what someone wrote from what their mail program quoted and appended."""

import re
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.channels.mail.inbound.attributions import (
    ADDRESS,
    DATE,
    GLUED_ATTRIBUTION,
    attribution_span,
    is_attribution_end,
)
from bot.channels.mail.inbound.banners import below_banner
from bot.channels.mail.inbound.footers import without_footer
from bot.channels.mail.inbound.sign_offs import signs_off
from bot.channels.mail.marker import PART_OF_MARKER
from bot.commands.parsing.lines import QUOTATION, WRAPPED
from bot.commands.parsing.syntax import every_vocabulary

LONGEST_TEXT = 100_000  # a move below a longer quotation than this is not looked for
LONGEST_LINE = 4000
LOOK_AHEAD = 6

_QUOTED = re.compile(r"\s*[>|＞]")
_END = re.compile(
    rf"(?i:{PART_OF_MARKER.pattern})|^Position: [WB]:|^Begin forwarded"
    r"|^(?:--|[—–]+|[_=*~-]{3,}|-- ?\w.{3,60}--)$|[-‐]{3,20} ?[^\W\d][^-‐]{3,60}[-‐]{3}"
)
_HEADER = every_vocabulary().pattern(
    r"(?!(?:%command-say%|%command-move%)(?!\w))\*?[^\W\d]{1,15}(?:[ -][^\W\d]{1,15})?\*? ?[:：]"
)
_FROM = re.compile(r"\*?(?:From|Van|Von|De|Da|Från|Fra|Od|От)\*? ?:")
_LINK_TARGET = re.compile(r" ?[<\[(]mailto:[^\s>\])]{1,300}[>\])]")


class Written(NamedTuple):
    words: str
    signature: str = ""  # from the sign-off to the quotation


def own_words(text: str, signer: str, bot: re.Pattern[str]) -> Written:
    """What the sender typed. `signer` is the name in the mail's From line; `bot` finds ours."""
    lines = [" ".join(line[:LONGEST_LINE].split()) for line in text[:LONGEST_TEXT].splitlines()]
    lines = below_banner(lines)
    signatures = {signer.lower(), signer.lower().partition(" ")[0]} - {""}
    kept: list[str] = []
    signed_at, has_written = None, False
    for index, line in enumerate(lines):
        previous = lines[index - 1] if index else ""
        following = lines[index + 1 : index + LOOK_AHEAD]
        ahead = [each for each in following if each] or [""]
        has_written = has_written or (bool(kept) and kept[-1] not in ("", QUOTATION))
        if (
            signed_at is None
            and not _QUOTED.match(line)
            and signs_off(line, ahead[0], has_written, signatures)
        ):
            signed_at = len(kept)
        if _QUOTED.match(line) or _is_rewrapped_quote(previous, following):
            kept.append(QUOTATION)
        elif _is_header_block([line, *ahead]):
            break
        elif end := _END.search(line):
            kept.append(_own_part(line[: end.start()]))
            break
        elif glued := GLUED_ATTRIBUTION.search(line):
            kept.append(_own_part(line))
            if attribution_span("", glued[0].strip(), bot) and not _is_marked(ahead):
                break
        elif span := attribution_span(previous, line, bot):
            if span > 1 and kept[-1] == previous:
                kept.pop()
            if not _is_marked(ahead):
                break
        else:
            kept.append(_own_part(line))
    below = [] if signed_at is None else kept[signed_at:]
    return Written(
        _joined(kept[:signed_at]), "\n".join(it for it in below if it not in ("", QUOTATION))
    )


def _joined(lines: list[str]) -> str:
    """Quoted lines between the sender's own leave one mark, and any others none."""
    gaps = ("", QUOTATION)
    runs = [list(run) for _, run in groupby(lines, key=gaps.__contains__)]
    kept = [line for run in runs for line in (run if run[0] not in gaps else [max(run)])]
    return "\n".join(kept[kept[0] in gaps : len(kept) - (kept[-1] in gaps)]) if kept else ""


def _own_part(line: str) -> str:
    """Some programs run their own words on to the end of the writer's line."""
    return _LINK_TARGET.sub("", without_footer(GLUED_ATTRIBUTION.sub("", line)))


def _is_marked(ahead: list[str]) -> bool:
    """Whether the quotation below an attribution has marks, which show where it ends."""
    first = ahead[1] if len(ahead) > 1 and is_attribution_end(ahead[0]) else ahead[0]
    return bool(_QUOTED.match(ahead[0]) or _QUOTED.match(first))


def _is_rewrapped_quote(previous: str, following: list[str]) -> bool:
    """Some programs wrap a long quoted line and leave its tail with no `>`."""
    between = _QUOTED.match(previous) and following and _QUOTED.match(following[0])
    return bool(between) and len(previous) in WRAPPED


def _is_header_block(lines: list[str]) -> bool:
    """From, Sent and To, in any language."""
    headers = " ".join(takewhile(_HEADER.match, lines[:3]))
    telling = _FROM.match(headers) or ADDRESS.search(headers) or DATE.search(headers)
    return len(headers) > len(lines[0]) and bool(telling)
