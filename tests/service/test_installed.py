"""The package as others get it: installed outside the checkout, from a wheel and from a git URL."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.calls import ATTACK, FIRST_HIT_ROLL, hit_roll
from tests.support.node import ROOT
from tests.support.programs import require
from tests.support.server import environment


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """Only the files that the Dockerfile copies, which shows that they are enough."""
    copy = tmp_path / "source"
    copy.mkdir()
    for line in re.findall(r"^COPY (?!--)(.*) \S+$", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE):
        for name in line.split():
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                (copy / name).parent.mkdir(exist_ok=True)
                shutil.copy(ROOT / name, copy / name)
    return copy


def as_wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = [
        require("git"),
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    shutil.copy(ROOT / ".gitignore", source)
    for words in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Release"]):
        run(*git, *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_an_installed_copy_serves(packaged, source, tmp_path, start_server):
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    # It borrows our dependencies, to need no network. A borrowed folder's editable installs are not followed.
    [site_packages] = home.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = [
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--no-compile",
        "--ignore-installed",
    ]
    run(python, "-m", "pip", *install, packaged(source), cwd=tmp_path)
    shutil.rmtree(source)

    assert str(home) in run(python, "-c", "import wasteland_service as it; print(it.__file__)", cwd=tmp_path)
    server = start_server(command=[home / "bin/wasteland"])
    assert hit_roll(server.http.post("/v1/attack", json=ATTACK).json()) == FIRST_HIT_ROLL
    assert server.graphql("{ __typename }") == {"data": {"__typename": "Query"}}
    assert server.http.get("/docs").status_code == 200
    assert list(site_packages.glob("wasteland_conformance/corpus/worked/*.jsonl"))
