"""Chooses the edition of each input of one request, from its `language`, its `packs` and its fight's."""

import re
from functools import cached_property
from typing import Any

from wasteland_engine.core.errors import InvalidInput, PackNotFound, Problem, unknown
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_schema.decoding import decoder_for, opened
from wasteland_schema.edition import BASE_EDITIONS, Edition
from wasteland_schema.envelope import ENVELOPES, Envelope, PackInput
from wasteland_schema.languages import ENGLISH, LANGUAGES, language_for
from wasteland_schema.packs.reading import hash_of, read_pack
from wasteland_schema.packs.shelf import Shelf, Shelved
from wasteland_schema.shapes import fields_by_json_name
from wasteland_schema.validation_errors import FieldPastLimit

_HASH = re.compile("[0-9a-f]{64}")


class Editions:
    def __init__(self, shelf: Shelf, language: str = ENGLISH) -> None:
        self._shelf = shelf
        self.language = language
        """That of an input that names none."""
        self.sent: dict[str, str] = {}
        """By hash, the content of each pack that other servers may lack."""
        self.fetched: dict[str, str | None] = {}
        """By hash, what the server has looked for elsewhere since it found the pack `missing`."""
        self.missing: list[str] = []

    def choose(self, model: type, data: Any, budget: Budget) -> tuple[Edition, Any]:
        """An input's edition, and the input less its envelope."""
        if type(data) is not dict or not ("packs" in data or "language" in data or "fight" in data):
            return self._shelf.usual[self.language], data
        rest, sent = data.copy(), {}
        for field in ENVELOPES[model]:
            if field.name in rest:
                sent[field.name] = rest.pop(field.name)
        has_fight = "fight" in rest and "fight" in fields_by_json_name(model)
        of_fight = _packs_of_fight(rest["fight"]) if has_fight else {}
        tag = sent.get("language", self.language)
        if tag in LANGUAGES and not of_fight and (kept := self._kept(tag, sent.get("packs", []))):
            return kept, rest
        language = (isinstance(tag, str) and language_for(tag)) or self.language
        return BASE_EDITIONS[language].run(self._edition, language, sent, of_fight, budget), rest

    def _kept(self, language: str, named: object) -> Edition | None:
        """The usual case, which needs no decoder: hashes alone, whose edition has been made before."""
        if type(named) is not list:
            return None
        hashes = []
        for each in named:
            if type(each) is not dict or len(each) != 1 or type(each.get("hash")) is not str:
                return None
            hashes.append(each["hash"])
        return self._shelf.kept_edition(language, hashes)

    def _edition(self, language: str, sent: object, of_fight: dict[str, str], budget: Budget) -> Edition:
        self._budget.lender = budget
        envelope: Envelope = decoder_for(self._shelf.limits).decode(Envelope, sent, self._budget)
        if envelope.language and not language_for(envelope.language):
            raise InvalidInput.at("/language", unknown(say("language"), envelope.language, LANGUAGES))
        packs = self._named(envelope.packs or ())
        wanted = [digest for name, digest in of_fight.items() if name not in packs]
        if (count := len(packs) + len(wanted)) > (most := self._shelf.limits.packs):
            why = say("a fight has at most {most} packs, not {count}", most=most, count=count)
            raise FieldPastLimit(Problem.at("/fight/packs", why), limit="packs", maximum=most)
        for each in self._found(wanted):
            packs.setdefault(each.pack.name, each)
        return self._shelf.edition(language, packs, self._budget)

    def _named(self, given: tuple[PackInput, ...]) -> dict[str, Shelved]:
        """The packs of an envelope, by name."""
        read: dict[str, Shelved] = {}
        hashes, failures = [], []
        for place, each in enumerate(given):
            try:
                hashes.append(self._hash_of(each, read))
            except InvalidInput as error:
                failures.append(_moved(error, f"/packs/{place}"))
        if failures:
            failures[0].restate(*(problem for error in failures for problem in error.problems))
            raise failures[0]
        packs: dict[str, Shelved] = {}
        for place, found in enumerate(self._found(hashes, read)):
            if packs.setdefault(found.pack.name, found).pack.hash != found.pack.hash:
                why = say("another of the packs is also named {name}", name=repr(found.pack.name))
                raise InvalidInput.at(f"/packs/{place}", why)
        return packs

    def _hash_of(self, given: PackInput, read: dict[str, Shelved]) -> str:
        """A pack that comes with its content is also `read`."""
        claimed, text = given.hash and given.hash.lower(), given.content
        if text is None:
            if not (claimed and _HASH.fullmatch(claimed)):
                raise InvalidInput.at("/hash", say("must be 64 hexadecimal digits"))
            return claimed
        digest = hash_of(text)
        if claimed not in (None, digest):
            raise InvalidInput.at(
                "/hash", say("is not the SHA-256 of `content`, which is {hash}", hash=digest)
            )
        try:
            read[digest] = self._shelf.get(digest) or self._shelf.put(read_pack(text, self._budget))
        except InvalidInput as error:
            raise _moved(error, "/content") from None
        self.sent[digest] = text  # even if it was kept here, since Redis may have lost it
        return digest

    def _found(self, hashes: list[str], read: dict[str, Shelved] | None = None) -> list[Shelved]:
        found = {
            each: (read and read.get(each)) or self._shelf.get(each) or self._fetched(each) for each in hashes
        }
        if missing := [digest for digest, pack in found.items() if not pack]:
            self.missing += missing
            raise PackNotFound(missing)
        return [pack for digest in hashes if (pack := found[digest])]

    def _fetched(self, digest: str) -> Shelved | None:
        text = self.fetched.get(digest)
        try:
            return self._shelf.put(read_pack(text, self._budget)) if text else None
        except InvalidInput:  # as under another server's limits. The client that sends it again is told why.
            self.fetched[digest] = None
            return None

    @cached_property
    def _budget(self) -> "_PackBudget":
        return _PackBudget(self._shelf.limits)


class _PackBudget(Budget):
    """Reading packs is paid for apart, so that an answer is the same whether or not they were cached.

    The request's own budget lends each sum for a moment, by which a server tells that the request is heavy.
    """

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self.lender: Budget | None = None

    def spend_work(self, units: int) -> None:
        if self.lender:
            self.lender.spend_work(units)
            self.lender.spend_work(-units)
        super().spend_work(units)


def _moved(error: InvalidInput, to: str) -> InvalidInput:
    error.restate(*(evolve(problem, pointer=to + problem.pointer) for problem in error.problems))
    return error


def _packs_of_fight(fight: object) -> dict[str, str]:
    """Each hash by its pack's name. Whatever is malformed is left for the decoder to point at."""
    if not isinstance(fight, dict):
        return {}
    listed, snapshot = fight.get("packs"), fight.get("snapshot")
    if isinstance(snapshot, str) and '"packs"' in snapshot:
        try:
            listed = opened(fight).get("packs")
        except InvalidInput:
            return {}
    rows = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    pairs = [(str(row.get("pack")), str(row.get("hash")).lower()) for row in rows]
    return {name: digest for name, digest in pairs if _HASH.fullmatch(digest)}
