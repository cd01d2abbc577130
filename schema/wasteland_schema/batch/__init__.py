"""`batch`: many operations in one request, with the characters carried from step to step."""

from wasteland_engine.core.limits import Budget
from wasteland_schema.batch.playing import play
from wasteland_schema.batch.types import BatchTypes
from wasteland_schema.endpoints import Endpoint

_DESCRIPTION = (
    "Play several operations in order, such as a whole round of a fight. Steps name characters and vehicles "
    "by `ref`, and each step gets them as the steps before left them.\n\n"
    "Each step that rolls uses the `nextSeed` of the one before. If a step fails, the whole batch fails, and "
    "the error's `step` says which. With `skipRefused`, a step that the rules forbid is left out instead."
)
_EXAMPLE = {
    "characters": [
        {"ref": "ian", "name": "Ian", "weapon": {"catalogId": "10mm-smg"}, "position": {"x": 0, "y": 0}},
        {"ref": "raider", "name": "Raider", "position": {"x": 6, "y": 0}},
    ],
    "steps": [{"attack": {"attacker": "ian", "target": "raider"}}, {"endTurn": {"character": "ian"}}],
}


def batch_endpoint(types: BatchTypes) -> Endpoint:
    def batch(request: object, budget: Budget) -> object:
        return play(types, request, budget)

    return Endpoint(
        name="batch",
        path="batch",
        function=batch,
        input=types.input,
        result=types.result,
        description=_DESCRIPTION,
        example=_EXAMPLE,
        query=False,
        rolls=True,
        game="fallout",
        area="Batches",
    )
