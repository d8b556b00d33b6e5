"""The Jinja environment that the board's pages and the club's pages both begin from."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bot.facts import name
from bot.views import markup


def environment(package: str) -> Environment:
    """For the package's folder `templates`."""
    templates = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        undefined=StrictUndefined,
    )
    templates.filters["marked_up"] = _marked_up
    templates.globals["name"] = name
    return templates


def _marked_up(paragraph: str) -> Markup:
    marked = markup.render(paragraph, escape, Markup("<code>{}</code>").format)
    return Markup(marked.replace("\n", "<br>"))
