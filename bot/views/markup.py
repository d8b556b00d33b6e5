"""The one piece of markup in a notice: notation and commands stand between backticks."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape


def render(paragraph: str, prose: Callable[[str], str], code: Callable[[str], str]) -> str:
    parts = re.split(r"`([^`\n]+)`", paragraph)
    return "".join(code(part) if index % 2 else prose(part) for index, part in enumerate(parts))


def to_html(paragraph: str, code: str = "<code>{}</code>") -> Markup:
    """`code` is the HTML around each span of code."""
    return Markup(render(paragraph, escape, Markup(code).format).replace("\n", "<br>"))
