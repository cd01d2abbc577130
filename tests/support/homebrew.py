"""Packs to test with: written by hand, copied from the base game, or drawn at random."""

import json
from functools import cache

import pytest

from tests.support.inputs import Drawer
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_schema import call
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.reference import table_json
from wasteland_schema.registry import base_keys_among


def pack(name="my", **tables):
    return json.dumps({"pack": name, "format": 1, **tables})


def rows_of(**tables):
    return read_pack(pack(**tables), Budget()).rows


def row_of(table, row):
    return rows_of(**{table: [row]})[table][0]


def problems_of(**tables):
    """Each pointer, with its message."""
    with pytest.raises(InvalidInput) as caught:
        rows_of(**tables)
    return {each.pointer: each.message for each in caught.value.problems}


def play(operation, packs, dice=None, **request):
    if dice is not None:
        request |= {"seed": "home", "dice": [{"purpose": each, "faces": dice[each]} for each in dice]}
    texts = [packs] if isinstance(packs, str) else packs
    return call(operation, request | {"packs": [{"content": text} for text in texts]})


@cache
def reference(table):
    """The base game's rows as a client gets them, by their keys."""
    return {row[GROWING_TABLES[table].key]: row for row in json.loads(table_json(table))["rows"]}


class PackDrawer(Drawer):
    """Draws rows that name only the base game's, with many effects and few limits on each."""

    def pack(self):
        """A pack of whatever is left of some drawn rows, once each cell that is refused is taken out."""
        tables = {name: [self._row(table, n) for n in range(3)] for name, table in GROWING_TABLES.items()}
        while True:
            try:
                read_pack(text := pack(**tables), Budget())
            except InvalidInput as error:
                for path in sorted({_path(each.pointer) for each in error.problems}, reverse=True):
                    if _take_out(tables, path) < len(path):
                        break  # the rest may have moved
            else:
                return text

    def _row(self, table, number):
        start = {"basedOn": self.random.choice(list(table.base_rows))} if number else {}
        return self.model(table.row_type, start) | {table.key: f"{table.name}-{number}"}

    def _chance(self, field, data):
        return 0.9 if field.json_name in ("effects", "changes") else self.richness

    def value(self, shape):
        if shape.item and shape.item.base is Effect:
            return [self._effect(shape.item) for _ in range(self.random.choice([1, 5, 20]))]
        if not shape.item and (among := shape.marker(Among)):
            return self.random.choice(base_keys_among(among))
        return super().value(shape)

    def _effect(self, shape):
        drawn, random = self.model(Effect), self.random
        kept = {name: cell for name, cell in drawn.items() if name == "target" or random.random() < 0.3}
        amount = random.choice(
            [-10_000, 10_000] if random.random() < self.extremes * 2 else [-20, -2, 0, 3, 50]
        )
        return kept | {"amount": amount, "mode": drawn.get("mode", "ADD")}


def _path(pointer):
    return tuple(int(step) if step.isdigit() else step for step in pointer.split("/")[1:])


def _take_out(data, path):
    """Remove the deepest part of the path that is there, and return its depth."""
    holder, depth = data, 1
    while depth < len(path) and _has(holder[path[depth - 1]], path[depth]):
        holder, depth = holder[path[depth - 1]], depth + 1
    del holder[path[depth - 1]]
    return depth


def _has(holder, step):
    return step in holder if isinstance(holder, dict) else isinstance(holder, list) and step < len(holder)
