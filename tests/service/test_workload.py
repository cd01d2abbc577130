import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.calls import ATTACK, FIRST_HIT_ROLL, hit_roll, metric
from tests.support.server import PATIENCE, wait_until
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Limits
from wasteland_service.messages import Rejection
from wasteland_service.workload import INLINE_BYTES, INLINE_WORK, Workload


@pytest.fixture
def workload():
    workload = Workload(Limits())
    yield workload
    workload.stop()


def costing(units, then=threading.current_thread):
    def job(budget, draw_seed):
        budget.spend_work(units)
        return then()

    return job


@pytest.mark.parametrize(
    ("units", "size", "inline"),
    [(INLINE_WORK, INLINE_BYTES, True), (INLINE_WORK + 1, 0, False), (0, INLINE_BYTES + 1, False)],
)
def test_only_small_work_stays_on_the_event_loop(workload, units, size, inline):
    assert (asyncio.run(workload.run(costing(units), size)) is threading.current_thread()) == inline


def test_the_whole_budget_still_binds(workload):
    with pytest.raises(LimitExceeded):
        asyncio.run(workload.run(costing(Limits().work + 1), 0))


def test_a_request_that_is_run_again_keeps_its_seeds(workload):
    attempts = []

    def job(budget, draw_seed):
        attempts.append(seeds := [draw_seed(), draw_seed()])
        budget.spend_work(INLINE_WORK + 1)
        seeds.append(draw_seed())

    asyncio.run(workload.run(job, 0))
    first, second = attempts
    assert second[:2] == first
    assert len(set(second)) == 3


def test_a_request_that_never_ends_holds_up_neither_light_nor_heavy_ones(workload):
    release = threading.Event()

    async def scenario():
        stuck = asyncio.create_task(workload.run(costing(INLINE_WORK + 1, lambda: release.wait(PATIENCE)), 0))
        await asyncio.sleep(0)
        await workload.run(costing(1), 0)
        await workload.run(costing(INLINE_WORK + 1), 0)
        assert not stuck.done()
        release.set()
        assert await stuck

    asyncio.run(scenario())


def test_a_full_queue_turns_heavy_requests_away_until_it_empties(workload):
    release = threading.Event()
    mebibyte = 1024 * 1024

    async def scenario():
        slow = costing(0, lambda: release.wait(PATIENCE))
        waiting = [asyncio.create_task(workload.run(slow, mebibyte - 1)) for _ in range(16)]
        await asyncio.sleep(0)
        with pytest.raises(Rejection) as raised:
            await workload.run(slow, mebibyte)
        assert (raised.value.status, dict(raised.value.headers)[b"retry-after"]) == (429, b"1")
        await workload.run(costing(1), 0)
        release.set()
        assert all(await asyncio.gather(*waiting))
        assert await workload.run(slow, mebibyte)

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
