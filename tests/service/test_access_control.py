"""One server with every guard on: keys, origins, a rate limit, a trusted proxy and lower limits."""

from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from tests.support.calls import ATTACK, ATTACK_MUTATION
from tests.support.server import Server, wait_until
from wasteland_service.access_control import AccessControl
from wasteland_service.http_types import Request

KEY, SPENT_KEY = "vault-door-key", "key-to-use-up"
WITH_KEY = {"x-api-key": KEY}
ALLOWANCE = 40
ROLL20 = "https://app.roll20.net"
HARMLESS_FIRE = {"kind": "burning", "damage": "100d1-100", "rounds": 10}


@pytest.fixture(scope="module")
def guarded():
    with Server(
        WASTELAND_API_KEYS=f"{KEY},{SPENT_KEY}",
        WASTELAND_ALLOWED_ORIGINS=f"{ROLL20},https://*.forge-vtt.com",
        WASTELAND_RATE_LIMIT=f"{ALLOWANCE}/hour",
        WASTELAND_TRUSTED_PROXIES="127.0.0.1",
        WASTELAND_MAX_BODY_BYTES=2000,
        WASTELAND_MAX_JSON_DEPTH=5,
        WASTELAND_MAX_REPLY_BYTES=40_000,
        WASTELAND_MAX_NAME_LENGTH=10,
        WASTELAND_MAX_QUERY_DEPTH=3,
        WASTELAND_MAX_QUERY_ALIASES=2,
        WASTELAND_MAX_QUERY_TOKENS=60,
    ) as running:
        yield running


def preflight(server, origin, **headers):
    asked = {"origin": origin, "access-control-request-method": "POST"}
    return server.http.options(
        "/v1/attack", headers=asked | {k.replace("_", "-"): v for k, v in headers.items()}
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (WITH_KEY, 200),
        ({"authorization": f"Bearer {KEY}"}, 200),
        ({"authorization": f"bearer  {KEY}"}, 200),
        ({}, 401),
        ({"x-api-key": ""}, 401),
        ({"x-api-key": KEY[:-1]}, 401),
        ({"x-api-key": "clé".encode()}, 401),
        ({"authorization": f"Basic {KEY}"}, 401),
    ],
)
def test_a_key_is_needed(guarded, headers, status):
    assert guarded.http.post("/v1/attack", json=ATTACK, headers=headers).status_code == status


def test_graphql_and_reference_need_a_key_too(guarded):
    assert guarded.graphql("{ __typename }")["errors"][0]["extensions"]["code"] == "UNAUTHENTICATED"
    assert guarded.http.get("/graphql?query={__typename}", headers={"accept": "text/html"}).status_code == 401
    reply = guarded.http.get("/v1/reference")
    assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/metrics", "/docs", "/graphql"])
def test_probes_and_pages_need_no_key(guarded, path):
    assert guarded.http.get(path, headers={"accept": "text/html"}).status_code == 200


def test_keys_are_never_logged(guarded):
    guarded.http.get(f"/v1/reference?key={KEY}", headers={"x-api-key": KEY + "x"})
    guarded.http.get("/v1/reference", headers={"authorization": f"Bearer {KEY}", "x-request-id": "the-last"})
    wait_until(lambda: "the-last" in guarded.output(), "the request was logged")
    assert KEY not in guarded.output()


def test_a_key_has_one_allowance_wherever_it_comes_from(guarded):
    def ask(number):
        headers = {"x-api-key": SPENT_KEY, "x-forwarded-for": f"192.0.2.{number}", "origin": ROLL20}
        return guarded.http.get("/v1/reference", headers=headers)

    assert {ask(number).status_code for number in range(ALLOWANCE)} == {200}
    refused = ask(99)
    assert (refused.status_code, refused.json()["limit"]) == (429, "rate-limit")
    assert 3000 < int(refused.headers["retry-after"]) <= 3600
    assert refused.headers["access-control-allow-origin"] == ROLL20
    assert guarded.http.get("/v1/reference", headers=WITH_KEY).status_code == 200


def test_wrong_keys_count_against_the_address_and_an_ipv6_network_is_one_address(guarded):
    def ask(address):
        return guarded.http.get("/v1/reference", headers={"x-api-key": address, "x-forwarded-for": address})

    statuses = [ask(f"2001:db8::{number}").status_code for number in range(ALLOWANCE + 1)]
    assert statuses == [401] * ALLOWANCE + [429]
    assert ask("2001:db8:0:1::1").status_code == 401


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        ([], "127.0.0.1", ["192.0.2.1"], "127.0.0.1"),
        (["10.0.0.0/8"], "198.51.100.1", ["192.0.2.1"], "198.51.100.1"),
        (["10.0.0.0/8"], "10.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        (["10.0.0.0/8"], "10.0.0.1", ["203.0.113.9, 192.0.2.1:5000, 10.0.0.2"], "192.0.2.1"),
        (["10.0.0.0/8"], "10.0.0.1", ["192.0.2.1", "10.0.0.2"], "192.0.2.1"),
        (["10.0.0.0/8"], "::ffff:10.0.0.1", ["[2001:db8::1]:443"], "2001:db8::1"),
        (["10.0.0.0/8"], "10.0.0.1", ["192.0.2.1, <script>"], "10.0.0.1"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(proxies, peer, forwarded, client):
    settings = SimpleNamespace(api_keys=(), rate_limit=None, trusted_proxies=list(map(ip_network, proxies)))
    headers = [(b"x-forwarded-for", value.encode()) for value in forwarded]
    request = Request({"method": "GET", "client": (peer, 1), "headers": headers}, None)
    assert AccessControl(settings, None).client_address(request) == client


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (ROLL20, True),
        ("https://my-game.forge-vtt.com", True),
        ("https://notforge-vtt.com", False),
        (f"{ROLL20}.example.org", False),
        ("http://app.roll20.net", False),
        ("https://*.forge-vtt.com", False),
        ("null", False),
    ],
)
def test_only_the_allowed_origins_may_read_replies(guarded, origin, allowed):
    asked = preflight(guarded, origin)
    assert asked.status_code == (204 if allowed else 403)
    assert asked.headers.get("access-control-allow-origin") == (origin if allowed else None)
    assert allowed or asked.json()["code"] == "FORBIDDEN"
    reply = guarded.http.get("/v1/reference", headers={"origin": origin})
    assert reply.headers.get("access-control-allow-origin") == (origin if allowed else None)
    assert reply.headers["vary"] == "Origin"


@pytest.mark.parametrize("origin", [ROLL20, "https://stranger.test"])
def test_a_preflight_has_a_request_id_like_any_other_reply(guarded, origin):
    asked = preflight(guarded, origin, x_request_id="mine")
    assert asked.headers.get_list("x-request-id") == ["mine"]
    assert asked.headers.get("content-type") == (None if origin == ROLL20 else "application/problem+json")


def test_a_preflight_that_names_no_origin_is_answered_as_a_strangers(server, guarded):
    asked = {"access-control-request-method": "POST"}
    allowed, refused = (each.http.options("/v1/attack", headers=asked) for each in (server, guarded))
    assert (allowed.status_code, allowed.headers.get_list("access-control-allow-origin")) == (204, ["*"])
    assert allowed.headers["access-control-allow-methods"] == "GET, HEAD, POST"
    assert (refused.status_code, refused.json()["code"]) == (403, "FORBIDDEN")
    assert refused.headers["vary"] == "Origin"
    assert server.http.options("/v1/attack").status_code == 405


def test_a_reply_to_no_origin_is_safe_to_cache_for_a_page(server, guarded):
    assert server.http.get("/v1/reference").headers["access-control-allow-origin"] == "*"
    assert guarded.http.get("/v1/reference").headers["vary"] == "Origin"


def test_a_public_page_may_call_a_local_server(server):
    reply = preflight(
        server,
        ROLL20,
        access_control_request_headers="authorization,content-type",
        access_control_request_private_network="true",
    )
    assert reply.status_code == 204
    assert reply.headers["access-control-allow-origin"] == "*"
    assert reply.headers["access-control-allow-headers"] == "authorization,content-type"
    assert reply.headers["access-control-allow-private-network"] == "true"


@pytest.mark.parametrize("path", ["/v1/attack", "/v1/nothing", "/v1/reference", "/graphql"])
def test_errors_have_cors_headers(server, path):
    reply = server.http.post(path, content=b"{", headers={"origin": ROLL20})
    assert reply.is_client_error
    assert reply.headers["access-control-allow-origin"] == "*"
    assert reply.headers["access-control-expose-headers"] == "ETag, Retry-After, X-Request-Id"


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("/v1/attack", {"seed": "s" * 2000}, "body-bytes"),
        ("/v1/attack", [[[[[[]]]]]], "json-depth"),
        ("/v1/attack", ATTACK | {"target": {"name": "Eleven long"}}, "name-length"),
        (
            "/graphql",
            {"query": ATTACK_MUTATION, "variables": {"input": ATTACK | {"target": {"name": "n" * 11}}}},
            "name-length",
        ),
        ("/v1/pass-time", {"rounds": 10, "character": {"conditions": [HARMLESS_FIRE]}}, "reply-bytes"),
        ("/graphql", {"query": "{ reference { rules { rule text ruling } } }"}, "reply-bytes"),
        ("/graphql", {"query": "{ a: __typename b: __typename c: __typename }"}, "query-aliases"),
        ("/graphql", {"query": "{" + " __typename" * 60 + "}"}, "query-tokens"),
        (
            "/graphql",
            {"query": "{ reference { armor { thresholds { fire } } } }"},
            "query-depth",
        ),
    ],
)
def test_a_lowered_limit_is_enforced_and_named(guarded, path, body, named):
    assert named in guarded.http.post(path, json=body, headers=WITH_KEY).text


def test_a_table_is_held_to_the_limit_on_replies(guarded):
    reply = guarded.http.get("/v1/reference/rules", headers=WITH_KEY)
    assert (reply.status_code, reply.json()["limit"], reply.json()["maximum"]) == (422, "reply-bytes", 40_000)
