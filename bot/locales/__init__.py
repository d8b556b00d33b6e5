"""The languages. Each is a folder of Fluent catalogues, named by its ISO 639 code."""

from bot.locales.catalogues import ENGLISH, LANGUAGES, first_known, language
from bot.locales.vocabulary import Vocabulary, vocabulary

__all__ = ["ENGLISH", "LANGUAGES", "Vocabulary", "first_known", "language", "vocabulary"]
