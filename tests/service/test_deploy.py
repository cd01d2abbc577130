"""`deploy/`, checked as far as it can be without a Docker engine or a cluster."""

import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import kubernetes_validate
import pytest
import yaml

from benchmarks.attack import IAN
from tests.support.calls import ATTACK, ATTACK_MUTATION, FIRST_HIT_ROLL, hit_roll, metric, persisted
from tests.support.node import ROOT, run_node
from tests.support.programs import require
from tests.support.server import PATIENCE, Process, Server, free_port, plain_client, wait_until
from wasteland_engine.core.version import VERSION
from wasteland_schema import call
from wasteland_service.settings import Settings, variables

DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
COMPOSED = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]["rules"]
MANIFESTS = yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())["resources"]
RESOURCES = {
    (resource["kind"], resource["metadata"]["name"]): resource
    for name in MANIFESTS
    for resource in yaml.safe_load_all((DEPLOY / "kubernetes" / name).read_text())
}
POD = RESOURCES["Deployment", "wasteland-rules"]["spec"]["template"]["spec"]
[CONTAINER] = POD["containers"]


def test_the_dockerfile_passes_its_linter():
    assert (
        run_node("node_modules/dockerfile-utils/bin/dockerfile-utils", "lint", "deploy/Dockerfile").strip()
        == ""
    )


def test_the_image_runs_as_a_numbered_user_other_than_root():
    assert re.search(r"^USER [1-9]\d*:", DOCKERFILE.rpartition("FROM")[2], re.MULTILINE)


def test_the_images_health_check_passes_against_a_server(server):
    command = json.loads(re.search(r'CMD (\["python".*\])', DOCKERFILE)[1])
    subprocess.run([sys.executable, command[1], command[2].replace("8000", str(server.port))], check=True)


def test_the_compose_file_follows_the_specification():
    command = ["-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec", DEPLOY / "compose.yaml"]
    checked = subprocess.run([sys.executable, *command], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize("resource", RESOURCES, ids="/".join)
def test_each_manifest_follows_the_kubernetes_schema(resource):
    assert kubernetes_validate.validate(RESOURCES[resource], "1.34", strict=True)


def test_every_manifest_is_deployed():
    assert {path.name for path in (DEPLOY / "kubernetes").iterdir()} == {*MANIFESTS, "kustomization.yaml"}


def test_the_files_agree_with_the_service(server):
    settings = {variable["name"]: variable["value"] for variable in CONTAINER["env"]}
    assert {*settings, *COMPOSED["environment"]} <= set(variables())
    assert CONTAINER["image"] == COMPOSED["image"] == f"wasteland-rules:{VERSION}"
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        assert server.http.get(CONTAINER[probe]["httpGet"]["path"]).status_code == 200
    timeout = Settings.model_fields["shutdown_timeout"].default
    assert POD["terminationGracePeriodSeconds"] > int(settings["WASTELAND_SHUTDOWN_DELAY"]) + timeout
    assert int(COMPOSED["stop_grace_period"].removesuffix("s")) > timeout


def start_nginx(nginx, replicas):
    """Run `deploy/nginx.conf` with only its ports changed, and give its address."""
    port = free_port()
    ports = {"8000": port, "8001": replicas[0].port, "8002": replicas[1].port}
    site = re.sub(r"\b800[012]\b", lambda match: str(ports[match[0]]), (DEPLOY / "nginx.conf").read_text())
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    configuration = nginx.directory / "nginx.conf"
    configuration.write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    )
    nginx.launch([require("nginx"), "-e", "stderr", "-p", nginx.directory, "-c", configuration])
    url = f"http://127.0.0.1:{port}"

    def answers():
        with suppress(httpx.TransportError), plain_client() as http:
            return http.get(f"{url}/healthz").is_success

    nginx.wait_for(answers, "nginx answered")
    return url


def test_nginx_passes_whatever_the_service_takes(server):
    definitions = " ".join(f"$c{number}: CharacterInput!" for number in range(8))
    fields = " ".join(f"s{n}: characterSheet(input: {{character: $c{n}}}) {{ summary }}" for n in range(8))
    query = f"query ({definitions}) {{ {fields} }}"
    snapshot = json.dumps(call("levelUp", {"character": IAN})["character"])
    variables = {f"c{number}": {"snapshot": snapshot} for number in range(8)}
    server.http.post(
        "/graphql", json={"query": query, "variables": variables, "extensions": persisted(query)}
    )
    by_hash = {"variables": json.dumps(variables), "extensions": json.dumps(persisted(query))}
    requests = [
        {"method": "GET", "url": "/graphql", "params": by_hash},
        {"method": "GET", "url": "/graphql", "params": {"query": "{ __typename }".ljust(65_000)}},
        {"method": "GET", "url": "/v1/reference/rules", "headers": {"cookie": "a" * 120_000}},
        {"method": "POST", "url": "/v1/attack", "content": json.dumps(ATTACK).ljust(1024 * 1024)},
    ]
    with Process() as nginx, plain_client() as http:
        http.base_url = start_nginx(nginx, (server, server))
        for request in requests:
            direct, proxied = server.http.request(**request), http.request(**request)
            assert (direct.status_code, "errors" in direct.json()) == (200, False)
            assert (proxied.status_code, proxied.content) == (200, direct.content)


def test_two_replicas_behind_nginx_agree_and_stopping_one_loses_no_request(redis_server):
    require("nginx")
    settings = {
        "REDIS_URL": redis_server.url,
        "WASTELAND_TRUSTED_PROXIES": "127.0.0.1",
        "WASTELAND_REDIS_TIMEOUT": 30,
    }
    first, second = Server(**settings), Server(**settings, WASTELAND_SHUTDOWN_DELAY=PATIENCE)
    by_hash = {"variables": {"input": ATTACK}, "extensions": persisted(ATTACK_MUTATION)}
    rounds, enough = [], threading.Event()

    with first, second, Process() as nginx, plain_client() as http:
        http.base_url = start_nginx(nginx, (first, second))

        def play():
            while not enough.is_set():
                replies = (
                    http.post("/v1/attack", json=ATTACK),
                    http.post("/graphql", json=by_hash),
                    http.get("/v1/reference/perks"),
                )
                rounds.append(tuple((reply.status_code, reply.content) for reply in replies))

        def wait_for_rounds(count):
            wanted = len(rounds) + count
            wait_until(lambda: len(rounds) >= wanted or any(p.done() for p in players), "the load had run")

        first.http.post("/graphql", json=by_hash | {"query": ATTACK_MUTATION})
        with ThreadPoolExecutor() as pool:
            players = [pool.submit(play) for _ in range(6)]
            try:
                wait_for_rounds(60)
                assert all(
                    metric(replica, "wasteland_graphql_fields_total") > 1 for replica in (first, second)
                )
                first.process.terminate()
                assert first.process.wait(PATIENCE) == 0
                wait_for_rounds(60)
                # The last replica, told to stop, fails its readiness and answers for as long as its delay.
                second.process.terminate()
                wait_until(lambda: http.get("/readyz").status_code == 503, "it said that it was stopping")
                wait_for_rounds(12)
            finally:
                enough.set()
        assert [player.result() for player in players] == [None] * 6

    [(rest, graphql, table)] = set(rounds)
    assert rest[0] == graphql[0] == table[0] == 200
    assert (
        hit_roll(json.loads(rest[1])) == hit_roll(json.loads(graphql[1])["data"]["attack"]) == FIRST_HIT_ROLL
    )
