"""Ask this package's own engine, with no server between."""

import wasteland_schema
from wasteland_conformance.cases import Json
from wasteland_conformance.judging import Reply
from wasteland_engine.core.errors import WastelandError


def ask(operation: str, request: Json) -> Reply:
    try:
        return Reply(wasteland_schema.call(operation, request))  # type: ignore[attr-defined,unused-ignore]
    except WastelandError as error:
        body = {"code": getattr(error, "code", None), "detail": str(error), **vars(error)}
        body["errors"] = [vars(problem) for problem in body.pop("problems", ())]
        if "needs" in body:
            body["needs"] = vars(body["needs"])
        return Reply(body, refused=True)
