"""The result card and the log, reached through the developer's page."""

import re

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE
from wasteland_schema.registry import OPERATIONS

# Each example is answered and drawn with every fold open.
EVERY_CARD = """async (examples) => {
    const names = ["shared/result/card", "shared/dom", "shared/host"];
    const [{ explanation }, { render }, { host }] =
        await Promise.all(names.map((name) => import(`./console/${name}.js`)));
    const drawn = async ([operation, input]) => {
        const box = document.createElement("div");
        render(box, explanation(operation, input, await host.call(operation, input)));
        const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), lines = [];
        while (texts.nextNode()) lines.push(texts.currentNode.data);
        return [operation, lines];
    };
    return Object.fromEntries(await Promise.all(Object.entries(examples).map(drawn)));
}"""
UNNAMED_PURPOSES = """async () => {
    const { purposeName } = await import("./console/shared/result/names.js");
    const { rowsOf } = await import("./console/shared/reference.js");
    return rowsOf("purposes").filter(({ purpose }) => purposeName(purpose) === purposeName(""));
}"""
NOT_FOR_PLAYERS = re.compile(
    r"[A-Z]_[A-Z]|\b[a-z]+[A-Z]|`|undefined|null|NaN|\[object|Another roll|Other modifiers|Unnamed"
)

PLAY = """async ([operation, input]) => {
    const { play } = await import("./console/table/play.js");
    return play("test", (playing) => playing.run(operation, input));
}"""


def person(name, x=0, **fields):
    return {"ref": f"ref-{name.lower()}", "name": name, "position": {"x": x, "y": 0}, **fields}


def play(console, operation, dice=None, **fields):
    supplied = [
        {"purpose": purpose.replace("_", "-"), "faces": faces} for purpose, faces in (dice or {}).items()
    ]
    assert console.page.evaluate(PLAY, [operation, fields | ({"dice": supplied} if dice else {})])
    card = console.settle().page.locator(".result-card")
    expect(card).not_to_contain_text("ref-")
    return card


def lines_of(section):
    return [" ".join(line.split()) for line in section.locator("li, dd").all_inner_texts()]


def test_every_operation_and_roll_is_told_in_a_players_words(console):
    examples = {name: operation.example for name, operation in OPERATIONS.items()}
    cards = console.page.evaluate(EVERY_CARD, examples)
    assert all(cards[name] for name in OPERATIONS)
    assert [
        (name, line) for name, lines in cards.items() for line in lines if NOT_FOR_PLAYERS.search(line)
    ] == []
    assert console.page.evaluate(UNNAMED_PURPOSES) == []


def test_verdicts_each_victims_damage_and_what_changed(console):
    page = console.start("operations/rollDice").page
    katja = person(
        "Katja",
        skills=[{"skill": "THROWING", "value": 90}],
        weapon={"catalogId": "frag-grenade", "quantity": 3},
    )
    chief, bruiser = person("Chief", 6, armor={"catalogId": "leather-armor"}), person("Bruiser", 8)
    dice = {"hit": [71], "damage": [7], "blast_damage": [2, 4]}
    card = play(console, "throw", dice, attacker=katja, target=chief, bystanders=[bruiser])
    expect(card.locator(".result-verdict.good")).to_have_text("Hit")
    sums = card.locator(".result-sum")
    assert lines_of(sums.filter(has_text="Damage · Chief")) == [
        "d12 7",
        "Weapon bonus +22",
        "DT: Armour \N{MINUS SIGN}3",
        "Total 26",
    ]
    assert lines_of(sums.filter(has_text="Damage · Bruiser")) == ["2d6 (2 + 4) 6", "Total 6"]
    changes = ["Action points 7 → 3", "Frag Grenade 3 → 2", "Hit points 35 → 9", "Hit points 35 → 29"]
    assert lines_of(card.locator(".result-changes")) == changes

    medic = person("Medic", skills=[{"skill": "FIRST_AID", "value": 70}])
    card = play(console, "heal", healer=medic, patient=person("Ian", 1, hitPoints=5), inCombat=True)
    expect(card.locator(".result-verdict:not(.bad, .good)")).to_have_text("Under way")

    sapper = person("Sapper", skills=[{"skill": "TRAPS", "value": 150}])
    card = play(console, "disarmTrap", {"trap_check": [90]}, character=sapper, trap={"catalogId": "claymore"})
    expect(card.locator(".result-verdict.good")).to_have_text("Disarmed")

    page.set_viewport_size(PHONE)
    mara = {"ref": "ref-mara", "name": "Mara", "resilience": 6}
    card = play(
        console, "astateWound", character=mara, location="UPPER_RIGHT_LEG", severity="SERIOUS", damage=9
    )
    change = card.locator(".result-changes dd", has_text="Upper right leg")
    expect(change).to_contain_text("unhurt → Serious")
    assert (
        change.locator("span").first.evaluate("label => label.offsetHeight") < 25
    )  # one line, with no word broken
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_typed_dice_are_marked_and_a_d10s_zero_is_ten(console):
    console.visit("operations/rollDice").tick("Type in our own dice").enter("Expression", "2d10!kh2 > 19")
    console.button("Roll dice").click()
    console.answer(roll=[0, 2])  # two tens, each of which brings a two
    expect(console.page.locator(".die")).to_have_text(["10 (exploded)"] * 2 + ["2 (dropped)"] * 2)
    expect(console.page.locator(".result-verdict")).to_have_text("Success")


def test_a_turn_opens_its_attack_and_the_log_follows_the_language(console):
    page = console.start("operations/rollDice").page
    fight = {
        "characters": [person("Ian"), person("Raider", 3)],
        "order": [{"ref": f"ref-{name}", "initiative": 20, "sequence": 10} for name in ("ian", "raider")],
        "turn": "ref-ian",
    }
    steps = [
        {"move": {"character": "ref-ian", "to": {"x": 2, "y": 0}}},
        {
            "attack": {
                "attacker": "ref-ian",
                "target": "ref-raider",
                "dice": [{"purpose": "hit", "faces": [20]}],
            }
        },
        {"standUp": {"character": "ref-raider"}},
        {"endTurn": {"character": "ref-ian"}},
    ]
    card = play(console, "act", fight=fight, steps=steps, skipRefused=True)
    expect(card.locator(".summary")).to_have_text("Ian misses Raider with a punch.")
    expect(card.locator(".result-line")).to_contain_text(
        ["Ian moves 2 m", "Skipped", "end of the turn", "Raider's turn"]
    )
    expect(card.locator(".result-routine")).to_have_count(2)
    card.get_by_text("Ian moves 2 m").click()
    expect(card.locator(".result-line").first).to_contain_text("What happened")
    assert serious_findings(page) == []

    card = play(console, "autoPlay", fight=fight, turns=1)
    expect(card.locator(".result-chief")).to_contain_text("Why: ")
    first = page.locator(".log .entry").last
    expect(first).to_have_text("Ian misses Raider with a punch. It is Raider's turn, with 7 AP.")
    page.get_by_label("Language").select_option("zh")
    expect(first).to_have_text(re.compile("^Ian[^a-z]+Raider[^a-z]+Raider"))
