"""The TypeScript client: its types are current, and the built package works against the real server."""

import re
from pathlib import Path
from shutil import copytree

import pytest

from scripts.generate_typescript import ROOT, generated
from tests.release.breaks import breaks
from tests.release.releases import RELEASES, frozen
from tests.release.surface import typescript
from tests.support.integrations import build
from tests.support.node import run_node

GUIDE = (ROOT / "integrations/client/README.md").read_text(encoding="utf-8")
# Each of the guide's programs, and what it is said to print.
FIRST_ROLL, WHOLE_FIGHT = re.findall(r"```js\n(.*?)```\n\n```text\n(.*?)```", GUIDE, re.DOTALL)
MISUSES = """
// @ts-expect-error: no such operation
await rules.call("atack", {});
// @ts-expect-error: no such aim
await rules.call("attack", { attacker: {}, target: {}, aim: "head" });
// @ts-expect-error: levelUp rolls nothing
await rules.callWithDice("levelUp", { character: {} }, () => [1]);
// @ts-expect-error: only a burst has this
shot.roundsHit;
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A user's project, with the package installed."""
    return build("client", tmp_path_factory.mktemp("project") / "node_modules").parent


def test_the_committed_types_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make generate`"


def test_what_a_release_exported_is_still_exported(project):
    exports = typescript(project / "node_modules/wasteland-client")
    for release in RELEASES:
        assert breaks(frozen(release, "typescript"), exports) == []


def test_a_broken_export_is_caught(project, tmp_path):
    package = copytree(project / "node_modules/wasteland-client", tmp_path / "package")
    for name, was, now in [
        ("index.js", "  newSeed\n", "  newSeed as freshSeed\n"),
        ("index.d.ts", "Transport }", "}"),
        ("types.d.ts", "apiKey?:", "apiKey:"),
        ("client.d.ts", "options?: CallOptions): Promise<Tables", "options: CallOptions): Promise<Tables"),
        ("errors.d.ts", "Refusal extends Rejected", "Refusal extends WastelandError"),
        ("schema.d.ts", "interface Roll ", "interface Die "),
    ]:
        source = (package / name).read_text(encoding="utf-8")
        assert was in source
        (package / name).write_text(source.replace(was, now), encoding="utf-8")
    assert {
        "newSeed > is: lost value",
        "Transport: gone",
        "ClientOptions: now requires apiKey",
        "WastelandClient > members > reference: lost 1..3",
        "Refusal > is: lost Rejected",
        "Schema > types: lost Roll",
    } <= set(breaks(frozen(RELEASES[0], "typescript"), typescript(package)))


def test_calls_retries_and_errors(project, start_server):
    guarded = start_server(WASTELAND_API_KEYS="open-sesame-0123456789")
    script = Path(__file__).parent / "client" / "behaviour.js"
    printed = run_node(
        script, project / "node_modules/wasteland-client", guarded.url, "open-sesame-0123456789"
    )
    assert re.search(r"\bpass [1-9]", printed)


@pytest.mark.parametrize("example", [FIRST_ROLL, WHOLE_FIGHT], ids=["first roll", "whole fight"])
def test_the_guides_example_prints_what_is_shown(project, server, example):
    program, printed = example
    assert "http://127.0.0.1:8000" in program
    (project / "example.mjs").write_text(program.replace("http://127.0.0.1:8000", server.url))
    assert run_node(project / "example.mjs") == printed


def test_the_shipped_types_accept_the_examples_and_catch_misuse(project):
    cells = 'export const cells = (error: import("wasteland-client").InvalidInput) => error.errors[0].cell;'
    (project / "roll.mts").write_text(FIRST_ROLL[0] + MISUSES + cells)
    (project / "fight.mts").write_text(WHOLE_FIGHT[0])
    options = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--typeRoots", "none"]
    assert run_node("node_modules/typescript/bin/tsc", *options, *project.glob("*.mts")) == ""
