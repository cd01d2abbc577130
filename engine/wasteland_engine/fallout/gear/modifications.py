"""What the modifications fitted to a weapon do to its figures."""

from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.types import Dose, DoseKind, Weapon, WeaponFigures
from wasteland_engine.fallout.tables.gear import CatalogModification, ModifiedAttacks

Fitted = tuple[CatalogModification, ...]
_LEAST_RANGE: Final = 1


def fitted_to(content: Content, weapon: Weapon) -> Fitted:
    return tuple([content.modifications[each.modification] for each in weapon.modifications or ()])


def working_in_a_burst(fitted: Fitted, *, volley: bool) -> Fitted:
    return tuple(
        [
            row
            for row in fitted
            if row.works_in is ModifiedAttacks.ALL
            or (volley and row.works_in is ModifiedAttacks.ALL_BUT_BURSTS)
        ]
    )


def weight_of_parts(content: Content, weapon: Weapon | None) -> int:
    return sum([row.weight or 0 for row in fitted_to(content, weapon)]) if weapon else 0


def modified(content: Content, weapon: Weapon, figures: WeaponFigures) -> WeaponFigures:
    """The figures that hold in any hands. What is added to an attack is a term of its own, in `combat`."""
    fitted, burst = fitted_to(content, weapon), figures.burst
    if burst:
        burst = evolve(burst, range=_range(burst.range, working_in_a_burst(fitted, volley=burst.volley)))
    reloads = [row.reload_action_points for row in fitted if row.reload_action_points is not None]
    sizes = [each.magazine for each in weapon.modifications or () if each.magazine]
    coatings = [each.dose for each in weapon.modifications or () if each.dose]
    return evolve(
        figures,
        range=_range(figures.range, fitted),
        burst=burst,
        set_up_rounds=max([figures.set_up_rounds, *[row.set_up_rounds for row in fitted]]),
        reload_action_points=min(reloads) if reloads else figures.reload_action_points,
        magazine=max(sizes) if sizes else figures.magazine,
        weight=figures.weight + weight_of_parts(content, weapon),
        doses=_together([*(figures.doses or ()), *coatings]),
        modifications=tuple([row.catalog_id for row in fitted]),
        silent=any(row.silent for row in fitted) or None,
    )


def _range(printed: int | None, fitted: Fitted) -> int | None:
    if printed is None:
        return None
    metres = printed
    for row in fitted:
        metres = metres * row.range_percent // 100
    return max(metres + sum([row.range for row in fitted]), min(printed, _LEAST_RANGE))


def _together(doses: list[Dose]) -> tuple[Dose, ...] | None:
    """One dose of each kind."""
    totals = {kind: sum([dose.points for dose in doses if dose.kind is kind]) for kind in DoseKind}
    return tuple([Dose(kind=kind, points=points) for kind, points in totals.items() if points]) or None
