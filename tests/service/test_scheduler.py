import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from graphql import get_introspection_query
from starlette.requests import ClientDisconnect

from tests.support.calls import ATTACK, FIRST_HIT_ROLL, hit_roll, metric
from tests.support.server import PATIENCE, wait_until
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Limits
from wasteland_service.http_types import Rejection
from wasteland_service.scheduler import EXPRESS_WORK, INLINE_BYTES, INLINE_WORK, Scheduler


@pytest.fixture
def scheduler():
    scheduler = Scheduler(Limits())
    yield scheduler
    scheduler.stop()


class Client:
    def __init__(self):
        self.leave = asyncio.Event()
        self.left = self.leave.wait


def costing(units, then=threading.current_thread):
    def job(budget, draw_seed):
        yield
        budget.spend_work(units)
        return then()

    return job


@pytest.mark.parametrize(
    ("units", "size", "inline"),
    [(INLINE_WORK, INLINE_BYTES, True), (INLINE_WORK + 1, 0, False), (0, INLINE_BYTES + 1, False)],
)
def test_only_small_work_stays_on_the_event_loop(scheduler, units, size, inline):
    assert (
        asyncio.run(scheduler.run(costing(units), size, Client())) is threading.current_thread()
    ) == inline


def test_the_whole_budget_still_binds(scheduler):
    with pytest.raises(LimitExceeded):
        asyncio.run(scheduler.run(costing(Limits().work + 1), 0, Client()))


def test_requests_that_come_together_take_each_stage_in_turn(scheduler):
    stages = []

    def job(budget, draw_seed):
        for stage in "ab":
            stages.append(stage)
            yield
        return "answer"

    async def scenario():
        return await asyncio.gather(*(scheduler.run(job, 0, Client()) for _ in range(3)))

    assert (asyncio.run(scenario()), "".join(stages)) == (["answer"] * 3, "aaabbb")


def test_a_request_that_is_run_again_keeps_its_seeds(scheduler):
    attempts = []

    def job(budget, draw_seed):
        attempts.append(seeds := [draw_seed(), draw_seed()])
        yield
        budget.spend_work(INLINE_WORK + 1)
        seeds.append(draw_seed())

    asyncio.run(scheduler.run(job, 0, Client()))
    first, second = attempts
    assert second[:2] == first
    assert len(set(second)) == 3


def test_a_request_that_never_ends_holds_up_neither_light_nor_heavy_ones(scheduler):
    release = threading.Event()

    async def scenario():
        stuck = asyncio.create_task(
            scheduler.run(costing(INLINE_WORK + 1, lambda: release.wait(PATIENCE)), 0, Client())
        )
        await asyncio.sleep(0)
        await scheduler.run(costing(1), 0, Client())
        await scheduler.run(costing(INLINE_WORK + 1), 0, Client())
        assert not stuck.done()
        release.set()
        assert await stuck

    asyncio.run(scenario())


def test_a_full_queue_turns_heavy_requests_away_until_it_empties(scheduler):
    release = threading.Event()
    mebibyte = 1024 * 1024

    async def scenario():
        slow = costing(0, lambda: release.wait(PATIENCE))
        waiting = [asyncio.create_task(scheduler.run(slow, mebibyte - 1, Client())) for _ in range(16)]
        await asyncio.sleep(0)
        with pytest.raises(Rejection) as raised:
            await scheduler.run(slow, mebibyte, Client())
        assert (raised.value.status, dict(raised.value.headers)[b"retry-after"]) == (429, b"1")
        await scheduler.run(costing(1), 0, Client())
        release.set()
        assert all(await asyncio.gather(*waiting))
        assert await scheduler.run(slow, mebibyte, Client())

    asyncio.run(scenario())


def test_health_checks_and_attacks_overtake_a_heavy_request(server):
    crowd = [{"position": {"x": number, "y": 50}} for number in range(100)]
    fields = " ".join(
        f"a{number}: attack(input: $input) {{ bystanders {{ snapshot }} }}" for number in range(100)
    )
    query = f"mutation ($input: AttackInput!) {{ {fields} }}"

    def overtaken():
        """A busy machine may lose one race. A server that made light requests wait would lose them all."""
        begun, ended = "wasteland_heavy_requests_total", "wasteland_graphql_fields_total"
        before = {name: metric(server, name) for name in (begun, ended)}
        with ThreadPoolExecutor() as pool:
            heavy = pool.submit(server.graphql, query, input=ATTACK | {"bystanders": crowd})
            wait_until(lambda: metric(server, begun) > before[begun], "it had begun")
            assert server.http.get("/healthz").is_success
            assert hit_roll(server.http.post("/v1/attack", json=ATTACK).json()) == FIRST_HIT_ROLL
            still_running = metric(server, ended) == before[ended]
            assert len(heavy.result()["data"]) == 100
        return still_running

    assert any(overtaken() for _ in range(10))


def test_a_middling_request_overtakes_heavy_ones_and_one_that_is_tried_thrice_keeps_its_seeds(scheduler):
    release, attempts = threading.Event(), []

    def growing(budget, draw_seed):
        attempts.append(seeds := [])
        for units in (INLINE_WORK + 1, EXPRESS_WORK, 0):
            seeds.append(draw_seed())
            yield
            budget.spend_work(units)

    async def scenario():
        slow = costing(EXPRESS_WORK + 1, lambda: release.wait(PATIENCE))
        heavy = [asyncio.create_task(scheduler.run(job, 0, Client())) for job in (slow, slow, slow, growing)]
        await scheduler.run(costing(1), 0, Client())
        await scheduler.run(costing(EXPRESS_WORK), 0, Client())
        assert not any(task.done() for task in heavy)
        release.set()
        await asyncio.gather(*heavy)

    asyncio.run(scenario())
    first, second, third = attempts
    assert (first, second, len(set(third))) == (third[:1], third[:2], 3)


def test_a_job_whose_client_leaves_is_stopped_or_never_begun(scheduler):
    begun, ended = [], threading.Semaphore(0)

    def endless(budget, draw_seed):
        yield
        budget.spend_work(EXPRESS_WORK + 1)
        begun.append(True)
        try:
            for _ in range(PATIENCE * 100):
                budget.spend_work(0)
                threading.Event().wait(0.01)
        except BaseException:
            ended.release()
            raise

    async def scenario():
        client = Client()
        requests = [asyncio.create_task(scheduler.run(endless, 0, client)) for _ in range(5)]
        await asyncio.to_thread(wait_until, lambda: len(begun) == 2, "two had begun")
        client.leave.set()
        outcomes = await asyncio.gather(*requests, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [ClientDisconnect] * 5
        await scheduler.run(costing(EXPRESS_WORK + 1), 0, Client())

    asyncio.run(scenario())
    assert [ended.acquire(timeout=PATIENCE) for _ in begun] == [True, True]


def test_a_job_that_only_seems_to_read_reference_data_keeps_out_of_its_thread(scheduler):
    job = costing(INLINE_WORK + 1, lambda: threading.current_thread().name)
    assert asyncio.run(scheduler.run(job, 0, Client(), lambda: True)).startswith("reference")
    assert asyncio.run(scheduler.run(job, 0, Client(), lambda: False)).startswith("heavy")


def test_heavy_requests_hold_up_no_reference_read_and_end_when_their_clients_leave(start_server):
    # With these limits each request may roll ten million dice.
    server = start_server(WASTELAND_MAX_WORK=2**31 - 1, WASTELAND_MAX_REQUEST_DICE=2**31 - 1)
    server.graphql("{ __schema { queryType { name } } }")  # among busy threads, the schema is slow to build
    fire = {"kind": "burning", "damage": "100d1-100", "rounds": 1_000}
    fields = " ".join(f"a{number}: passTime(input: $input) {{ damage }}" for number in range(100))
    body = {
        "query": f"# a reference\nmutation ($input: PassTimeInput!) {{ {fields} }}",
        "variables": {"input": {"rounds": 1_000, "character": {"conditions": [fire]}}},
    }
    with ExitStack() as clients:
        for _ in range(6):
            client = clients.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            client.request("POST", "/graphql", json.dumps(body), {"content-type": "application/json"})
        wait_until(lambda: metric(server, "wasteland_heavy_requests_total") == 6, "all were queued")
        assert server.http.get("/v1/reference/perks").is_success
        assert "errors" not in server.graphql("{ reference { rules { rule text } } }")
        assert "errors" not in server.graphql(get_introspection_query(descriptions=False))
        assert metric(server, "wasteland_graphql_fields_total", field="passTime") == 0
    wait_until(lambda: metric(server, "wasteland_requests_total", status="499") == 6, "all were given up")
    assert server.http.post("/v1/pass-time", json=body["variables"]["input"] | {"rounds": 200}).is_success
    server.process.terminate()
    assert server.process.wait(PATIENCE) == 0
    assert [line for line in server.logs() if line["level"] != "info"] == []
