"""An edition of the game: the content and the language in which one input is read and answered."""

from collections.abc import Callable, Mapping, Set
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wasteland_engine.core.text import CATALOG
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_schema.languages import ENGLISH, LANGUAGES, catalog_of

T = TypeVar("T")


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Edition:
    language: str
    content: Content = BASE_GAME
    added_keys: Mapping[str, Set[str]] = field(default_factory=dict)
    """What its packs add to each reference table."""
    weight: int = 0
    """About how many bytes it keeps alive."""
    listings: dict[str, Any] = field(default_factory=dict)
    """The reference tables that have been asked for, as this edition gives them."""

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call a function with this edition in use.

        A server turns to other requests between stages, so each stage of a request is run by itself.
        """
        if in_use() is self:
            return function(*arguments)
        edition, catalog = _IN_USE.set(self), CATALOG.set(catalog_of(self.language))
        try:
            return function(*arguments)
        finally:
            _IN_USE.reset(edition)
            CATALOG.reset(catalog)


BASE_EDITIONS = {language: Edition(language) for language in LANGUAGES}

_IN_USE = ContextVar("edition", default=BASE_EDITIONS[ENGLISH])
in_use = _IN_USE.get
