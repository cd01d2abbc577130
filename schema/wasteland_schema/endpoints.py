"""An operation as the transports see it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_type_hints

from wasteland_engine.core.envelope import RollingRequest, SeededRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.stages import Stages
from wasteland_schema.edition import Edition, in_use
from wasteland_schema.names import camel, kebab
from wasteland_schema.rows import Area, Operation
from wasteland_schema.shapes import description_of


@dataclass(frozen=True, kw_only=True, eq=False)
class Endpoint:
    """A row of the table of operations, with all that its function implies."""

    name: str
    """The GraphQL field and OpenAPI `operationId`: `poisonTick`."""
    path: str
    """The last segment of the REST route: `poison-tick`."""
    function: Callable[..., Any]
    input: type
    result: type
    description: str
    example: dict[str, Any]
    query: bool
    rolls: bool
    game: str
    area: str
    is_step: bool = False
    """Whether `batch` and `act` take it as a step."""
    takes_content: bool = False
    stages: Callable[..., Stages[Any]] | None = None

    def answer(self, request: Any, budget: Budget) -> Any:
        """Its function's result, with the content of the edition in use."""
        if self.takes_content:
            return self.function(request, budget, content=in_use().content)
        return self.function(request, budget)

    def answer_in_stages(self, edition: Edition, request: Any, budget: Budget) -> Stages[Any]:
        """The same, in an edition, and pausing wherever its function can."""
        if self.stages is None:
            return edition.run(self.answer, request, budget)
        stages = self.stages(request, budget, edition.content)
        if edition is in_use():
            return (yield from stages)
        try:
            while True:
                yield edition.run(next, stages)
        except StopIteration as end:
            return end.value

    @property
    def seeded(self) -> bool:
        """Whether it takes a seed, as a simulation does though it `rolls` no die of the game."""
        return issubclass(self.input, SeededRequest)


def endpoint_of(operation: Operation, area: Area) -> Endpoint:
    function = operation.function
    hints = get_type_hints(function)
    request = next(iter(hints.values()))
    return Endpoint(
        name=camel(function.__name__),
        path=kebab(function.__name__),
        function=function,
        input=request,
        result=hints["return"],
        description=description_of(function),
        example=operation.example,
        query=operation.query,
        rolls=issubclass(request, RollingRequest),
        game=area.game,
        area=area.title,
        is_step=area.are_steps,
        takes_content=area.game == "fallout",
        stages=operation.stages,
    )
