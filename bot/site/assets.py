"""The style sheet, the script and the icon. The look and the board's colours are the server's."""

from hashlib import sha256
from importlib.resources import files

SIGNATURE = "Made by tivit site"  # near the start of every file, so that ours can be told apart


def _read(*paths: str) -> str:
    return "".join((files("bot") / path).read_text(encoding="utf-8") for path in paths)


_STYLE = _read("channels/web/static/style.css", "site/static/club.css")
FILES = {
    "tivit.css": (f"/* {SIGNATURE} */\n{_STYLE}", "text/css"),
    "tivit.js": (f"// {SIGNATURE}\n{_read('site/static/club.js')}", "text/javascript"),
    "tivit.svg": (f"<!-- {SIGNATURE} -->{_read('channels/web/static/icon.svg')}", "image/svg+xml"),
}
VERSION = sha256(repr(FILES).encode()).hexdigest()[:10]
