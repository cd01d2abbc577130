"""Reads a pack's rows: writes its own ids in full, lays each row over its start, and checks it."""

from dataclasses import dataclass, field
from typing import Any

import orjson

from wasteland_engine.core import work
from wasteland_engine.core.errors import MISSING_PACK, InvalidInput, Problem
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among, evolve
from wasteland_engine.core.packs import Homebrew, pack_of
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gear.lookup import listed_caliber
from wasteland_engine.fallout.tables.calibers import spelling_of
from wasteland_schema.decoding import THOROUGH_BYTES, decoder_for, json_size
from wasteland_schema.edition import Edition, in_use
from wasteland_schema.encoding import to_json
from wasteland_schema.packs.checks import faults_of
from wasteland_schema.packs.columns import as_written
from wasteland_schema.packs.faults import Fault, sound_part
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES, RULE_PREFIXES, GrowingTable
from wasteland_schema.shapes import Shape, fields_by_json_name
from wasteland_schema.validation_errors import unknown_among

MOST_NATURAL_ATTACKS = 20
"""Everyone of its races has such a weapon, and weighs it at each turn."""
_COUNTS_AS = "countsAs"
# A perk's `ranks` of null means no limit, which is not what one who leaves them out means.
_BLANK_ROWS = {"perks": {"ranks": 1}}


@dataclass(eq=False)
class Draft:
    """A row as it was written, and as far as it has been read."""

    table: GrowingTable
    pointer: str
    id: str | None
    """None if its key is unusable. It is read all the same, for its other problems."""
    columns: dict[str, Any]
    is_read: bool = False
    row: Any = None
    """If it has `bad_cells`, only its sound part. None if even that cannot be had."""
    bad_cells: list[Problem] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def whole_row(self) -> Any:
        return None if self.bad_cells else self.row

    def problems(self) -> list[Problem]:
        bad = {each.pointer for each in self.bad_cells}
        faults = [Problem.at(*each) for each in self.faults if not (bad and each.follows_from(bad))]
        return [evolve(each, pointer=self.pointer + each.pointer) for each in self.bad_cells + faults]


class RowReader:
    def __init__(self, pack: str, drafts: list[Draft], budget: Budget) -> None:
        self._pack = pack
        self._drafts = drafts
        self._budget = budget
        self._own: dict[str, dict[str, Draft]] = {name: {} for name in GROWING_TABLES}
        for draft in drafts:
            if draft.id:
                self._own[draft.table.name][draft.id] = draft

    def read(self, problems: list[Problem], most: int) -> dict[str, tuple[Any, ...]]:
        """The rows of each table. Their problems are added to these, until there are more than `most`."""
        # A pack stands on the base game alone, so that it reads the same beside any other.
        keys = {name: own.keys() for name, own in self._own.items()}
        edition, found = Edition(in_use().language, self._content(), keys), len(problems)
        for draft in self._drafts:
            if found > most:
                break
            for each in reversed(self._unread_ancestry(draft)):
                edition.run(self._read, each)
            found += len(draft.bad_cells)
        self._settle_calibers()
        self._limit_natural_attacks()
        content = self._content()
        for draft in self._drafts:
            if len(problems) > most:
                break
            if draft.row:
                draft.faults += faults_of(draft.table.name, draft.row, content)
            problems += draft.problems()
        return dict(content.homebrew[0].rows)

    def _content(self) -> Content:
        """The base game, with the whole rows that have been read."""
        rows = {
            name: [each.row for each in own.values() if each.whole_row] for name, own in self._own.items()
        }
        # A round with bad cells has a stand-in, lest each weapon that takes it be blamed for lacking it.
        rows["ammunition"] += [
            evolve(each.row, name="", damage="0")
            for each in self._with_calibers("ammunition")
            if each.bad_cells
        ]
        return BASE_GAME.with_homebrew(
            [Homebrew(self._pack, "", {name: tuple(held) for name, held in rows.items() if held})]
        )

    def _unread_ancestry(self, draft: Draft) -> list[Draft]:
        """The row, the one that it starts from, and so on."""
        line: dict[Draft, None] = {}
        each: Draft | None = draft
        while each and not each.is_read and each not in line:
            line[each] = None
            each = self._own_parent(each)
        return list(line)

    def _own_parent(self, draft: Draft) -> Draft | None:
        """A row that starts from its own key means the base game's row of that key."""
        key = draft.columns.get(BASED_ON)
        parent = self._own[draft.table.name].get(self._in_full(key)) if isinstance(key, str) else None
        return None if parent is draft else parent

    def _read(self, draft: Draft) -> None:
        table, start = draft.table, self._start_of(draft)
        written = self._with_ids_in_full(draft.columns, Shape(table.row_type), draft)
        cells = _laid_over(start or {}, written) | {table.key: draft.id or "row"}
        cells.pop(BASED_ON, None)
        size, draft.is_read = json_size(cells), True
        self._budget.spend_work(size // work.PACK_CHECKED_BYTES_PER_UNIT)
        try:
            row = decoder_for(self._budget.limits).decode(table.row_type, cells, self._budget)
        except InvalidInput as error:
            draft.bad_cells += _own_problems(error, written, has_start=start is not None)
            bad = {each.pointer for each in error.problems}
            # The decoder gives up early on a huge row, and on one with a great many problems.
            row = None if size > THOROUGH_BYTES or "" in bad else sound_part(cells, table.row_type, bad)
        if row and start is not None:
            row = as_written(row, written, draft.faults)
            draft.row = row if draft.bad_cells else BASE_GAME.completed(row)

    def _start_of(self, draft: Draft) -> dict[str, Any] | None:
        """The columns of the row that this one starts from. None if that cannot be had."""
        key, table = draft.columns.get(BASED_ON), draft.table
        if key is None:
            return _BLANK_ROWS.get(table.name, {})
        if not isinstance(key, str):
            why = say("must be the key of a row of {table}", table=table.name)
        elif (parent := self._own_parent(draft)) and not parent.is_read:
            why = say("{key} starts from this row in turn", key=repr(key))
        elif parent or key in table.base_rows:
            row = parent.whole_row if parent else table.base_rows[key]
            cells = row and orjson.loads(to_json(row))
            # A ruling of ours is about the book's row.
            return cells and {name: cell for name, cell in cells.items() if parent or name != "ruling"}
        elif pack_of(key) not in (None, self._pack):
            why = _stands_alone()
        else:
            own = [each.partition(":")[2] for each in self._own[table.name]]
            what = say("key of {table}", table=table.name)
            why = unknown_among(what, key, [*table.base_rows, *own], self._budget)
        draft.bad_cells.append(Problem.at(f"/{BASED_ON}", why))
        return None

    def _with_ids_in_full(self, value: Any, shape: Shape, draft: Draft) -> Any:
        """Within its pack a row is named by its key alone, which then hides the base game's of that key.

        But a perk, a trait or a background that names its own key means the base game's, if there is one.
        """
        if shape.item and isinstance(value, list):
            return [self._with_ids_in_full(item, shape.item, draft) for item in value]
        if shape.is_model and isinstance(value, dict):
            fields = fields_by_json_name(shape.base)
            return {
                name: self._with_ids_in_full(held, fields[name].shape, draft)
                if name in fields and name != _COUNTS_AS
                else held
                for name, held in value.items()
            }
        if isinstance(value, str) and (among := shape.marker(Among)):
            full, table = self._in_full(value), draft.table
            other = draft if table.name in RULE_PREFIXES and value in table.base_rows else None
            if any(self._own.get(name, {}).get(full) not in (None, other) for name in among.tables):
                return full
        return value

    def _in_full(self, key: str) -> str:
        return key if ":" in key else f"{self._pack}:{key}"

    def _settle_calibers(self) -> None:
        """Write each calibre as its first round does, be that the base game's or the pack's."""
        labels = dict(BASE_GAME.caliber_spellings)
        for draft in self._with_calibers("ammunition"):
            typed = draft.row.caliber
            draft.row = evolve(draft.row, caliber=labels.setdefault(spelling_of(typed), typed))
        content = self._content()
        for draft in self._with_calibers("weapons"):
            typed = draft.row.caliber
            listed = listed_caliber(content, typed) or labels.get(spelling_of(typed))
            draft.row = evolve(draft.row, caliber=listed or typed)

    def _with_calibers(self, table: str) -> list[Draft]:
        return [each for each in self._own[table].values() if each.row and each.row.caliber]

    def _limit_natural_attacks(self) -> None:
        natural = [each for each in self._own["weapons"].values() if each.row and each.row.natural_to]
        if len(natural) > MOST_NATURAL_ATTACKS:
            why = say("a pack gives races at most {most} natural attacks", most=MOST_NATURAL_ATTACKS)
            natural[MOST_NATURAL_ATTACKS].faults.append(Fault("/naturalTo", why))


def _laid_over(start: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """Objects are merged field by field. A list replaces the whole list, and null takes a column away."""
    return start | {
        name: _laid_over(start[name], cell)
        if isinstance(cell, dict) and isinstance(start.get(name), dict)
        else cell
        for name, cell in written.items()
    }


def _stands_alone() -> Text:
    return say("is of another pack, and a pack stands on the base game alone")


def _own_problems(error: InvalidInput, written: dict[str, Any], *, has_start: bool) -> list[Problem]:
    """A row is not blamed for lacking what it would have had from its start."""
    return [
        Problem.at(each.pointer, _stands_alone()) if each.cause == MISSING_PACK else each
        for each in error.problems
        if has_start or not each.pointer or each.pointer.split("/")[1] in written
    ]
