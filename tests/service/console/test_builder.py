"""Making a character, step by step."""

import json

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE

PACK = {
    "pack": "home",
    "format": 1,
    "perks": [
        {"perk": "steady", "name": "Steady Hands", "effects": [{"target": "small-guns", "amount": 10}]}
    ],
}


def left(console):
    strip = console.page.get_by_role("group", name="Left to spend")
    return dict(zip(*(strip.locator(part).all_text_contents() for part in ("dt", "dd")), strict=True))


def offer(console, name):
    return console.page.locator(".builder-offer", has=console.page.get_by_label(name, exact=True))


def problems(console):
    return console.page.locator(".builder-problems li > span").all_text_contents()


def test_a_character_is_built_on_a_phone_and_seated_once(console, server_away):
    page = console.page
    page.set_viewport_size(PHONE)
    console.start("build", characters=[], party="Rangers").enter("Name", " Mara ")
    expect(offer(console, "Animal")).to_contain_text("No animal can be made as a character")
    assert left(console) == {
        "Attributes": "5", "Traits": "0", "Skills": "8", "Tags": "3", "Perks": "1", "Money": "2000",
    }  # fmt: skip

    console.press("Next: Attributes").button("Raise Agility").dblclick()
    console.settle().press("Raise Charisma").press("Lower Intelligence")
    assert (left(console)["Attributes"], left(console)["Money"]) == ("3", "2300")

    console.press("Next: Backgrounds").enter("Search the backgrounds", "vault dw").tick("Vault Dweller")
    assert problems(console) == ["Vault Dweller needs Intelligence 5, has 4"]
    console.press("Go to “Attributes”").button("Raise Intelligence").click(click_count=3)
    assert problems(console.settle()) == []

    console.press("Traits").enter("Search the traits", "weakness")
    expect(offer(console, "Poison Weakness")).to_contain_text("conflicts with Vault Dweller")
    expect(page.get_by_label("Poison Weakness")).to_be_disabled()
    console.enter("Search the traits", "low stats").tick("Low Stats").tick("\N{MINUS SIGN}2").tick(
        "Perception"
    )
    assert problems(console) == ["Low Stats needs 2 picks, and has 1"]
    assert left(console.tick("Intelligence"))["Traits"] == "2"

    # A background's question is asked where its answers are, and an answer goes with its skill.
    console.press("Next: Skills").tick("Tag Small Guns").tick("Tag Doctor").tick("Science")
    asked = page.get_by_role("group", name="Vault Dweller: pick")
    console.tick("Doctor", asked).tick("Science", asked)
    console.tick("Science", page.locator(".builder-offers"))
    assert problems(console) == ["2 skills are tagged, not 3"]
    console.reload().press("A last look")
    expect(console.button("Finish the character")).to_be_disabled()
    console.press("Go to “Skills”").tick("Tag Unarmed")

    console.press("Next: First perk").enter("Search the perks", "favourite weapon").tick("Favorite Weapon")
    assert problems(console) == ["Favorite Weapon needs a choice"]
    console.pick("Favorite Weapon is for", "Colt 10mm Pistol")
    page.get_by_text("Unarmed has 1 advance to spend").click()
    console.press("Take Melee damage with Unarmed")

    console.press("Next: Gear").enter("Search the catalogue", "10mm").press("Buy Colt 10mm Pistol")
    console.press("Buy a pack of 10mm for 200").press("Raise 10mm")
    console.pick("Where Colt 10mm Pistol goes", "Spare weapon")
    page.mouse.wheel(0, 2000)
    expect(page.get_by_role("group", name="Left to spend")).to_be_in_viewport()
    assert left(console)["Money"] == "1700"
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert serious_findings(page) == []

    console.press("Next: A last look")
    with server_away():
        console.press("Finish the character")
    console.button("Try again").dblclick()
    (mara,) = console.settle().stored()["characters"]
    assert page.url.endswith(f"#sheet/{mara['ref']}")
    assert (mara["name"], mara["team"], mara["money"]) == ("Mara", "Rangers", 1700)
    assert list(mara["attributes"].values()) == [5, 4, 5, 6, 6, 7, 5]
    assert mara["backgrounds"] == [{"background": "vault-dweller", "choices": ["DOCTOR"]}]
    assert mara["perks"] == [{"perk": "favorite-weapon", "rank": 1, "choice": "colt-10mm-pistol"}]
    assert [each["kind"] for each in mara["advances"]] == ["MELEE_DAMAGE"]
    assert mara["backpackWeapon"] == {"catalogId": "colt-10mm-pistol", "loaded": 8}
    assert [(each["catalogId"], each["quantity"]) for each in mara["inventory"]] == [("10mm", 12)]
    expect(console.visit("build").page.get_by_label("Name", exact=True)).to_have_value("")


def test_a_ready_made_character_with_homebrew_that_is_then_removed(console, server):
    page = console.page
    pack = server.http.post("/v1/packs/import?file=home.json", content=json.dumps(PACK)).json()
    ian = {"ref": "ian", "name": "Ian", "team": "Party", "position": {"x": 20, "y": 20}}
    console.start("build", characters=[ian]).enter("Name", "Somebody")
    page.get_by_text("Or start from a ready-made character").click()
    console.press("Start from Wren").press("Keep them")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Somebody")
    console.press("Start from Wren").press("Discard them")
    expect(page.locator(".builder-summary")).to_contain_text("M1 Garand")

    use_packs = "packs => import('./console/table/store.js').then(({change}) => change('', () => ({packs})))"
    page.evaluate(use_packs, [pack])
    console.settle().press("First perk").press("Remove Bonus Move").tick("Steady Hands")
    expect(offer(console, "Steady Hands")).to_contain_text("Homebrew")
    page.evaluate(use_packs, [])
    console.settle().press("Leave those choices out")
    assert left(console)["Perks"] == "1"

    console.press("A last look").button("Finish the character").dblclick()
    _, wren = console.settle().stored()["characters"]
    assert (wren["name"], wren["perks"], wren["position"]) == ("Wren", [], {"x": 22, "y": 20})


def test_the_ready_made_party_comes_loaded_from_its_own_rounds(console):
    wren = console.start("prepare", characters=[]).press("Use the ready-made party").character("Wren")
    assert (wren["weapon"]["loaded"], wren["inventory"][0]) == (8, {"catalogId": "7-62mm", "quantity": 22})
