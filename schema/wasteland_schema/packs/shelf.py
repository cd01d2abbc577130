"""The packs that a process has read, and the editions made of them, each within a bound."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget, Limits
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.cache import BoundedCache
from wasteland_schema.edition import BASE_EDITIONS, Edition
from wasteland_schema.encoding import to_json
from wasteland_schema.languages import LANGUAGES
from wasteland_schema.packs.tables import keys_added_by

MOST_PACKS = 256
MOST_EDITIONS = 32
MOST_BYTES = 24 * 2**20  # of the packs, and as much again of the editions
_BYTES_PER_ROW = 1_200
_BYTES_PER_CHARACTER = 3


class Shelved(NamedTuple):
    pack: Homebrew
    row_count: int
    weight: int


class Shelf:
    """It is safe between threads. The `house` packs are in every edition, unless one of their name is."""

    def __init__(self, limits: Limits = DEFAULT_LIMITS, house: Sequence[Homebrew] = ()) -> None:
        self.limits = limits
        self._house = {pack.name: _weighed(replace(pack, is_house=True)) for pack in house}
        self._packs = BoundedCache[Shelved](MOST_PACKS, MOST_BYTES)
        self._editions = BoundedCache[Edition](MOST_EDITIONS, MOST_BYTES)
        self.usual = BASE_EDITIONS
        """For each language, the edition of an input that names no pack."""
        if house:
            self.usual = {language: _edition(language, self._house) for language in LANGUAGES}

    def get(self, digest: str) -> Shelved | None:
        return self._packs.get(digest) or next(
            (each for each in self._house.values() if each.pack.hash == digest), None
        )

    def put(self, pack: Homebrew) -> Shelved:
        return self._packs.put(pack.hash, _weighed(pack))

    def kept_edition(self, language: str, hashes: list[str]) -> Edition | None:
        return self._editions.get((language, *sorted(hashes))) if hashes else self.usual[language]

    def edition(self, language: str, packs: dict[str, Shelved], budget: Budget) -> Edition:
        """The edition with these packs, which are given by name."""
        hashes = sorted(each.pack.hash for each in packs.values())
        if kept := self.kept_edition(language, hashes):
            return kept
        every = self._house | packs
        budget.spend_work(work.PACK_ROW * sum(each.row_count for each in every.values()))
        return self._editions.put((language, *hashes), _edition(language, every))


def _weighed(pack: Homebrew) -> Shelved:
    sizes = [len(to_json(row)) for rows in pack.rows.values() for row in rows]
    return Shelved(pack, len(sizes), _BYTES_PER_ROW * len(sizes) + _BYTES_PER_CHARACTER * sum(sizes))


def _edition(language: str, packs: dict[str, Shelved]) -> Edition:
    # By name, so that the order in which a client lists its packs changes no roll.
    ordered = [packs[name].pack for name in sorted(packs)]
    weight = sum(each.weight for each in packs.values())
    return Edition(language, BASE_GAME.with_homebrew(ordered), keys_added_by(ordered), weight)
