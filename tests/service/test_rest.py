import pytest

from tests.support.calls import ATTACK, FIRST_HIT_ROLL, hit_roll
from wasteland_schema import call
from wasteland_schema.registry import OPERATIONS, TABLES


def problem_in(reply, status, code):
    assert reply.headers["content-type"] == "application/problem+json"
    problem = reply.json()
    assert (reply.status_code, problem["status"], problem["code"]) == (status, status, code)
    return problem


def test_every_operation_answers_as_the_library_does(server):
    for name, operation in OPERATIONS.items():
        example = operation.example | ({"seed": "s"} if operation.seeded else {})
        reply = server.http.post(f"/v1/{operation.path}", json=example)
        assert (reply.status_code, reply.json()) == (200, call(name, example)), name


def test_a_seed_gives_the_published_dice_and_a_trailing_slash_is_forgiven(server):
    assert hit_roll(server.http.post("/v1/attack/", json=ATTACK).json()) == FIRST_HIT_ROLL


def test_each_unseeded_request_gets_a_new_seed(server):
    seeds = {server.http.post("/v1/attack", json=ATTACK | {"seed": None}).json()["seed"] for _ in range(5)}
    assert len(seeds) == 5


def test_malformed_input_is_a_422_that_gives_the_right_spelling(server):
    problem = problem_in(server.http.post("/v1/attack", json=ATTACK | {"aim": "head"}), 422, "BAD_USER_INPUT")
    [error] = problem["errors"]
    assert error["pointer"] == "/aim"
    assert "HEAD" in error["message"]


def test_a_refusal_is_a_409(server):
    tired = ATTACK | {"attacker": ATTACK["attacker"] | {"actionPoints": 1}}
    assert (
        problem_in(server.http.post("/v1/attack", json=tired), 409, "NOT_ENOUGH_ACTION_POINTS")["available"]
        == 1
    )


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        (
            "/v1/attack",
            ATTACK | {"attacker": ATTACK["attacker"] | {"actionPoints": 1}},
            409,
            "NOT_ENOUGH_ACTION_POINTS",
        ),
        ("/v1/attack", ATTACK | {"aim": "nose"}, 422, "BAD_USER_INPUT"),
        ("/v1/packs/import?file=a.json", {"pack": "a", "items": [{"catalogId": "x"}]}, 422, "BAD_USER_INPUT"),
    ],
)
def test_a_page_may_have_a_problem_as_a_200(server, path, body, status, code):
    preferred = server.http.post(path, json=body, headers={"prefer": "status=200"})
    assert (preferred.status_code, preferred.headers["cache-control"]) == (200, "no-store")
    assert preferred.json() == problem_in(server.http.post(path, json=body), status, code)


def test_a_request_that_is_itself_at_fault_is_never_a_200(server):
    prefer = {"prefer": "status=200"}
    assert server.http.post("/v1/attack", content=b"{", headers=prefer).status_code == 400
    assert server.http.post("/v1/atack", json=ATTACK, headers=prefer).status_code == 404


@pytest.mark.parametrize(
    ("method", "path", "suggestion"),
    [
        ("POST", "/v1/atack", "/v1/attack"),
        ("POST", "/v1/poisonTick", "/v1/poison-tick"),
        ("POST", "/attack", "/v1/attack"),
        ("GET", "/v1/reference/perk", "perks"),
        ("GET", "/v1/perks", "/v1/reference/perks"),
        ("GET", "/health", "/healthz"),
    ],
)
def test_an_unknown_address_suggests_the_nearest(server, method, path, suggestion):
    problem = problem_in(server.http.request(method, path), 404, "NOT_FOUND")
    assert f"did you mean '{suggestion}'?" in problem["detail"]


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("GET", "/v1/attack", "POST"),
        ("PUT", "/v1/reference", "GET, HEAD, POST"),
        ("PUT", "/healthz", "GET, HEAD"),
    ],
)
def test_a_wrong_method_names_the_right_one(server, method, path, allowed):
    reply = server.http.request(method, path)
    problem_in(reply, 405, "METHOD_NOT_ALLOWED")
    assert reply.headers["allow"] == allowed


def test_every_table_is_listed_and_served_under_its_own_etag(server):
    index = server.http.get("/v1/reference").text
    replies = [server.http.get(f"/v1/reference/{name}").raise_for_status() for name in TABLES]
    assert all(f'"{name}"' in index for name in TABLES)
    assert len({reply.headers["etag"] for reply in replies}) == len(TABLES)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_one_request_gives_every_table_as_its_own_address_does(server, language):
    def read(name):
        return server.http.get(f"/v1/reference/{name}", params={"language": language})

    reply, index = read("all"), read("").json()
    assert reply.headers["content-encoding"] == "gzip"
    assert reply.json() == index | {"tables": {name: read(name).json() for name in TABLES}}


@pytest.mark.parametrize(
    "path", ["/v1/reference", "/v1/reference/all", "/v1/reference/perks", "/openapi.json"]
)
@pytest.mark.parametrize("held", ["{}", "W/{}", '"other", {}', "*"])
def test_a_reply_that_the_client_holds_is_a_304(server, path, held):
    tag = server.http.head(path).headers["etag"]
    reply = server.http.get(path, headers={"if-none-match": held.format(tag)})
    assert (reply.status_code, reply.content, reply.headers["etag"]) == (304, b"", tag)


def test_a_filtered_table_is_cached_apart_from_the_whole(server):
    whole = server.http.get("/v1/reference/perks")
    held = {"if-none-match": whole.headers["etag"]}
    some = server.http.get("/v1/reference/perks", params={"keys": "toughness"}, headers=held)
    assert some.status_code == 200
    assert '"toughness"' in some.text
    assert '"action-boy"' not in some.text
    assert '"action-boy"' in server.http.get("/v1/reference/perks").text


def test_bad_filters_are_refused(server):
    problem_in(server.http.get("/v1/reference/perks?colour=red"), 422, "BAD_USER_INPUT")
    problem_in(server.http.get("/v1/reference/all?search=gun"), 422, "BAD_USER_INPUT")
    problem_in(server.http.get("/v1/reference/perks?" + "perk=toughness&" * 33), 422, "LIMIT_EXCEEDED")
