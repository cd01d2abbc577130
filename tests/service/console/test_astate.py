"""a|state at the table: its people, its vehicles and its rules are kept, and undone, like everything else."""

import re

from playwright.sync_api import expect

from tests.support.browser import serious_findings

JACK = {"ref": "jack", "name": "Jack", "resilience": 5, "skills": [{"name": "Pistol", "value": 60}]}
MARA = {"ref": "mara", "name": "Mara", "resilience": 6, "armor": [{"armorValue": 2}]}


def start(console, fragment, **table):
    return console.start(
        fragment, **{"astateCharacters": [JACK, MARA], "settings": {"ownDice": True}} | table
    )


def card(console, name):
    return console.page.locator(".astate-card").filter(has=console.page.get_by_text(name, exact=True))


def test_a_shot_wounds_and_the_victim_can_treat_herself(console):
    page = start(console, "astate").pick("Range", "Medium").enter("Seconds of aiming", "2").page
    console.enter("Damage", "11")
    expect(page.locator(".action-odds dd").first).to_have_text("60%")  # 60, -20 for range, +20 for aiming
    console.button("Roll the shot").click()
    console.answer(check=35, location=4)  # 11 less armour 2 is over RES 6, and not over twice it
    expect(card(console, "Mara")).to_contain_text("Abdomen: Moderate")
    expect(card(console, "Mara")).to_contain_text("2 shock points")
    assert serious_findings(page) == []

    console.follow("First aid").pick("Medic", "Mara")
    modifier = page.get_by_label("GM's modifier")
    modifier.press_sequentially("5-")
    console.press("Give first aid")
    expect(modifier).to_be_focused()  # and not rolled as if it were empty
    console.enter("GM's modifier", "0").button("Give first aid").click()
    console.answer(check=30)  # 50, less 20 for a moderate wound
    expect(card(console, "Mara")).to_contain_text("treated")

    # A shot that was lined up on someone who has left passes to nobody.
    console.follow("Wound").pick("Who", "Mara").press("Remove Mara")
    expect(console.button("Deal the wound")).to_be_disabled()


def test_a_vehicle_and_its_crew_are_saved_and_undone_with_the_table(console):
    start(console, "astate/astateVehicleDamage").press("Add a vehicle").enter("Name", "Steam truck")
    console.tick("Jack", console.dialog.get_by_role("group", name="Crew")).page.keyboard.press("Escape")
    expect(card(console, "Vehicle")).to_contain_text("Unsaved changes")
    console.reload().button("Edit Vehicle").click()
    assert serious_findings(console.page) == []
    console.enter("Manoeuvrability (MAN)", "11").press("Save changes")
    expect(console.dialog.get_by_role("alert")).to_contain_text("Manoeuvrability (MAN): ")
    console.enter("Manoeuvrability (MAN)", "4").press("Save changes")
    expect(card(console, "Steam truck")).to_contain_text("Crew: Jack")

    # More than twice RES 20 is heavy damage, which kills all the crew.
    console.enter("Damage", "41").pick("Where it lands", "Crew").press("Deal the damage")
    expect(card(console, "Jack")).to_contain_text("Dead")
    expect(card(console.press("Undo"), "Jack")).not_to_contain_text("Dead")
    console.pick("Where it lands", "Controls").press("Deal the damage").reload().follow("Drive")
    expect(card(console, "Steam truck")).to_contain_text("Out of control")
    expect(console.page.get_by_role("alert")).to_contain_text("Steam truck")
    assert console.press("Remove Jack").stored()["astateVehicles"][0]["crewRefs"] == []


def test_the_rules_hold_for_every_form_so_the_collapsed_get_up(console):
    wounded = JACK | {"shockPoints": 2, "wounds": [{"location": "CHEST", "severity": "LIGHT"}]}
    start(console, "astate/astatePassTime", astateCharacters=[wounded])
    console.button("Set your table's rules for shock").click()
    console.enter("Collapse at this much shock", "2").press("Save changes")
    expect(card(console, "Jack")).to_contain_text("Collapsed")
    console.follow("Recovery").pick("Care", "Hospital").enter("Days", "4")  # a point every two days
    expect(console.page.get_by_role("button", name=re.compile("collapses at 2 shock"))).to_be_visible()
    expect(card(console.press("Recover"), "Jack")).to_contain_text("0 shock points")
    expect(card(console, "Jack")).not_to_contain_text("Collapsed")


def test_every_form_can_be_played_as_it_opens(console):
    wounded = MARA | {"wounds": [{"location": "CHEST", "severity": "LIGHT"}]}
    truck = {"ref": "truck", "name": "Truck", "resilience": 20, "crewRefs": ["mara"]}
    table = {"astateCharacters": [JACK, wounded], "astateVehicles": [truck], "settings": {}}
    tabs = start(console, "astate", **table).page.get_by_role("navigation", name="What to do")
    routes = [link.get_attribute("href")[1:] for link in tabs.get_by_role("link").all()]
    assert len(routes) == 11
    for route in routes:
        start(console, route, **table).page.locator(".astate-form button.primary").click()
        (action,) = console.settle().stored()["log"]
        assert f"astate/{action['calls'][0]['operation']}" == route
