"""What the service words for programmers, as a player reads it."""

import json

from playwright.sync_api import expect

PROSE = """async () => {
    const { plainText } = await import("./console/shared/prose.js");
    const { rowsOf } = await import("./console/shared/reference.js");
    return ["rules", "perks", "traits", "backgrounds", "conditions"]
        .flatMap(rowsOf)
        .flatMap(({ text, ruling, gmNotes }) => [text, ruling, gmNotes])
        .filter((text) => text?.includes("`"))
        .map(plainText);
}"""
COMPLAINTS = """async (calls) => {
    const names = ["shared/complaints", "shared/host", "shared/problem"];
    const [{ complaints }, { call }, { asProblem }] =
        await Promise.all(names.map((name) => import(`./console/${name}.js`)));
    return Promise.all(calls.map((each) => call(...each).catch((error) => complaints(asProblem(error)))));
}"""


def test_quoted_ids_become_words(console):
    texts = "\n".join(console.page.evaluate(PROSE))
    assert "A suit with no entry in the catalogue fits anyone." in texts
    assert "the table “Weapon parts”" in texts
    assert "The three moons of “Light” mean" in texts  # the table, not the optional rule
    assert [mark for mark in ("`", "rules.", "sweepTo", "ANIMAL", "knownSkill") if mark in texts] == []

    console.visit("camp/hazards").pick("Hazard", "Fire")
    expect(console.panel("Hazards")).to_contain_text("Takes fire damage at the end of each turn.")


def test_a_complaint_says_whose_it_is_once_and_in_plain_words(console):
    fighters = [{"ref": "a", "name": "Ai", "level": 500}, {"ref": "b", "name": "Bo", "level": 500}]
    stacks = [{"catalogId": "gone:gun"}, {"catalogId": "gone:knife"}]
    too_high = "Level: must be a whole number from 1 to 99, not 500"
    assert console.page.evaluate(
        COMPLAINTS,
        [
            ["fightOptions", {"fight": {"characters": fighters}}],
            ["characterSheet", {"character": fighters[0]}],
            ["characterSheet", {"character": {"inventory": stacks}}],
            ["setCondition", {"character": {}, "kind": "dead", "rounds": 2}],
            ["setCondition", {"character": {}, "kind": "defending"}],
            ["characterSheet", {"character": {}, "packs": [{"hash": "0" * 64}]}],
        ],
    ) == [
        [f"Ai · {too_high}", f"Bo · {too_high}"],
        [too_high],
        ["Inventory: It needs the homebrew “gone”, which is not at this table."],
        ["It never wears off, so leave the rounds empty."],
        ["Type its amount."],
        ["It was played with homebrew that is no longer at this table."],
    ]


def test_a_sheet_keeps_its_name_and_a_team_has_no_stray_spaces(console):
    console.visit("sheet/chief/about").enter("Team", " Party ").enter("Name", " ")
    expect(console.page.get_by_role("alert")).to_contain_text("Give it a name.")
    assert [console.character("chief")[field] for field in ("name", "team")] == ["Chief", "Party"]


def test_homebrew_with_no_text_says_what_its_effects_do(console):
    effects = [
        {"target": "small-guns", "amount": 10},
        {"target": "sequence", "amount": 12, "mode": "AT_LEAST", "condition": "stunned"},
    ]
    pack = {"pack": "own", "perks": [{"perk": "steady", "name": "Steady", "effects": effects}]}
    file = {"name": "own.json", "mimeType": "application/json", "buffer": json.dumps(pack).encode()}
    console.visit("homebrew").page.locator("#pack-file").set_input_files(file)
    expect(console.panel("own")).to_be_visible()
    told = "Small Guns +10 · Sequence ≥ 12 (stunned)"
    expect(console.follow("Steady").panel("Steady")).to_contain_text(told)
    console.visit("sheet/ian/perks").press("Give a perk").enter("Search the perks", "steady")
    expect(console.panel("Perks")).to_contain_text(told)
    console.press("Give Steady").press("Give a perk")
    expect(console.panel("Perks")).to_contain_text(told)
