"""The operations of a fight that take or give `batch`'s steps. The engine decides; these carry the steps."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.fallout.fight.options.types import FightOptionsInput
from wasteland_engine.fallout.fight.types import AutoPlayInput
from wasteland_schema.areas.fights import AREA, FIGHT
from wasteland_schema.batch.types import BatchTypes
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.fight.options import fight_options
from wasteland_schema.fight.playing import act, auto_play
from wasteland_schema.fight.types import FightTypes
from wasteland_schema.names import camel, kebab
from wasteland_schema.shapes import description_of

_STEPS = [{"attack": {"attacker": "ian", "target": "raider"}}, {"endTurn": {"character": "ian"}}]


def fight_endpoints(batch: BatchTypes) -> list[Endpoint]:
    types = FightTypes(batch)
    return [
        _endpoint(act, types, types.act_input, types.act_result, {"fight": FIGHT, "steps": _STEPS}),
        _endpoint(fight_options, types, FightOptionsInput, types.options_result, {"fight": FIGHT}),
        _endpoint(auto_play, types, AutoPlayInput, types.auto_play_result, {"fight": FIGHT, "turns": 2}),
    ]


def _endpoint(
    function: Callable[..., Any], types: FightTypes, request: type, result: type, example: dict[str, Any]
) -> Endpoint:
    rolls = issubclass(request, RollingRequest)
    return Endpoint(
        name=camel(function.__name__),
        path=kebab(function.__name__),
        function=partial(function, types),
        input=request,
        result=result,
        description=description_of(function),
        example=example,
        query=not rolls,
        rolls=rolls,
        game=AREA.game,
        area=AREA.title,
    )
