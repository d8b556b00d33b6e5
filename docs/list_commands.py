"""Write docs/commands.md from the declared commands: `python docs/list_commands.py`."""

from pathlib import Path

from bot.commands.declaration import Topic
from bot.commands.handlers.help import on_topic
from bot.commands.spelling import add_writers
from bot.views.reader import Reader

PAGE = Path(__file__).with_name("commands.md")
OPENING = """\
<!-- Written by docs/list_commands.py. -->
# Commands

They are the same by mail and on Discord, in any letter case. What is in brackets can be left out.
`game 12` before a command names the game, where the mail or thread that you answer does not.
"""


def page() -> str:
    lines, write = [OPENING], add_writers(Reader()).write
    for topic in Topic:
        lines += [f"## {topic.title()}", "", "| command | does | example |", "|---|---|---|"]
        for each in on_topic(topic):
            example = f"`{write(each.example)}`" if each.example else ""
            lines.append(f"| `{write(each.usage)}` | {write(each.summary)} | {example} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
