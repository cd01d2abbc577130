"""The characters of a batch, as they stand between steps."""

from collections.abc import Iterator
from typing import Any

from wasteland_engine.core.envelope import Request
from wasteland_engine.core.errors import Problem, unknown
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.cast import enlist, roles
from wasteland_schema.encoding import to_json
from wasteland_schema.shapes import Field

_BYTES_PER_WORK = 20
_WORK_PER_SUGGESTION = 30


class Roster:
    def __init__(self, characters: tuple[Character, ...], budget: Budget) -> None:
        self._budget = budget
        self._sent = characters
        actors = enlist(Trace(Request(), budget), *roles(characters, "characters", "character"))
        # A result gives hit points and the like even for someone whom no step touched.
        self._latest = {actor.ref: actor.sheet for actor in actors}
        self._current = {
            ref: evolve(sheet, ref=ref) for ref, sheet in zip(self._latest, characters, strict=True)
        }
        self._work = {ref: len(to_json(sheet)) // _BYTES_PER_WORK for ref, sheet in self._latest.items()}

    @property
    def characters(self) -> tuple[Character, ...]:
        return tuple(
            evolve(now, ref=sent.ref) for now, sent in zip(self._latest.values(), self._sent, strict=True)
        )

    def pointer(self, ref: str) -> str:
        return f"/characters/{list(self._current).index(ref)}"

    def strangers(self, step: Any, fields: list[Field], pointer: str) -> Iterator[Problem]:
        """Each ref in a step that names nobody."""
        for field in fields:
            for place, ref in enumerate(_listed(getattr(step, field.name))):
                if ref not in self._current:
                    self._budget.spend_work(_WORK_PER_SUGGESTION * len(self._current))
                    where = f"{pointer}/{field.json_name}" + (f"/{place}" if field.shape.item else "")
                    yield Problem(pointer=where, message=unknown("ref", ref, self._current))

    def cast(self, step: Any, fields: list[Field], *, on_map: bool) -> dict[str, Any]:
        """The character or characters for each field of a step, with those that it implies."""
        cast: dict[str, Any] = {}
        for field in fields:
            if (refs := getattr(step, field.name)) is not None:
                cast[field.name] = (
                    tuple(map(self._current.get, refs)) if field.shape.item else self._current[refs]
                )
        if "patient" in cast and cast["patient"] is cast.get("healer", cast.get("character")):
            cast["patient"] = None  # which is how the operation is told that someone treats itself
        if _implies_bystanders(step):
            named = [sheet for held in cast.values() for sheet in _listed(held)]
            cast["bystanders"] = self._around(named, on_map=on_map)
        return cast

    def take_in(self, step: Any, result: Any, fields: list[Field], *, keep: bool) -> Any:
        """Keep the characters of a step's result, and return it without unchanged, implied bystanders."""
        for field in fields:
            sheets = written = _listed(getattr(result, field.name))
            if field.name == "bystanders" and _implies_bystanders(step):
                written = tuple(filter(self._has_changed, sheets))
                result = evolve(result, bystanders=written)
            self._budget.spend_work(sum(self._work.get(sheet.ref, 0) for sheet in written))
            for sheet in sheets if keep else ():
                if sheet.ref in self._current:
                    self._current[sheet.ref] = self._latest[sheet.ref] = sheet
        return result

    def _has_changed(self, sheet: Any) -> bool:
        return bool(vars(sheet) != vars(self._latest[sheet.ref]) | {"ref": sheet.ref})

    def _around(self, named: list[Character], *, on_map: bool) -> tuple[Character, ...]:
        if on_map and not all(sheet.position for sheet in named):
            return ()  # the operation lays out a map of its own
        taken = {sheet.ref for sheet in named}
        others = (sheet for ref, sheet in self._current.items() if ref not in taken)
        return tuple(sheet for sheet in others if sheet.position or not on_map)


def _implies_bystanders(step: Any) -> bool:
    return getattr(step, "bystanders", ()) is None


def _listed(held: Any) -> tuple[Any, ...]:
    return held if isinstance(held, tuple) else () if held is None else (held,)
