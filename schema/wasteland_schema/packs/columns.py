"""Makes what a row writes count, over what it inherits and over the columns that follow from others."""

from collections.abc import Mapping
from typing import Any

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear.lookup import overlay
from wasteland_engine.fallout.gear.weapons import FIGURES_OF_A_MODE
from wasteland_engine.fallout.tables.character import Perk
from wasteland_engine.fallout.tables.columns import COLUMNS, effects_field, main_effect
from wasteland_engine.fallout.tables.creatures import EXPERIENCE_PER_LEVEL, Creature, CreatureSource
from wasteland_engine.fallout.tables.gear import CatalogChem, CatalogWeapon
from wasteland_schema.names import camel
from wasteland_schema.packs.faults import Fault
from wasteland_schema.packs.tables import BASED_ON

Cells = Mapping[str, Any]
# The `amount` of some of the base game's perks is only for show, or for their code. A copy may keep it.
_BASE_AMOUNTS = {(row.amount, row.effects) for row in BASE_GAME.perks.values()}


def as_written(row: Any, written: Cells, faults: list[Fault]) -> Any:
    """The row as its `written` cells mean it. Those that contradict each other are added to the `faults`."""
    if isinstance(row, CatalogWeapon):
        return _weapon(row, written) if written.get(BASED_ON) else row
    if isinstance(row, Creature):
        return _creature(row, written, faults)
    if isinstance(row, CatalogChem):
        phases = {
            name: _with_effects(phase, written.get(camel(name)) or {}, faults, f"/{camel(name)}")
            for name in ("effects", "after_effects")
            if (phase := getattr(row, name))
        }
        return evolve(row, **phases)
    if isinstance(row, Perk):
        row = _with_amount(row, written, faults)
    return _with_effects(row, written, faults, "") if type(row) in COLUMNS else row


def _with_effects(row: Any, written: Cells, faults: list[Fault], pointer: str) -> Any:
    field = effects_field(row)
    effects = getattr(row, field)
    if None in effects:
        return row
    for column in COLUMNS[type(row)]:
        cell, name = getattr(row, column.name), camel(column.name)
        if name not in written or (isinstance(cell, tuple) and None in cell):
            continue
        said, shown = column.meaning(cell), column.meaning(column.showing(effects))
        if said == shown:
            continue
        if field not in written or not shown:
            effects = column.written(effects, cell)
        elif said:  # the reference writes some columns even when they are empty
            why = say("disagrees with `{field}`: make the two agree, or leave one out", field=field)
            faults.append(Fault(f"{pointer}/{name}", why))
    return evolve(row, **{field: effects})


def _with_amount(row: Perk, written: Cells, faults: list[Fault]) -> Perk:
    if None in row.effects or (row.amount, row.effects) in _BASE_AMOUNTS:
        return row
    main, size = main_effect(row.effects), row.amount
    if "amount" not in written or size is None or (main and abs(main.amount or 0) == size):
        return evolve(row, amount=None)
    if main and "effects" not in written:
        resized = evolve(main, amount=size if (main.amount or 0) > 0 else -size)
        return evolve(
            row, amount=None, effects=tuple(resized if each is main else each for each in row.effects)
        )
    if main:
        why = say("disagrees with `{field}`: make the two agree, or leave one out", field="effects")
    else:
        why = say("changes nothing here: leave it out, and say in `effects` what the perk changes")
    faults.append(Fault("/amount", why))
    return row


def _creature(row: Creature, written: Cells, faults: list[Fault]) -> Creature:
    row, level = evolve(row, source=CreatureSource.HOMEBREW), row.experience / EXPERIENCE_PER_LEVEL
    if not written.get("experience") or row.experience in (0, round(EXPERIENCE_PER_LEVEL * row.level)):
        return row
    if written.get("level") is None and 0.5 <= level <= 99:
        return evolve(row, level=level)
    why = say(
        "must be {each} for each `level`, from 0.5 to 99: leave one of the two out", each=EXPERIENCE_PER_LEVEL
    )
    faults.append(Fault("/experience", why))
    return row


def _weapon(row: CatalogWeapon, written: Cells) -> CatalogWeapon:
    """It is laid over its start as a client's weapon is over its row."""
    own = _own(row, written)
    if burst := row.burst:
        # With no single shot, these figures can only be meant for the burst.
        meant = {name: own[name] for name in FIGURES_OF_A_MODE if name in own and row.burst_only}
        own["burst"] = overlay(overlay(burst, meant), _own(burst, written.get("burst") or {}))
    return overlay(row, own)


def _own(model: Any, written: Cells) -> dict[str, Any]:
    return {name: value for name, value in vars(model).items() if camel(name) in written}
