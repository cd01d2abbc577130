import re

import pytest


@pytest.mark.parametrize(("path", "version"), [("/openapi.json", "3.1"), ("/openapi-3.0.json", "3.0.3")])
def test_both_descriptions_are_served(server, path, version):
    document = server.http.get(path).json()
    assert document["openapi"].startswith(version)
    assert "/v1/attack" in document["paths"]


def test_the_probes_answer(server):
    assert server.http.get("/healthz").json()["status"] == "ok"
    assert server.http.get("/readyz").json() == {"status": "ok", "redis": "off"}


@pytest.mark.parametrize("path", ["/docs", "/graphql"])
def test_a_page_pins_each_asset_to_a_version_and_a_hash(server, path):
    page = server.http.get(path, headers={"accept": "text/html,*/*;q=0.8"}).text
    assets = re.findall(r'<(?:script|link)[^>]*"https://[^>]*>', page)
    assert assets
    for asset in assets:
        assert re.search(r'@\d+\.\d+\.\d+/.*integrity="sha384-', asset, re.DOTALL), asset


def test_graphiql_opens_with_an_attack_and_a_whole_fight(server):
    page = server.http.get("/graphql", headers={"accept": "text/html"}).text
    attack, fight = re.findall(r'<script type="application/graphql">(.*?)</script>', page, re.DOTALL)
    assert "Ian" in server.graphql(attack)["data"]["attack"]["summary"]
    assert server.graphql(fight)["data"]["autoPlay"]["fight"]["over"]


def test_both_descriptions_lead_with_the_core_operations_and_a_fight(server):
    first = ["attack", "burst", "throw", "poisonTick", "levelUp", "startFight"]
    rest = server.http.get("/openapi.json").json()
    operations = [operation for path in rest["paths"].values() for operation in path.values()]
    assert [each["operationId"] for each in operations[:6]] == first
    groups = dict.fromkeys(each["tags"][0] for each in operations)
    assert [tag["name"] for tag in rest["tags"]] == [*groups]
    fields = server.graphql('{ __type(name: "Mutation") { fields { name } } }')["data"]["__type"]["fields"]
    assert [each["name"] for each in fields[:6]] == first
