"""Between fights: spoils, the road, healing, checks, the shop and the workbench."""

import re

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE


def skills(**values):
    return [{"skill": skill.upper(), "value": value} for skill, value in values.items()]


def member(name, **fields):
    return {"ref": f"ref-{name.lower()}", "name": name, "team": "Party", "inventory": []} | fields


def raider(name, **fields):
    return member(name, team="Raiders", **fields)


def stack(catalog_id, quantity=1):
    return {"catalogId": catalog_id, "quantity": quantity}


def carried(character):
    counts = {}
    for item in character["inventory"]:
        key = item.get("catalogId") or (item.get("weapon") or item["armor"])["catalogId"]
        counts[key] = counts.get(key, 0) + item["quantity"]
    return counts


def camp(console, screen, *characters, own_dice=False, **table):
    settings = {"ownDice": own_dice}
    return console.start(
        f"camp/{screen}", characters=list(characters), party="Party", settings=settings, **table
    )


def choose(console, name):
    console.page.get_by_role("radio", name=re.compile(f"^{name}")).check()
    return console.settle()


def roll(console, label, **faces):
    console.button(label).click()
    return console.answer(**faces)


def chips(console, legend):
    group = console.page.get_by_role("group", name=legend, exact=True)
    return {
        chip.inner_text(): chip.get_by_role("checkbox").is_checked() for chip in group.locator("label").all()
    }


def figure(console, name):
    return console.page.locator(".figures div", has=console.page.get_by_text(name, exact=True)).locator("dd")


def last_input(console):
    return console.stored()["log"][-1]["calls"][0]["input"]


def test_the_spoils_of_a_fight_all_go_to_someone_once(console):
    at = [{"position": {"x": x, "y": 0}} for x in range(5)]
    camp(
        console,
        "spoils",
        member("Ian", experience=800, **at[0]),
        member("Katja", **at[1]),
        member("Vic", hitPoints=-50, weapon={"catalogId": "spear"}, **at[2]),
        raider(
            "Chief",
            level=3,
            hitPoints=-50,
            money=55,
            weapon={"catalogId": "knife"},
            inventory=[stack("stimpak", 3)],
            **at[3],
        ),
        raider("Lookout", conditions=[{"kind": "fleeing"}], **at[4]),
        raider("Trader"),
        own_dice=True,
    )
    console.page.evaluate("""async () => {
        const { play } = await import("./console/table/play.js");
        const { fightOf } = await import("./console/table/fight.js");
        await play("test", (playing) => playing.run("endFight", { fight: fightOf(playing.table) }));
    }""")
    outcome = console.reload().panel("The last fight")
    expect(outcome.get_by_role("listitem")).to_have_text([re.compile(r"Ian.*\+300 XP"), "Katja+300 XP"])
    expect(outcome.get_by_role("link", name="Level up")).to_have_attribute("href", "#level-up/ref-ian")
    assert chips(console, "Bodies") == {"Vic": False, "Chief": True}
    assert not chips(console, "Who leaves the table")["Chief · not looted"]

    console.pick("Who takes it", "Katja")
    roll(console, "Loot 1 body", loot=70)
    assert carried(console.character("Katja")) == {"knife": 1, "stimpak": 3}
    assert (console.character("Katja")["money"], console.character("Chief")["money"]) == (55, 0)
    assert chips(console, "Bodies") == {"Vic": False}

    console.tick("Stimpak × 3").enter("How many: Stimpak", "2").enter("Money, of 55", "20")
    expect(console.panel("Hand things round")).to_contain_text("Katja's money55 → 35")
    assert serious_findings(console.page) == []
    console.button("Give to Ian").dblclick()
    console.settle()
    assert (carried(console.character("Ian")), console.character("Ian")["money"]) == ({"stimpak": 2}, 20)

    console.press("Remove 2 characters")
    assert [each["name"] for each in console.stored()["characters"]] == ["Ian", "Katja", "Vic", "Trader"]

    choose(console, "A cache").enter("Search the catalogue", "jet").press("Add Jet").enter("Money", "7")
    console.press("Take it all")
    assert (carried(console.character("Katja"))["jet"], console.character("Katja")["money"]) == (1, 42)
    expect(console.button("Take it all")).to_be_disabled()
    assert "ref-" not in console.page.locator("main").inner_text()


def test_only_the_living_party_is_rewarded_and_only_once(console, server_away):
    others = [member("Vic", hitPoints=-50), raider("Chief", hitPoints=-50), raider("Lookout")]
    camp(console, "experience", member("Ian"), member("Katja"), member("Sulik"), *others)
    assert chips(console, "Who") == {"Ian": True, "Katja": True, "Sulik": True}
    console.tick("Sulik").enter("XP to share", "2000")
    with server_away():
        console.button("Award experience").dblclick()
        console.settle()
    # It would award what was clicked, so it is offered only while that is what the form shows.
    again = console.page.locator(".refusal", has_text="Dismiss").get_by_role("button", name="Try again")
    console.tick("Sulik")
    expect(again).to_have_count(0)
    console.tick("Sulik").press("Try again")
    earned = [each.get("experience", 0) for each in console.stored()["characters"]]
    assert earned == [1000, 1000, 0, 0, 0, 0]
    expect(console.button("Award experience")).to_be_disabled()
    expect(console.panel("The party").get_by_role("link", name="Level up")).to_have_count(2)

    choose(console, "Karma").enter("Fame gained or lost", "3").press("Change their reputation")
    assert [console.character(name).get("fame") for name in ("Ian", "Katja", "Sulik")] == [3, 3, None]


def test_a_book_that_one_writes_is_there_for_another_to_read(console):
    katja = member("Katja", traits=[{"trait": "educator"}], skills=skills(sneak=40, science=120))
    camp(console, "experience", member("Ian", skills=skills(science=20)), katja)
    choose(console, "Write a book")
    expect(figure(console, "Skill points")).to_have_text("6")  # 5% of her best skill
    console.page.get_by_role("checkbox", name="pass for the party").check()
    console.settle().press("Write the book")
    assert [made["operation"] for made in console.stored()["log"][-1]["calls"]] == ["writeBook", "batch"]
    choose(console, "Read a book").press("Read the book")
    assert console.character("Ian")["skills"][0]["value"] == 26


def test_time_passes_as_shown_and_a_journey_stops_for_an_encounter(console):
    old_foe = raider("Chief", hitPoints=1, position={"x": 4, "y": 0})
    camp(console, "rest", member("Ian", hitPoints=3), member("Katja"), old_foe, own_dice=True)
    console.enter("How long", "75").pick("Counted in", "Minutes").enter("How long", "")
    expect(console.button("Rest for 0 minutes")).to_be_disabled()
    console.enter("How long", "8").pick("Counted in", "Hours").press("Rest for 8 hours")
    assert {"rounds", "minutes", "hours", "days"} & last_input(console).keys() == {"hours"}
    assert [each["hitPoints"] for each in console.stored()["characters"]] == [8, 35, 1]
    choose(console, "Pass time").press("Let 1 hour pass")
    assert console.character("Ian")["hitPoints"] == 8
    roll(choose(console, "Forage"), "Forage for a day", forage=100, forage_food=2)
    expect(console.panel("Result")).to_contain_text("one person for 4 days")

    # 3d8 hours at 5 km each: 24 lie beyond a day's 60 km, and 9 do not.
    rats = {
        "encounter": 1,
        "encounter_check": 10,
        "encounter_distance": 6,
        "creature_pick": 1,
        "number_appearing": 1,
    }
    roll(console.follow("Travel"), "Travel 60 km", encounter_time=8, **rats)
    assert [made["operation"] for made in console.stored()["log"][-1]["calls"]] == ["travel"]
    assert console.character("Ian")["hitPoints"] == 23
    expect(console.button("Put them on the map")).to_have_count(0)
    roll(console, "Travel 60 km", encounter_time=3, **rats)
    assert last_input(console)["kilometers"] == 45
    expect(console.button("Travel 15 km")).to_be_visible()

    console.press("Put them on the map").press("Undo").press("Put them on the map")
    expect(console.button("Put them on the map")).to_have_count(0)
    ian, _, chief, *met = console.stored()["characters"]
    assert "position" not in chief
    assert met[0]["position"]["x"] - ian["position"]["x"] == 6
    expect(console.panel("Encounter")).to_contain_text(f"{len(met)} × ")


def test_healing_works_on_oneself_and_an_antidote_gives_no_dose(console):
    kit = [stack("stimpak"), stack("jet"), stack("medical-kit")]
    ian = member("Ian", hitPoints=5, skills=skills(first_aid=60), inventory=kit, actionPoints=0)
    camp(console, "heal", member("Katja"), ian, own_dice=True)
    expect(figure(console, "Chance")).to_have_text("60%")
    console.pick("Kit", "Medical Kit, 5 uses left")
    expect(figure(console, "Chance")).to_have_text("80%")
    roll(console, "Treat Ian", heal_check=21, healing=4)
    assert "inCombat" not in last_input(console)
    assert console.character("Ian")["hitPoints"] == 13

    roll(choose(console, "Chems"), "Take Stimpak", healing=2, chem_healing=2)
    assert console.character("Ian")["hitPoints"] == 25
    expect(console.button("Pick a chem")).to_be_disabled()

    console.follow("Hazards").tick("Katja").pick("Hazard", "Poison").enter("Points", "8")
    roll(console, "Deal it to Ian", poison_check=10)
    console.pick("Hazard", "Acid").press("Deal it to Ian")
    console.follow("Rest").follow("See to them first")
    choose(console, "Afflictions").press("Weak antidote")
    assert "dose" not in last_input(console)
    console.press("Water")
    ian = console.character("Ian")
    assert (ian["poison"]["points"], ian["hitPoints"], ian["conditions"]) == (2, 25, [])

    console.follow("Hazards").pick("Hazard", "A condition").pick("A condition to add", "Smitten")
    console.pick("Caused by", "Katja").press("Deal it to Ian")
    assert console.character("Ian")["conditions"] == [{"kind": "lured", "source": "ref-katja"}]


def test_in_a_fight_healing_costs_ap_and_hours_must_wait(console):
    ian = member("Ian", hitPoints=5, inventory=[stack("stimpak")], position={"x": 0, "y": 0})
    order = [{"ref": ref, "initiative": 9, "sequence": 9} for ref in ("ref-ian", "ref-chief")]
    camp(
        console, "heal", ian, raider("Chief", position={"x": 5, "y": 0}), order=order, turn="ref-ian", round=1
    )
    choose(console, "Chems").press("Take Stimpak")
    assert console.character("Ian")["actionPoints"] == 3
    choose(console.follow("Checks"), "Opposed").press("Roll for both")
    choose(console, "Party").press("Roll for them all")
    assert [each["calls"][0]["operation"] for each in console.stored()["log"]] == ["act"] * 3
    for screen in ("travel", "rest", "shop", "repair", "spoils"):
        expect(
            console.visit(f"camp/{screen}").page.get_by_role("link", name="Back to the fight")
        ).to_be_visible()
        expect(console.page.locator("button.primary")).to_have_count(0)


def test_checks_give_their_odds_first(console):
    ian = member(
        "Ian", skills=skills(sneak=60, steal=90, traps=70, lockpick=55), inventory=[stack("lockpicks")]
    )
    guard = raider("Guard", skills=skills(sneak=60), inventory=[stack("jet")], position={"x": 90, "y": 0})
    camp(console, "checks", ian, member("Katja", skills=skills(sneak=50)), guard, own_dice=True)
    console.pick("Check", "Lockpick 55").enter("DC to beat", "120")
    expect(figure(console, "Chance")).to_have_text("35%")
    console.pick("Kind of lock", "Safe")
    expect(console.page.get_by_role("alert")).to_contain_text("Ian has no Lockpick tool")
    roll(console.pick("Kind of lock", "Ordinary"), "Roll the check", check=66)
    expect(console.panel("Result")).to_contain_text("passes the Lockpick check with 121 against 120")

    choose(console, "Party").pick("Who must pass", "All of them")
    expect(figure(console, "Chance")).to_have_text("30%")
    choose(console, "Opposed").pick("Opponent's check", "Sneak 60")
    expect(figure(console, "A tie")).to_have_text("1%")
    roll(console, "Roll for both", check=50, opposing_check=49)
    expect(console.panel("Result")).to_contain_text("Ian wins against Guard")

    roll(choose(console, "Sneak"), "Roll to sneak", sneak=90)
    assert console.character("Ian")["hiddenFrom"] == ["Raiders"]
    # Steal 90, and 40 for being hidden, against 100, 5 x Perception and one piece.
    choose(console, "Steal").tick("Jet")
    expect(figure(console, "The roll")).to_have_text("d100+130")
    expect(figure(console, "To beat")).to_have_text("126")
    roll(console, "Roll to steal", steal=50)
    assert carried(console.character("Ian"))["jet"] == 1

    choose(console, "Trap").pick("Trap", "Claymore")
    expect(figure(console, "Chance")).to_have_text("10%")
    roll(choose(console, "Dice"), "2d6", roll=4)
    expect(console.panel("Result")).to_contain_text("8")


def test_climbing_swimming_taming_and_laying_a_trap(console):
    ian = member(
        "Ian", skills=skills(traps=90, animal_training=90), inventory=[stack("dynamite")], pet="gone"
    )
    camp(console, "checks", ian, raider("Rex", race="ANIMAL"), own_dice=True)
    # Strength 5 against a rough wall's 15, less 5 for the corner: 6 to 20 on the d20.
    choose(console, "Climb").tick("In a corner")
    expect(figure(console, "Chance")).to_have_text("75%")
    roll(console, "Roll to climb", climb=6)
    expect(console.panel("Result")).to_contain_text("Ian climbs")
    expect(console.page.locator(".result-sum", has_text="Strength")).to_be_visible()

    choose(console, "Swim").enter("Load in lb", "500")
    expect(console.page.locator(".warning")).to_contain_text("Ian sinks under 500 lb")
    roll(console.enter("Load in lb", "").enter("Distance (m)", "500"), "Swim 500 m", swim=[11, 10])
    expect(console.panel("Result")).to_contain_text("swims 400 m and can go no further")

    choose(console, "Animal").pick("What is tried", "Tame it")
    expect(console.page.get_by_role("alert")).to_contain_text("Rex cannot be tamed")
    console.enter("DC to beat", "120").tick("Ian saved it from dying of wounds that others dealt")
    roll(console, "Tame Rex", animal_training=31)
    assert (console.character("Ian")["pet"], console.character("Rex")["team"]) == ("ref-rex", "Party")
    expect(console.page.locator(".warning")).to_have_text("Ian already has a pet: Rex.")

    choose(console, "Trap").pick("What is tried", "Lay it").enter("Timer, in rounds", "3")
    roll(console, "Lay it", trap_check=90)
    assert (last_input(console)["timer"], carried(console.character("Ian")).get("dynamite", 0)) == (3, 0)
    expect(console.button("Lay it")).to_be_disabled()


def test_a_basket_is_quoted_and_what_is_worn_is_mended_on_a_phone(console):
    console.page.set_viewport_size(PHONE)
    gun = {"catalogId": "desert-eagle", "condition": "DAMAGED"}
    hides = {"name": "Gecko hide", "value": 35, "weight": 1, "quantity": 4}
    vic = member("Vic", money=1000, skills=skills(barter=60), inventory=[hides], weapon=gun)
    katja = member("Katja", skills=skills(repair=130, science=70), inventory=[stack("toolset")])
    trader = raider("Trader", money=0, inventory=[stack("stock")])
    camp(console, "shop/ref-vic", katja, vic, trader, own_dice=True)
    console.enter("Search the catalogue", "stimpak").press("Add Stimpak").enter("How many: Stimpak", "9")
    expect(console.panel("Basket")).to_contain_text("Vic has too little money")
    expect(console.button("Pay 2700")).to_be_disabled()
    choose(console.enter("How many: Stimpak", "2"), "Sell").press("Add Gecko hide").enter(
        "How many: Gecko hide", "3"
    )
    expect(console.reload().panel("Basket")).to_contain_text("Vic's money1000 → 505")
    console.tick("Barter for a better price")
    assert serious_findings(console.page) == []
    roll(console, "Roll to barter", barter=1)
    assert console.character("Vic")["money"] == 1000
    roll(console, "Roll to barter", barter=70)
    assert console.character("Vic")["money"] == 655
    expect(console.panel("Basket")).to_contain_text("Add things to buy or sell")

    choose(console.pick("Merchant", "Trader"), "Buy").enter("Asking price, % of worth", "100").press(
        "Add Stock"
    )
    console.tick("Barter for a better price").press("Pay 500")
    assert (console.character("Trader")["money"], console.character("Trader")["inventory"]) == (500, [])

    console.follow("Repair")
    expect(console.page.get_by_role("alert")).to_contain_text("240")
    console.page.get_by_text("Your own figures").click()
    console.enter("Cost", "100").tick("Let 1 hour pass for the party")
    expect(console.page.locator(".figures dd")).to_have_text(["30%", "d100+130", "200", "100", "1 hour"])
    roll(console, "Roll to repair", repair=71)
    assert (console.character("Vic")["weapon"]["condition"], console.character("Vic")["money"]) == (
        "DANGER",
        55,
    )

    choose(console, "Modifications")
    expect(console.page.get_by_role("radio", name="Tripod")).to_have_count(0)
    roll(console, "Fit it", modify=31)
    assert console.character("Vic")["weapon"]["modifications"] == [{"modification": "stock"}]
    for link in console.page.locator(".camp-tabs a").all_inner_texts():
        console.follow(link, console.page.locator(".camp-tabs"))
        assert console.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], link


def test_with_no_party_each_screen_says_what_to_do(console):
    camp(console, "travel", raider("Chief"), member("Vic", hitPoints=-50))
    for link in console.page.locator(".camp-tabs a").all_inner_texts():
        console.follow(link, console.page.locator(".camp-tabs"))
        expect(console.page.get_by_role("link", name="Make a character")).to_be_visible()
