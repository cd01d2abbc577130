"""Two replicas and a real Redis, which fails in each way that it can. No answer may change."""

import json
import signal
from itertools import count
from types import SimpleNamespace

import pytest

from tests.support.calls import ATTACK, FIRST_HIT_ROLL, metric, persisted
from tests.support.node import run_node
from tests.support.server import RedisServer, Server, wait_until

ALLOWANCE = 1_000_000
_serial = count()


@pytest.fixture(scope="module")
def started_without_redis(server):
    with RedisServer() as redis:
        settings = {
            "REDIS_URL": redis.url,
            "WASTELAND_REDIS_TIMEOUT": 1.5,
            "WASTELAND_RATE_LIMIT": f"{ALLOWANCE}/hour",
        }
        first, second = Server(**settings), Server(**settings)
        with first, second:
            cluster = SimpleNamespace(redis=redis, replicas=(first, second), plain=server)
            cluster.at_start = first.http.get("/readyz").json(), answers(first, new_calls())
            yield cluster


@pytest.fixture
def cluster(started_without_redis):
    """Both replicas, using a healthy Redis that holds nothing of ours."""
    cluster = started_without_redis
    if not cluster.redis.process or cluster.redis.process.poll() is not None:
        cluster.redis.start()
    cluster.redis.client.flushall()
    wait_for_redis(cluster, "up")
    return cluster


def wait_for_redis(cluster, state):
    states = lambda: {replica.http.get("/readyz").json()["redis"] for replica in cluster.replicas}  # noqa: E731
    wait_until(lambda: states() == {state}, f"both replicas found Redis {state}")


def new_calls():
    """Calls that no replica holds in its own cache yet, so each must turn to Redis."""
    serial = next(_serial)
    filters = {"search": "toughness" + " " * serial}
    return filters, f"query Number{serial} {{ reference {{ perks {{ perk }} }} }}"


def answers(server, calls):
    filters, query = calls
    by_hash = {"extensions": persisted(query)}
    reply = server.http.post("/graphql", json=by_hash)
    if "PersistedQueryNotFound" in reply.text:
        reply = server.http.post("/graphql", json=by_hash | {"query": query})
    replies = [
        reply,
        server.http.get("/v1/reference/perks", params=filters),
        server.http.post("/v1/attack", json=ATTACK),
    ]
    return [(reply.raise_for_status().content, reply.headers.get("etag")) for reply in replies]


def assert_play_goes_on(cluster, calls=None):
    calls = calls or new_calls()
    for replica in cluster.replicas:
        assert answers(replica, calls) == answers(cluster.plain, calls)


def assert_redis_is_used(cluster):
    wait_for_redis(cluster, "up")
    second = cluster.replicas[1]
    before = metric(second, "wasteland_cache_lookups_total", found="redis")
    assert_play_goes_on(cluster)
    # The persisted query, its reply, and the table.
    assert metric(second, "wasteland_cache_lookups_total", found="redis") == before + 3


def test_absent_at_start(cluster):
    readiness, answered = cluster.at_start
    assert readiness == {"status": "ok", "redis": "down"}
    assert answered == answers(cluster.plain, new_calls())
    assert_redis_is_used(cluster)


def test_killed_and_then_restarted(cluster):
    assert_redis_is_used(cluster)
    cluster.redis.kill()
    assert_play_goes_on(cluster)
    wait_for_redis(cluster, "down")
    assert metric(cluster.replicas[0], "wasteland_redis_up") == 0
    cluster.redis.start()
    assert_redis_is_used(cluster)


def test_restarted_between_two_requests(cluster):
    assert_redis_is_used(cluster)
    cluster.redis.kill()
    cluster.redis.start()
    assert_play_goes_on(cluster)
    assert_redis_is_used(cluster)


def test_frozen(cluster):
    cluster.redis.client.config_resetstat()
    cluster.redis.process.send_signal(signal.SIGSTOP)
    try:
        for _ in range(5):
            assert_play_goes_on(cluster)
    finally:
        cluster.redis.process.send_signal(signal.SIGCONT)
    wait_for_redis(cluster, "up")
    # Each request would have sent its count. At most the first to each replica did, and waited.
    assert cluster.redis.client.info("commandstats").get("cmdstat_eval", {"calls": 0})["calls"] <= 2
    assert_redis_is_used(cluster)


def test_full(cluster):
    cluster.redis.client.config_set("maxmemory", 1)
    try:
        assert_play_goes_on(cluster)
        assert cluster.redis.client.info("errorstats")["errorstat_OOM"]["count"] > 0
    finally:
        cluster.redis.client.config_set("maxmemory", 0)
    assert_redis_is_used(cluster)


GARBAGE = {
    "noise": lambda client, key, values: client.set(key, b"\xff\x00 not ours"),
    "a big number": lambda client, key, values: client.set(key, 10**12, ex=3000),
    "valid json": lambda client, key, values: client.set(key, b'{"data": {"reference": null}}'),
    "cut short": lambda client, key, values: client.set(key, values.get(key, b"")[:-1]),
    "another key's": lambda client, key, values: client.set(key, next(values[k] for k in values if k != key)),
    "a list": lambda client, key, values: client.rpush(key, "a"),
    "a hash": lambda client, key, values: client.hset(key, "requests", 10**12),
}


@pytest.mark.parametrize("garbage", GARBAGE)
def test_holding_garbage_under_our_keys(cluster, garbage):
    client, calls = cluster.redis.client, new_calls()
    answers(cluster.replicas[0], calls)
    keys = client.keys()
    values = {key: client.get(key) for key in keys if client.type(key) == b"string"}
    assert (len(keys), len(values)) == (4, 3)
    for key in keys:
        client.delete(key)
        GARBAGE[garbage](client, key, values)
    assert_play_goes_on(cluster, calls)
    assert {key: client.get(key) for key in values} == values


def test_other_peoples_keys_are_never_touched_and_ours_expire(cluster):
    client = cluster.redis.client
    theirs = {b"perks": b"1", b"rate:127.0.0.1": b"2", b"wasteland": b"3"}
    client.mset(theirs)
    assert_redis_is_used(cluster)
    assert {key: (client.get(key), client.ttl(key)) for key in theirs} == {
        k: (v, -1) for k, v in theirs.items()
    }
    ours = set(client.keys()) - theirs.keys()
    assert ours
    assert all(key.startswith(b"wasteland:") and client.ttl(key) > 0 for key in ours)


def test_replicas_share_one_rate_limit(cluster):
    first, second = cluster.replicas
    assert first.http.get("/v1/reference").status_code == 200
    cluster.redis.client.hincrby("wasteland:rate:127.0.0.1", "requests", ALLOWANCE - 2)
    assert second.http.get("/v1/reference").status_code == 200
    for replica in cluster.replicas:
        refused = replica.http.get("/v1/reference", headers={"x-forwarded-for": "192.0.2.1"})
        assert refused.status_code == 429
        assert 3000 < int(refused.headers["retry-after"]) <= 3600
    cluster.redis.client.pexpire("wasteland:rate:127.0.0.1", 1)
    wait_until(lambda: first.http.get("/v1/reference").is_success, "the next window opened")


@pytest.mark.parametrize(
    ("document", "method"),
    [
        ("query Apollo { reference { perks { perk } } }", "GET"),
        (
            'mutation { attack(input: {seed: "vault-13", attacker: {}, target: {}}) { rolls { face } } }',
            "POST",
        ),
    ],
)
def test_apollo_client_persists_a_query_on_one_replica_and_uses_it_on_the_other(cluster, document, method):
    urls = [f"{replica.url}/graphql" for replica in cluster.replicas]
    first, second = json.loads(run_node("tests/service/clients/apollo.js", document, *urls))
    by_hash = {"method": method, "sentQuery": False, "status": 200}
    assert first["requests"] == [by_hash, {"method": "POST", "sentQuery": True, "status": 200}]
    assert second["requests"] == [by_hash]
    assert first["data"] == second["data"]
    if method == "POST":
        assert first["data"]["attack"]["rolls"][0]["face"] == FIRST_HIT_ROLL
    else:
        assert {"__typename": "Perk", "perk": "toughness"} in first["data"]["reference"]["perks"]
