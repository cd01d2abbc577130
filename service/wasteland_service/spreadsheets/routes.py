"""The routes with which the console imports a file and offers the template. They keep nothing."""

from collections.abc import Callable
from functools import partial

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.stages import Stages
from wasteland_engine.core.text import say
from wasteland_schema.edition import BASE_EDITIONS
from wasteland_schema.encoding import encoder_of, to_json
from wasteland_schema.pack_import import IMPORT_PATH, TEMPLATE_PATH, XLSX, PackFileProblem
from wasteland_schema.problems import problem
from wasteland_schema.running import DrawSeed
from wasteland_service.compression import revalidated
from wasteland_service.http_types import (
    JSON,
    VARIES_BY_LANGUAGE,
    Endpoint,
    Reply,
    Request,
    refusal_reply,
)
from wasteland_service.request_body import read_bytes
from wasteland_service.scheduler import EXPRESS_WORK, Scheduler
from wasteland_service.settings import ServiceLimits

_DOWNLOAD = (b"content-disposition", b'attachment; filename="homebrew.xlsx"')
_PROBLEMS_IN_DETAIL = 3


def pack_file_endpoints(limits: ServiceLimits, scheduler: Scheduler) -> dict[str, Endpoint]:
    async def post_file(request: Request) -> Reply:
        data = await read_bytes(request, limits.body_bytes)
        read = partial(BASE_EDITIONS[request.language()].run, _imported, data, request)
        return await scheduler.run(partial(_heavy, read), len(data), request)

    async def get_template(request: Request) -> Reply:
        workbook = await scheduler.read_reference(partial(_template, request.language()), request)
        return revalidated(request, workbook, (b"content-type", XLSX.encode()), VARIES_BY_LANGUAGE, _DOWNLOAD)

    return {
        IMPORT_PATH: Endpoint(IMPORT_PATH, {"POST": post_file}),
        TEMPLATE_PATH: Endpoint(TEMPLATE_PATH, {"GET": get_template, "HEAD": get_template}),
    }


def _heavy(read: Callable[[Budget], Reply], budget: Budget, *, draw_seed: DrawSeed) -> Stages[Reply]:
    # Even a small file can be slow to read, so it is kept off the event loop and the express lane.
    budget.spend_work(min(EXPRESS_WORK + 1, budget.limits.work))
    yield
    return read(budget)


# The two below import their libraries when they are first called, which most servers never do.


def _imported(data: bytes, request: Request, budget: Budget) -> Reply:
    from wasteland_service.spreadsheets.importing import import_pack, line_for

    parameters = dict(request.parameters())
    try:
        if not parameters.get("file"):
            raise InvalidInput.at("", say("give the file's name in the address, as in `?file=weapons.csv`"))
        pack = import_pack(data, parameters["file"], parameters.get("name"), budget)
    except InvalidInput as error:
        details = problem(error) | {
            "detail": "; ".join(map(line_for, error.problems[:_PROBLEMS_IN_DETAIL])),
            "errors": [encoder_of(PackFileProblem)(PackFileProblem(**vars(each))) for each in error.problems],
        }
        return refusal_reply(request, details)
    return Reply(200, to_json(pack), [JSON])


def _template(language: str) -> bytes:
    from wasteland_service.spreadsheets.template import template

    return template(language)
