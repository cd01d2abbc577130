import json
from pathlib import Path

import pytest

from tests.support.integrations import build
from tests.support.roll20 import Editor


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return build("roll20", tmp_path_factory.mktemp("roll20"))


@pytest.fixture
def editor(page, built, server):
    return Editor(page, built, server)


@pytest.fixture
def store():
    """The version 1 store, which every release must open. Never edit that file: add another."""
    return json.loads(Path(__file__).with_name("store-v1.json").read_text())
