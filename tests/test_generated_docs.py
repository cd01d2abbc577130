"""The pages that are written from the engine's tables are current, and leave nothing out."""

import pytest

from scripts.generate_docs import GAMES, ROOT, generated, switches
from wasteland_schema.registry import TABLES

RULES = TABLES["rules"].rows


def test_the_committed_pages_are_current():
    stale = [path for path, text in generated().items() if (ROOT / path).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make generate`"


def test_every_ruling_is_listed():
    page = generated()["docs/rulings.md"]
    assert [rule.rule for rule in RULES if rule.ruling and f"(`{rule.rule}`)" not in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_switch_that_a_rule_names_exists(game):
    assert {rule.switch for rule in RULES if rule.game == game and rule.switch} <= set(switches(game))
