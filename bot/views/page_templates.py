"""The Jinja environment that the board's pages and the club's pages both begin from."""

from jinja2 import Environment, PackageLoader, StrictUndefined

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
    templates.filters["marked_up"] = markup.to_html
    templates.globals["name"] = name
    return templates
