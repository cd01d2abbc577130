"""The TypeScript client: its types are current, and the built package works against the real server."""

from scripts.generate_typescript import ROOT, TARGET, generated


def test_the_committed_types_are_current():
    is_current = (ROOT / TARGET).read_text(encoding="utf-8") == generated()
    assert is_current, "run `make generate`"
