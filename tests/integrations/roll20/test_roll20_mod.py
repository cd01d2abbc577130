"""The built Mod, in mock20."""

import json
from urllib.parse import quote

from tests.support.roll20 import NASTY, run_mod

UNSET = ["", "", "", ""]


def command(update, token, hit_points=9):
    """The Mod's command, written apart from the userscript's code: installed copies will always send this."""
    bars = {"hitPoints": hit_points, "maxHitPoints": 30, "actionPoints": 2, "maxActionPoints": 8}
    return "!wasteland-bars " + quote(json.dumps({"id": update, "bars": [{"token": token, **bars}]}))


def test_the_mod_sets_only_tokens_that_the_sender_controls(built):
    cases = [
        ("Ann", {"controlledBy": ["Bo", "Ann"]}, True),
        ("Ann", {"controlledBy": ["all"]}, True),
        ("Ann", {"characterControlledBy": ["Ann"]}, True),
        ("Gwen", {}, True),
        ("Bo", {"controlledBy": ["Bo"], "page": "cellar"}, True),
        ("Ann", {}, False),
        ("Ann", {"controlledBy": ["Bo"]}, False),
        ("Ann", {"controlledBy": ["Ann"], "characterControlledBy": ["Bo"]}, False),
        ("Ann", {"controlledBy": ["Ann"], "page": "cellar"}, False),
    ]
    game = run_mod(
        built,
        apart={"Bo": "cellar"},
        tokens=[{"name": f"Token {n}", **token} for n, (_, token, _) in enumerate(cases)],
        chat=[[who, command(str(n), f"token {n} ")] for n, (who, _, _) in enumerate(cases)],
    )
    assert game["bars"] == [[9, 30, 2, 8] if is_set else UNSET for *_, is_set in cases]
    assert [to for to, _ in game["whispers"]] == ["Ann"] * 4


def test_the_mod_finds_a_token_as_its_name_was_typed_but_prefers_the_exact_one(built):
    tokens = ["Ian's Dog", "Gray Raider 2", "Zoe", "Zoë", ""]
    typed = {"Ian\u2019s  dog": 1, "Grey Raider \uff12": 2, "zoë": 3, "???": 4}
    game = run_mod(
        built,
        tokens=[{"name": name} for name in tokens],
        chat=[["Gwen", command(name, name, hit_points)] for name, hit_points in typed.items()],
    )
    assert [bars[0] for bars in game["bars"]] == [1, 2, "", 3, ""]


def test_the_mod_ignores_repeats_twins_and_rubbish_and_keeps_names_text(built):
    lines = [
        command("first", NASTY, 20),
        command("second", NASTY, -3),
        command("first", NASTY, 20),
        command("third", NASTY, "[[1d6]]"),
        "!wasteland-bars %E0%A4",
        "!wasteland-bars null",
        "!another-mod",
        command("fourth", "Twin"),
        command("fifth", "[[1d1]]"),
    ]
    tokens = [{"name": name, "controlledBy": ["Ann"]} for name in (NASTY, "Twin", "Twin")]
    game = run_mod(built, tokens=tokens, chat=[["Ann", line] for line in lines])
    assert game["bars"] == [[-3, 30, 2, 8], UNSET, UNSET]
    *rubbish, twins, missing = (said for _, said in game["whispers"])
    assert len(rubbish) == 3
    assert "2 tokens named Twin" in twins
    assert "no token named &#91;&#91;1d1&#93;&#93; on" in missing
