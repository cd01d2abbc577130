"""The Characters view: who is at the table, the sheet, the level-up, and the sheet on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE, Console
from wasteland_schema import call

# Every attribute is 5, which gives 35 hit points, 5 more and 15 skill points a level, and 20 in each skill.
PLAIN = {"ref": "vic", "name": "Vic", "team": "Party"}
PACKED = {"10mm": 120, "10mm-jhp": 48, "7-62mm": 30, "stimpak": 6, "super-stimpak": 2, "frag-grenade": 4}
KIT = [
    "buffout",
    "rad-x",
    "medical-kit",
    "lockpicks",
    "flares",
    "lighter",
    "flashlight",
    "gas-mask",
    "claymore",
]
VETERAN = {
    "ref": "cassidy",
    "name": "Cassidy",
    "team": "Party",
    "level": 10,
    "stats": {"maxHitPoints": 88},
    "skills": [{"skill": "SMALL_GUNS", "value": 140, "tagged": True}, {"skill": "UNARMED", "value": 90}],
    "perks": [
        {"perk": "toughness", "rank": 2},
        {"perk": "favorite-weapon", "choice": "10mm-smg"},
        {"perk": "dodger"},
    ],
    "traits": [{"trait": "fast-shot", "cost": 2}, {"trait": "bad-criticals"}, {"trait": "chem-reliant"}],
    "backgrounds": [{"background": "wasteland-hunter"}],
    "weapon": {"catalogId": "10mm-smg", "loaded": 30, "modifications": [{"modification": "silencer"}]},
    "offhandWeapon": {"catalogId": "knife"},
    "backpackWeapon": {"catalogId": "combat-shotgun", "loaded": 12},
    "armor": {"catalogId": "leather-armor"},
    "inventory": [
        *[{"catalogId": key, "quantity": count} for key, count in (PACKED | dict.fromkeys(KIT, 1)).items()],
        *[{"name": f"Keepsake {count}", "exactWeight": 0.5} for count in range(10)],
    ],
    "conditions": [{"kind": "crippled-left-leg"}, {"kind": "burning", "rounds": 2}],
    "poison": {"points": 4},
    "radiation": {"points": 7},
    "chems": [{"chem": "buffout", "rounds": 300}],
    "addictions": [{"chem": "buffout"}],
    "notes": "Owes the water merchants 300 caps.\n" * 4,
}
TABS = ("Stats", "Skills", "Gear", "Perks", "Health", "About")


def box(console, label):
    return console.page.get_by_label(label, exact=True)


def names(console):
    return [each["name"] for each in console.stored()["characters"]]


def test_a_table_is_filled_and_thinned(console):
    page = console.start("sheet", characters=[]).page
    expect(page.get_by_role("link", name="Build a character")).to_have_attribute("href", "#build")
    console.press("Add the whole party")
    assert {each["team"] for each in console.stored()["characters"]} == {"Party"}
    assert console.character("Wren")["weapon"] == {"catalogId": "m1-garand", "loaded": 8}

    console.press("Duplicate")
    expect(page.get_by_role("heading", name="Wren 2")).to_be_visible()
    assert "position" not in console.tick("On the map").character("Wren 2")
    console.button("Remove").dblclick()
    expect(page.get_by_text("Wren 2 has left the table.")).to_be_visible()
    assert names(console.settle()) == ["Wren", "Boulder", "Imani", "Rusty", "Silas"]
    assert names(console.press("Bring back"))[-1] == "Wren 2"

    console.follow("Add a character").press("Add a blank sheet").enter("Team", "Khans")
    teams = page.get_by_role("navigation", name="Characters").get_by_role("heading")
    expect(teams).to_have_text(["Party", "Khans"])
    assert console.pick("The players' team", "Khans").stored()["party"] == "Khans"
    expect(teams).to_have_text(["Khans", "Party"])


def test_edits_outlast_a_refusal_an_absent_server_a_reload_and_another_tab(
    console, server_away, window, server
):
    page = console.start("sheet/vic/about", characters=[PLAIN]).page
    box(console, "Level").select_text()
    page.keyboard.type("500\n")
    console.settle().page.keyboard.type("0")
    expect(page.get_by_role("alert")).to_contain_text("not 500 ")
    console.enter("Fame", "3")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 99")
    expect(box(console, "Level")).to_have_value("5000")
    console.press("Put it back").enter("Hit points", "many")
    expect(page.get_by_role("alert")).to_contain_text("“many” is not a number")
    assert console.enter("Hit points", "35 \u2212 \uff17").character("vic") == PLAIN | {
        "fame": 3,
        "hitPoints": 28,
    }

    with server_away():
        console.enter("Name", "Victor").enter("Experience", "1,200").enter("Karma", "-2").pick(
            "Race", "Ghoul"
        )
        console.press("Try again")
        expect(page.locator(".sheet-unsent")).to_contain_text("Name, Experience, Karma and Race")
    box(console, "Notes").and_(page.locator("textarea")).press_sequentially("Half a sent")
    other = Console(window.new_page(), f"{server.url}#sheet/vic/gear").settle()
    other.page.get_by_role("searchbox").fill("stimpak")
    other.press("Add Stimpak")
    expect(box(console.reload(), "Name")).to_have_value("Victor")
    assert console.character("vic")["name"] == "Vic"
    console.press("Try again")
    expect(page.locator(".sheet-unsent")).to_have_count(0)

    box(console, "Fame").fill("4")
    other.enter("Money", "75")
    box(console, "Fame").press("Enter")
    expect(page.locator(".sheet-draft")).to_have_count(0)
    assert console.settle().character("vic") == PLAIN | {
        "name": "Victor",
        "experience": 1200,
        "karma": -2,
        "race": "GHOUL",
        "notes": "Half a sent",
        "inventory": [{"catalogId": "stimpak", "quantity": 1}],
        "money": 75,
        "fame": 4,
        "hitPoints": 28,
    }


def test_gear_comes_from_the_catalogue_and_is_equipped_by_the_rules(console):
    page = console.start("sheet/vic/gear", characters=[PLAIN]).page

    def find(text):
        page.get_by_role("searchbox").fill(text)
        return console

    vic = find("hunting rifle").press("Wield a new Colt Hunting Rifle").character("vic")
    assert (vic["weapon"], vic.get("inventory")) == ({"catalogId": "colt-hunting-rifle", "loaded": 10}, None)
    console.enter("Shots in Colt Hunting Rifle", "500")
    expect(console.panel("In hand and worn")).to_contain_text("holds 10, and is loaded with 500")
    find("minigun").page.get_by_role("button", name="Wield a new").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Strength")

    find(".223").page.get_by_role("button", name=re.compile(r"^Add \.223( FMJ)?$")).click()
    console.settle().enter("Shots in Colt Hunting Rifle", "4").enter("Action points", "0")
    vic = console.press("Reload Colt Hunting Rifle").character("vic")
    assert (vic["weapon"]["loaded"], vic["inventory"][0]["quantity"], vic["actionPoints"]) == (10, 4, 0)

    find("leather armour").press("Add Leather Armor").press("More about Leather Armor")
    console.pick("Condition of Leather Armor", "Bad").press("Wear Leather Armor")
    assert console.character("vic")["armor"] == {"catalogId": "leather-armor", "condition": "BAD"}
    find("frag grenade").press("Add Frag Grenade").press("Add Frag Grenade").press("Wield Frag Grenade")
    assert console.character("vic")["weapon"] == {"catalogId": "frag-grenade", "quantity": 2}
    console.press("More about Frag Grenade").press("Pack away Frag Grenade")
    expect(box(console, "Number of Frag Grenade")).to_have_value("2")

    console.press("Something of your own").enter("What it is called", "Anvil").press("Add it")
    console.enter("Weight in lb of Anvil", "300")
    expect(console.panel("Load and money")).to_contain_text("Overloaded")
    console.button("Remove Anvil").dblclick()
    expect(console.settle().panel("Inventory").get_by_role("listitem")).to_have_count(3)


def test_in_a_fight_gear_costs_action_points_and_a_leaver_loses_the_turn(console):
    vic = PLAIN | {"position": {"x": 1, "y": 1}, "backpackWeapon": {"catalogId": "knife"}, "actionPoints": 7}
    gecko = {"ref": "gecko", "name": "Gecko", "creature": "gecko", "position": {"x": 5, "y": 5}}
    order = [{"ref": "vic", "initiative": 20}, {"ref": "gecko", "initiative": 10}]
    console.start("sheet/vic/gear", characters=[vic, gecko], order=order, turn="vic", round=1)
    assert console.press("Wield Knife").character("vic")["actionPoints"] == 7 - 2
    table = console.press("Remove").stored()
    assert (table["turn"], [each["ref"] for each in table["order"]]) == ("gecko", ["gecko"])
    assert console.visit("sheet/gecko").tick("On the map").stored()["order"] == []


def test_perks_traits_and_afflictions_given_by_hand_do_what_they_do(console):
    page = console.start("sheet/vic/perks", characters=[PLAIN]).press("Give a perk").page
    page.get_by_role("searchbox").fill("gain strength")
    console.press("Give Gain Strength").press("Add a rank of Gain Strength")
    assert console.character("vic")["attributes"]["strength"] == 7
    console.press("Remove a rank of Gain Strength").press("Remove Gain Strength")
    page.get_by_role("searchbox").fill("tag!")
    expect(console.button("Give Tag!")).to_be_disabled()
    console.pick("Choice for Tag!", "Sneak").press("Give Tag!")
    console.pick("A trait to add", "High Stats").pick("Choice 1", "Luck").press("Add High Stats")
    vic = console.character("vic")
    assert (vic["attributes"]["strength"], vic["attributes"]["luck"]) == (5, 6)
    assert vic["skills"] == [{"skill": "SNEAK", "value": 40, "tagged": True}]
    page.get_by_text("outside the rules").click()
    expect(page.locator(".sheet-findings")).to_contain_text("Tag! needs level")

    console.press("Skills").press("Edit the skills").enter("Doctor", "65").press("Forget Sneak")
    assert console.character("vic")["skills"] == [{"skill": "DOCTOR", "value": 65}]

    console.press("Health").pick("A condition to add", "A turncoat").press("Add the condition")
    expect(page.get_by_role("alert")).to_contain_text("Choose who caused it.")
    console.pick("A condition to add", "Burning").enter("Number of d6", "2").press("Add the condition")
    expect(console.panel("Conditions and injuries")).to_contain_text("Takes 2d6")
    console.enter("Points of poison", "4").pick("Add an addiction…", "Buffout").press("Add Buffout")
    expect(page.locator(".sheet-heading .tag")).to_have_text(["Burning", "Poison 4", "Addicted to Buffout"])
    console.press("Lift: Burning").press("Cure the addiction to Buffout").enter("Points of poison", "0")
    expect(page.locator(".sheet-heading .tag")).to_have_count(0)
    console.pick("A dose of", "Radiation").enter("Points in the dose", "3").press("Roll to resist")
    assert console.stored()["log"][-1]["calls"][0]["input"]["points"] == 3


def test_experience_typed_on_the_sheet_is_applied_and_the_pinned_maximum_released(console):
    page = console.start("level-up/vic", characters=[PLAIN]).page
    expect(console.button("Apply")).to_be_disabled()
    console.visit("sheet/vic/about").enter("Experience", "1000").follow("Level up").press("Apply")
    vic = console.character("vic")
    assert (vic["level"], vic["unspentSkillPoints"], vic["stats"]) == (2, 15, {"maxHitPoints": 40})

    # 20 + Strength + 2 x Endurance, and 3 + half of Endurance for the second level.
    console.follow("Back to the sheet").enter("Endurance", "8")
    expect(console.panel("Attributes")).to_contain_text(re.compile("pinned at 40.*would be 48"))
    console.press("Release maximum hit points")
    expect(page.locator(".sheet-pools")).to_contain_text("/ 48")
    console.press("Max hit points 48: show the working")
    expect(console.dialog.locator(".total")).to_contain_text("48")


def test_a_level_up_keeps_its_picks_and_spends_what_its_perks_bring(console):
    page = console.start("level-up/vic", characters=[PLAIN | {"level": 12}]).page
    left = page.locator(".levelling-bar dd")
    page.get_by_role("searchbox").fill("expert favourite")
    expect(console.panel("Choose perks").get_by_role("listitem").first).to_contain_text(
        "Needs Favorite Weapon"
    )
    page.get_by_role("searchbox").fill("")
    console.button("Take Here and Now").dblclick()
    expect(left).to_have_text(["12 → 13", "15", "4"])
    console.settle().pick("Choice for Tag!", "Sneak").press("Take Tag!")
    console.button("Raise Sneak").click(click_count=3)
    expect(left).to_have_text(["12 → 13", "12", "3"])
    console.settle().press("Lower Sneak").press("Take back Here and Now")
    expect(page.get_by_role("alert")).to_contain_text("Needs 2 skill points")

    vic = console.reload().press("Apply").character("vic")
    # 20, and 20 for the tag, and 2 for each of two points.
    assert vic["skills"] == [{"skill": "SNEAK", "value": 44, "tagged": True}]
    assert (vic["level"], vic["unspentSkillPoints"], len(vic["perks"])) == (13, 13, 2)
    assert console.press("Undo").character("vic") == PLAIN | {"level": 12}

    console.press("To the next level").press("Raise Doctor").start("level-up/vic", characters=[PLAIN])
    expect(left).to_have_text(["1", "0", "1"])


def test_a_level_up_mutates_spends_advances_and_takes_a_pet_along(console):
    skills = [{"skill": "UNARMED", "value": 40}, {"skill": "ANIMAL_TRAINING", "value": 70}]
    vic = PLAIN | {"level": 9, "skills": skills, "traits": [{"trait": "bad-criticals"}], "pet": "dog"}
    dog = {"ref": "dog", "name": "Dogmeat", "race": "DOG", "conditions": [{"kind": "tamed"}]}
    page = console.start("level-up/vic", characters=[vic, dog]).press("To the next level").page
    console.panel("Spend advances").get_by_role("button").first.click()
    console.settle().page.get_by_text("Its 1 trait afterwards").click()
    console.press("Remove Bad Criticals").press("Take Mutate!").press("Apply")
    vic = console.character("vic")
    assert (vic["traits"], len(vic["advances"]), console.character("dog")["level"]) == ([], 1, 2)
    expect(page.get_by_role("region", name="Result")).to_contain_text("reaches level 10")


HOSTED = """async ([character, sheet]) => {
    const names = ["sheet/sheet", "dom", "host"];
    const [{ characterSheet }, { h, render }, { host, useHost }] =
        await Promise.all(names.map((name) => import(`./console/shared/${name}.js`)));
    const [own, root] = [{ ...host }, document.createElement("div").attachShadow({ mode: "open" })];
    const seen = { calls: 0, boxes: 0, text: "", buttons: new Set(), dragged: new Set() };
    useHost({ call: async () => (seen.calls += 1), reference: () => undefined });
    for (const tab of ["stats", "skills", "gear", "perks", "health", "about"]) {
        const buttons = ({ kind }) => h("button.own", null, kind);
        const onDrag = ({ kind }) => seen.dragged.add(kind);
        render(root, characterSheet({ character, sheet, readOnly: true, tab, buttons, onDrag }));
        for (const each of root.querySelectorAll("[draggable]")) each.dispatchEvent(new Event("dragstart"));
        for (const each of root.querySelectorAll(".own")) seen.buttons.add(each.textContent);
        seen.boxes += root.querySelectorAll("input, select, textarea").length;
        seen.text += root.textContent;
    }
    useHost(own);
    return { ...seen, buttons: [...seen.buttons].sort(), dragged: [...seen.dragged].sort() };
}"""


def test_another_host_draws_a_stored_sheet_with_no_server_and_adds_its_own_buttons(console):
    seen = console.page.evaluate(HOSTED, [VETERAN, call("characterSheet", {"character": VETERAN})])
    assert (seen["calls"], seen["boxes"]) == (0, 0)
    assert seen["buttons"] == seen["dragged"] == ["attack", "attribute", "item", "skill", "weapon"]
    for text in ("Combat Shotgun", "Stimpak", "Toughness", "Addicted to Buffout", "water merchants"):
        assert text in seen["text"]
    assert "undefined" not in seen["text"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_laden_veteran_prints_on_one_page(console, paper):
    page = console.start("sheet/cassidy", characters=[VETERAN]).page
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    console.visit("sheet/cassidy/about")
    expect(page.locator(".printed")).to_contain_text(
        re.compile("Burst.*Keepsake 9.*Toughness.*water merchants")
    )
    expect(page.locator(".sheet")).to_be_hidden()


def test_every_tab_fits_a_phone_and_has_no_serious_finding(console):
    page = console.page
    page.set_viewport_size(PHONE)
    console.start("sheet/cassidy", characters=[VETERAN, PLAIN])
    unfolded = {"Skills": "Edit the skills", "Gear": "More about 10mm SMG", "Perks": "Give a perk"}
    for view in (*TABS, "sheet/+", "level-up/cassidy"):
        console.press(view) if view in TABS else console.visit(view)
        if view in unfolded:
            console.press(unfolded[view])
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], view
        assert not re.search(r"[A-Z]+_[A-Z]+|`|\b[a-z]+[A-Z]", page.locator("main").inner_text()), view
        if view in ("Stats", "Gear", "level-up/cassidy"):
            assert serious_findings(page) == [], view


def test_the_examples_sheets_are_within_the_rules(console):
    for character in console.stored()["characters"]:
        assert call("checkCharacter", {"character": character})["problems"] == [], character["name"]
