import asyncio

import httpx

from wasteland_service.access_control import AccessControl
from wasteland_service.gateway import Gateway
from wasteland_service.http_types import Endpoint
from wasteland_service.settings import Settings


def test_a_fault_of_ours_is_a_problem_with_a_request_id_and_no_traceback(caplog):
    async def faulty(_request):
        raise ZeroDivisionError("the inner workings")

    async def ask():
        access = AccessControl(Settings.model_construct(), None)
        gateway = Gateway({"/faulty": Endpoint("/faulty", {"GET": faulty})}, None, access, ["*"], None)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(gateway)) as client:
            return await client.get("http://127.0.0.1/faulty")

    reply = asyncio.run(ask())
    assert (reply.status_code, reply.json()["code"]) == (500, "INTERNAL_ERROR")
    assert reply.headers["access-control-allow-origin"] == "*"
    assert "inner workings" not in reply.text
    [record] = [record for record in caplog.records if record.name == "wasteland"]
    assert record.request_id == reply.headers["x-request-id"]
    assert record.request_id in reply.json()["detail"]
