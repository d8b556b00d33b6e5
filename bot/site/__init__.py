"""The club's pages: games, tournaments, ratings and the archive, for a server or as files."""

from bot.site.routes import Response, respond

__all__ = ["Response", "respond"]
