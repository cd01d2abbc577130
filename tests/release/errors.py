"""Provokes each error of the service and of the library, to read what a program would tell it apart by."""

from importlib.resources import files
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from scripts.generate_docs import refusal_sites
from tests.support.calls import persisted
from tests.support.server import Server

_LIMITS = {
    "BODY_BYTES": 4_000,
    "JSON_DEPTH": 10,
    "QUERY_DEPTH": 3,
    "QUERY_TOKENS": 60,
    "QUERY_ALIASES": 2,
    "COMBATANTS": 3,
    "BATCH_STEPS": 2,
    "EXPRESSION_DICE": 50,
    "DIE_SIDES": 200,
    "BURST_ROUNDS": 5,
    "REQUEST_DICE": 20,
    "TICK_ROUNDS": 30,
    "LEVEL": 40,
    "NAME_LENGTH": 25,
    "WORK": 100_000,
}
_ALLOWANCE = 50
_SETTINGS = {
    "API_KEYS": "first,second",
    "ALLOWED_ORIGINS": "https://table.test,https://*.club.test",
    "TRUSTED_PROXIES": "127.0.0.1,10.0.0.0/8",
    "RATE_LIMIT": f"{_ALLOWANCE}/day",
    "LOG_LEVEL": "warning",
    "PLAN_CACHE": "true",
    "SHUTDOWN_DELAY": 0,
    "SHUTDOWN_TIMEOUT": 5,
    "REDIS_PREFIX": "rules:",
    "REDIS_TIMEOUT": 0.5,
}
# Only a fault or a flood brings these about, as the service's own tests do. Here the source must name them.
_UNPROVOKED = ("INTERNAL_ERROR", "heavy-requests")


def _post(path, **body):
    return {"method": "POST", "url": path, "json": body}


def _query(text):
    return _post("/graphql", query=text)


_TIRED = {"attacker": {"actionPoints": 0}, "target": {}}
_PREFLIGHT = {"Origin": "https://stranger.test", "Access-Control-Request-Method": "POST"}
_REQUESTS = {
    "not JSON": {"method": "POST", "url": "/v1/attack", "content": "{"},
    "malformed": _post("/v1/attack"),
    "refused": _post("/v1/attack", **_TIRED),
    "dice needed": _post("/v1/roll-dice", expression="1d6", askFor=["all"]),
    "unknown rules": _post("/v1/roll-dice", expression="1d6", rulesVersion="0"),
    "failed step": _post("/v1/batch", characters=[{"ref": "a"}], steps=[{"reload": {"character": "a"}}]),
    "wrong key": _post("/v1/attack") | {"headers": {"X-API-Key": "third"}},
    "wrong origin": {"method": "OPTIONS", "url": "/v1/attack", "headers": _PREFLIGHT},
    "wrong address": _post("/v1/nothing"),
    "wrong method": {"method": "GET", "url": "/v1/attack"},
    "wrong type": {
        "method": "POST",
        "url": "/graphql",
        "content": "{}",
        "headers": {"Content-Type": "text/csv"},
    },
    "long body": _post("/v1/attack", seed="x" * 5_000),
    "deep body": {"method": "POST", "url": "/v1/attack", "content": "[" * 20 + "]" * 20},
    "many filters": {"method": "GET", "url": "/v1/reference/aims?" + "keys=HEAD&" * 200},
    "many combatants": _post("/v1/initiative", combatants=[{}] * 4),
    "many steps": _post("/v1/batch", characters=[{"ref": "a"}], steps=[{"endTurn": {"character": "a"}}] * 3),
    "long expression": _post("/v1/roll-dice", expression="51d6"),
    "large die": _post("/v1/roll-dice", expression="1d201"),
    "many dice": _post("/v1/roll-dice", expression="21d6"),
    "long burst": _post("/v1/burst", attacker={"weapon": {"kind": "SMG", "burst": {"rounds": 6}}}, target={}),
    "long tick": _post("/v1/pass-time", character={}, hours=1),
    "high level": _post("/v1/level-up", character={"level": 41}),
    "long name": _post("/v1/level-up", character={"name": "x" * 26}),
    "much work": _post(
        "/v1/burst-odds",
        attacker={"weapon": {"kind": "SMG", "damage": "50d200", "burst": {"rounds": 5}}},
        target={"stats": {"maxHitPoints": 100_000}},
    ),
    "GraphQL: unreadable": _query("{"),
    "GraphQL: invalid": _query("{ nothing }"),
    "GraphQL: malformed": _query('mutation { rollDice(input: {expression: "x"}) { total } }'),
    "GraphQL: refused": _query(
        "mutation { attack(input: {attacker: {actionPoints: 0}, target: {}}) { total } }"
    ),
    "GraphQL: deep": _query("{ reference { perks { requirements { attributes { luck } } } } }"),
    "GraphQL: long": _query("{" + " __typename" * 70 + "}"),
    "GraphQL: many aliases": _query("{ a: __typename b: __typename c: __typename }"),
    "GraphQL: unknown hash": _post("/graphql", extensions=persisted("{ __typename }")),
}


def strict_server():
    """A server with low limits, and a value in every other setting but `REDIS_URL`."""
    settings = _SETTINGS | {f"MAX_{name}": value for name, value in _LIMITS.items()}
    return Server(**{f"WASTELAND_{name}": value for name, value in settings.items()})


def http_errors(server):
    """Each error's status, code, limit and members, from a `strict_server`."""
    server.http.headers["X-API-Key"] = "first"
    surface = {name: _promises(server.http.request(**request)) for name, request in _REQUESTS.items()}
    for _ in range(_ALLOWANCE + 1):
        reply = server.http.post(
            "/graphql", json={"query": "{ __typename }"}, headers={"X-API-Key": "second"}
        )
    source = "".join(path.read_text() for path in Path(files("wasteland_service")).rglob("*.py"))
    named = [name for name in _UNPROVOKED if f'"{name}"' in source]
    return surface | {"too many requests": _promises(reply), "named in the source": named}


def _promises(reply):
    body = reply.json() if reply.content else {}
    problem = body if "code" in body else body.get("errors", [{}])[0].get("extensions", {})
    told_by = [f"{name}={problem[name]}" for name in ("code", "limit") if name in problem]
    if problem.get("limit") not in (None, "filters"):
        told_by.append(f"maximum={problem['maximum']}")
    return " ".join([str(reply.status_code), *told_by, *problem])


def causes():
    """The causes of each refusal code. They are too many to provoke, so they are read from the source."""
    surface = {}
    for code, cause in sorted({(site.code, site.cause) for site in refusal_sites()}):
        surface.setdefault(code, []).append(cause)
    return surface


def metrics(server):
    """Each metric's type and labels. One with labels shows only once it has counted something."""
    server.http.get("/v1/reference/aims")
    return {
        family.name: [family.type, *sorted({label for sample in family.samples for label in sample.labels})]
        for family in text_string_to_metric_families(server.http.get("/metrics").text)
    }


def library_errors():
    """The attributes of each error that the library raises."""
    import wasteland_engine as engine
    from wasteland_schema import call

    documented = (
        *("problems", "code", "cause", "detail", "rule", "required", "available"),
        *("seed", "needs", "limit", "maximum"),
    )
    surface = {}
    for name, *request in [
        ("InvalidInput", "attack", {}),
        ("Refusal", "attack", _TIRED),
        ("DiceNeeded", "rollDice", {"expression": "1d6", "askFor": ["all"]}),
        ("LimitExceeded", "rollDice", {"expression": "2d6"}, engine.Budget(engine.Limits(request_dice=1))),
    ]:
        try:
            call(*request)
        except getattr(engine, name) as error:
            has = [each for each in documented if hasattr(error, each)]
            told_by = [f"{each}={getattr(error, each)}" for each in ("code", "limit") if each in has]
            surface[name] = " ".join(has + told_by)
    return surface
