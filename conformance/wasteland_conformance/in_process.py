"""Ask this package's own engine, with no server between."""

from wasteland_conformance.cases import Json
from wasteland_conformance.judging import Reply
from wasteland_engine.core.errors import WastelandError
from wasteland_schema import call
from wasteland_schema.problems import problem


def ask(operation: str, request: Json) -> Reply:
    try:
        return Reply(call(operation, request))
    except WastelandError as error:
        return Reply(problem(error), refused=True)
