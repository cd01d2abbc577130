"""The Fight view. The example's Ian has Small Guns 85, 9 AP and a 10mm SMG (1d6 + 6)."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.battlemap import BattleMap
from tests.support.browser import serious_findings, watched
from tests.support.console import PHONE, Console, new_window

OWN_DICE = "Type in our own dice"
VERSION_1 = Path(__file__).with_name("table-version-1.json")


def begin(console):
    """Start the example's fight in the order of its list. Own dice are left on."""
    console.tick(OWN_DICE).button("Start the fight").click()
    return console.answer(initiative=[20, 19, 10, 5, 1])


def fighter(name, team, x, y, **more):
    return {"ref": name.lower(), "name": name, "team": team, "position": {"x": x, "y": y}, **more}


def under_way(console, *characters, **table):
    order = [
        {"ref": each["ref"], "initiative": 30 - at, "sequence": 10} for at, each in enumerate(characters)
    ]
    return console.start(characters=list(characters), order=order, turn=order[0]["ref"], round=1, **table)


def option(console, label):
    return console.page.locator(".option").filter(has=console.page.get_by_text(label, exact=True))


def whose_turn(console):
    return console.panel("The turn").get_by_role("heading").first


def test_setting_up_by_mouse_and_keyboard(console):
    page, ground = console.page, BattleMap(console)
    ground.drag((7, 4), (6, 1)).tap(9, 4).tap(8, 7)
    ground.token("Ian").press("ArrowUp")
    places = [console.settle().character(name)["position"] for name in ("Bruiser", "Chief", "Ian")]
    assert places == [{"x": 6, "y": 1}, {"x": 8, "y": 7}, {"x": 2, "y": 4}]

    console.press("Draw").tick("Erase").press("Erase all walls and ground").tick("Wall")
    ground.drag((4.4, 0.6), (4.6, 3.4))
    console.tick("Rough ground").pick("Kind of ground", "Water")
    ground.tap(1, 8).tap(0, 7)
    console.reload().tick("Half cover")
    # The cursor starts in the middle, at (8, 4), and a wall takes the corner below and to the right.
    for key in ("Enter", "Escape", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        ground.drawing.press(key)
    wall = {"from": {"x": 4.5, "y": 0.5}, "to": {"x": 4.5, "y": 3.5}, "kind": "SOLID"}
    cover = {"from": {"x": 8.5, "y": 5.5}, "to": {"x": 10.5, "y": 5.5}, "kind": "HALF_COVER"}
    water = {"from": {"x": -0.5, "y": 6.5}, "to": {"x": 1.5, "y": 8.5}, "terrain": "WATER"}
    assert console.settle().stored()["map"] == {"walls": [wall, cover], "ground": [water]}
    assert serious_findings(page) == []
    console.tick("Erase")
    ground.tap(9, 5.4).tap(1, 7)
    assert console.stored()["map"] == {"walls": [wall], "ground": []}

    # A double click takes off one character, and not the one whose card moves up.
    console.button("Take Chief off the map").dblclick()
    console.settle().press("Take Lookout off the map").press("Take Bruiser off the map")
    expect(console.panel("Before the fight")).to_contain_text("A fight needs two sides")
    console.press("Put on the map: Lookout").pick("Light", "Dim").press("Start the fight")
    [started] = console.stored()["log"][-1]["calls"]
    assert [each["name"] for each in started["input"]["characters"]] == ["Ian", "Katja", "Lookout"]
    assert (started["input"]["lighting"], started["input"]["map"]["walls"]) == ("DIM", [wall])
    expect(console.panel("Order of turns")).to_contain_text("Light: Dim")
    expect(console.button("Draw")).to_be_visible()


def test_a_fight_by_hand_to_its_spoils(console):
    page, ground, turn = console.page, BattleMap(console), console.panel("The turn")
    for each in page.locator(".fight-roster .card").all():
        expect(each.locator(".note")).to_have_text(re.compile(r"\d left|Sledgehammer"))
    assert console.character("Katja")["backpackWeapon"]["loaded"] == 8
    begin(console)
    assert page.locator(".option").count() <= 5

    # 85, less Chief's AC of 26 and 10 for Bruiser's half cover, passes 100 on a 52 or more.
    ground.token("Chief").press("Enter")
    expect(option(console, "Attack Chief: 10mm SMG")).to_contain_text("49% to hit")
    option(console, "Attack Chief: 10mm SMG, burst").hover()
    expect(page.locator(".map-cone")).to_have_count(1)
    assert serious_findings(page) == []

    # Ten rounds of 6 each fell Bruiser, who has no armour. The second click finds nothing to do.
    ground.tap(7, 4)
    option(console, "Attack Bruiser: 10mm SMG, burst").dblclick()
    console.answer(hit=90, damage=6, knockdown=20, stray=1)
    assert console.character("Ian")["weapon"]["loaded"] == 20
    expect(console.panel("Order of turns").locator(".dead")).to_have_text("BruiserDead")

    # Two metres cost 2 of the 4 AP that are left. The mud is beyond them.
    ground.tap(2, 4).token("Ian").press("ArrowUp")
    console.settle()
    ground.tap(7, 7)
    expect(console.panel("Map").get_by_role("alert")).to_have_attribute(
        "data-code", "NOT_ENOUGH_ACTION_POINTS"
    )
    ian = console.character("Ian")
    assert (ian["position"], ian["actionPoints"]) == ({"x": 2, "y": 3}, 2)

    # Waiting keeps the pool as it was.
    console.tick("Other").page.get_by_text("Delay the turn").click()
    console.press("Wait until after Katja").press("End turn")
    expect(whose_turn(console)).to_have_text("Ian's turn")
    expect(turn.locator(".gauge.ap")).to_contain_text("2/9")
    console.press("Undo")

    # Katja's grenade, at a spot beside Chief.
    console.tick("Attack").press("Custom attack")
    ground.tap(10, 4)
    expect(page.locator(".map-blast .map-ring")).to_have_count(3)
    turn.get_by_role("button", name="Attack the spot").click()
    console.answer(hit=80, damage=1, blast_damage=1, knockdown=20)
    expect(page.locator(".map-landing .map-ring")).to_have_count(3)
    assert console.stored()["log"][-1]["calls"][0]["input"]["steps"][0]["throw"]["targetPoint"] == {
        "x": 10,
        "y": 4,
    }

    console.button("End turn").dblclick()
    expect(whose_turn(console.settle())).to_have_text("Ian's turn")

    # The raiders give up, with Lookout already gone from the map.
    console.press("Take Lookout off the map").press("End fight").pick("Winner", "Party").press(
        "End the fight"
    )
    assert page.url.endswith("#camp/spoils")
    table = console.stored()
    assert (table["order"], table["log"][-1]["calls"][0]["input"]["winner"]) == ([], "Party")
    assert console.character("Ian")["position"] == {"x": 2, "y": 3}
    assert console.character("Ian")["experience"] > ian.get("experience", 0)
    assert "position" not in console.character("Lookout")

    # A body is not paid for twice.
    console.visit("fight").tick(OWN_DICE)
    expect(console.panel("Before the fight")).to_contain_text(
        "The fallen leave the map as it starts: Bruiser."
    )
    console.press("Start the fight")
    assert {each["ref"] for each in console.stored()["order"]} == {"ian", "katja", "chief"}


def test_the_gms_hand(console):
    page, ground, turn = console.page, BattleMap(console), console.panel("The turn")
    gun = {"catalogId": "colt-10mm-pistol", "loaded": 8}
    under_way(
        console,
        fighter("Garl", "Raiders", 9, 4, ref="a1b2c3", weapon=gun),
        fighter("Ian", "Party", 2, 4, weapon=gun),
        fighter("Katja", "Party", 2, 6),
        fighter("Petrox", "Raiders", 12, 4),
        fighter("Gwen", "Raiders", 12, 7),
    )
    # Whom Garl lined up is not lined up for Ian, whose ally it is.
    ground.tap(2, 6)
    console.press("Custom attack").press("GM's hand on Garl").button("Remove from the table").dblclick()
    expect(whose_turn(console.settle())).to_have_text("Ian's turn")
    expect(turn.locator(".turn-last")).to_contain_text("Garl has left the fight")
    assert len(console.stored()["characters"]) == 4
    console.tick("Attack")
    expect(turn.get_by_label("Target").locator(":checked")).to_have_text(re.compile("Petrox|Gwen"))

    console.press("GM's hand on Petrox").enter("Dice or a number", "12")
    page.keyboard.press("Escape")
    console.press("GM's hand on Petrox").press("Deal the damage")
    assert console.character("Petrox")["hitPoints"] == 35 - 12
    console.press("GM's hand on Petrox").tick("Hazard").press("Set alight")
    expect(console.panel("On the map")).to_contain_text("Burning")
    console.press("GM's hand on Petrox")
    assert serious_findings(page) == []
    console.press("Put out the fire").press("GM's hand on Petrox").tick("Condition")
    # What was typed for one kind does not pass to a kind that would refuse it.
    console.pick("A condition to add", "Fleeing").enter("Rounds", "2").pick("Caused by", "Ian")
    console.pick("A condition to add", "Dead").press("Add the condition")
    assert [each["kind"] for each in console.character("Petrox")["conditions"]] == ["dead"]

    # Moving freely outlasts a reload, and whoever stands on a body is drawn over it, and is the one picked.
    console.tick("Move freely").reload()
    ground.drag((12, 7), (12, 4))
    expect(page.locator(".map-token").first).to_have_attribute("aria-label", "Petrox, at 12, 4")
    ground.drag((12, 4), (11, 2))
    assert console.character("Gwen")["position"] == {"x": 11, "y": 2}
    assert console.character("Ian")["actionPoints"] == 7

    # Someone from the table joins, and the last foe to change sides ends the fight.
    console.press("Take Katja off the map").press("Put on the map: Katja")
    assert "katja" in [each["ref"] for each in console.stored()["order"]]
    console.press("GM's hand on Gwen").tick("Side").pick("New side", "Party").press("Change sides")
    expect(turn).to_contain_text("The fight is over: Party won.")
    console.press("On to XP and loot")
    assert page.url.endswith("#camp/spoils")


def test_the_other_things_that_a_turn_can_hold(console):
    turn = console.panel("The turn")
    kit = [{"catalogId": "stimpak", "quantity": 2}, {"catalogId": "knife"}]
    carried = [*kit, {"catalogId": "gas-trap"}]
    club = {"catalogId": "sledgehammer"}
    skills = [{"skill": "BARTER", "value": 90}, {"skill": "FIRST_AID", "value": 60}]
    under_way(
        console,
        fighter(
            "Tandi", "Party", 2, 4, perks=[{"perk": "briber"}], skills=skills, inventory=carried, weapon=club
        ),
        fighter("Ian", "Party", 3, 4, hitPoints=10, inventory=kit[1:]),
        fighter("Garl", "Raiders", 8, 4),
    )
    console.tick("Other").press("Hand something over").pick("Item", "Stimpak × 2")
    console.press("Hand something over", console.dialog)
    assert [each["catalogId"] for each in console.character("Ian")["inventory"]] == ["knife", "stimpak"]
    console.press("Undo").press("Unpack a weapon or armour").press(
        "Unpack a weapon or armour", console.dialog
    )
    assert console.character("Tandi")["weapon"]["catalogId"] == "knife"
    for deed, operation in [
        ("Put a weapon away", "stowWeapon"),
        ("Set a trap", "setTrap"),  # it is refused without its gas
        ("Hide", "sneak"),
        ("Pick a pocket", "steal"),
    ]:
        console.press("Undo").press(deed).press(deed, console.dialog)
        assert list(console.stored()["log"][-1]["calls"][0]["input"]["steps"][0]) == [operation]

    # First aid takes 15 AP, so it is still in hand when the turn comes round.
    console.press("Undo").press("First aid").pick("Patient", "Ian").press("Treat Ian")
    expect(console.panel("Order of turns")).to_contain_text("TandiBusy")
    console.press("End turn").press("End turn").press("End turn")
    expect(turn).to_contain_text("Busy with First Aid")
    expect(option(console, "Carry on with First Aid on Ian")).to_be_visible()

    console.tick(OWN_DICE).tick("Other").press("Sway enemies").tick("Garl", console.dialog)
    console.button("Sway enemies", console.dialog).click()
    console.until("dialog .faces")
    console.answer(persuasion=34)
    expect(turn).to_contain_text("The fight is over: Party won.")


def test_a_side_plays_itself_and_each_turn_can_be_undone(console, server_away):
    turn = console.panel("The turn")
    # The raiders are too far off to do more than run, whatever the dice.
    under_way(
        console,
        fighter("Ian", "Party", 2, 4),
        fighter("Garl", "Raiders", 40, 4),
        fighter("Gwen", "Raiders", 40, 6),
    )
    console.tick(OWN_DICE).tick("Raiders: plays itself").press("End turn")
    table = console.stored()
    assert [action["calls"][0]["operation"] for action in table["log"]] == ["act", "autoPlay", "autoPlay"]
    assert (table["round"], table["turn"]) == (2, "ian")

    # An undo finds the side paused, and it goes on when it is told to.
    console.press("Undo")
    expect(whose_turn(console)).to_have_text("Gwen's turn")
    with server_away():
        console.press("Play on")
        expect(turn.get_by_role("alert").first).to_contain_text("The server did not answer")
    console.press("Try again", turn.locator(".turn-head"))
    expect(whose_turn(console)).to_have_text("Ian's turn")

    # A sheet that is changed elsewhere is taken in.
    under_way(console, fighter("Ian", "Party", 2, 4, hitPoints=-30), fighter("Garl", "Raiders", 6, 4))
    console.press("Bring the fight up to date")
    expect(turn).to_contain_text("The fight is over: Raiders won.")


def test_a_version_1_fight_plays_on_and_an_attack_needs_no_fight(console):
    turn = console.panel("The turn")
    saved = VERSION_1.read_text().replace('"lighting": "DIM",', '"lighting": "DIM", "modifier": 15,', 1)
    console.open_file(saved).visit("fight")
    expect(whose_turn(console)).to_have_text("Tycho's turn")
    expect(turn).to_contain_text("cover (0 full and 1 half) is not used")
    console.press("End turn").press("End turn").tick("Attack").press("Custom attack")
    expect(turn).to_contain_text("Modifier +15")
    turn.get_by_role("button", name="Attack Gizmo").last.click()
    [step] = console.settle().stored()["log"][-1]["calls"][0]["input"]["steps"]
    assert step == {"attack": {"attacker": "tycho", "target": "gizmo", "modifier": 15}}

    # With no fight and no walls, the cover counts. The attacker's AP do not run out.
    console.press("Undo").press("Clear the modifier").press("End fight").press("End the fight").visit("fight")
    single = console.press("Line one up").tick(OWN_DICE).panel("A single attack")
    expect(single).to_contain_text("Half covers: 1")
    for _ in range(2):
        single.get_by_role("button", name="Attack Gizmo").last.click()
        sent = console.answer(hit=10).stored()["log"][-1]["calls"][0]["input"]
        assert (sent["cover"], sent["lighting"], sent.get("modifier")) == ({"half": 1}, "DIM", None)
    assert console.character("Tycho")["weapon"]["loaded"] == 29 - 2
    console.press("Clear the cover")
    assert "cover" not in console.stored()["situation"]


@pytest.fixture
def phone(browser, server, page_errors):
    options = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "reduced_motion": "no-preference"}
    with new_window(browser, **options) as window, watched(window, page_errors):
        window.clock.install(time=0)
        yield Console(window.new_page(), server.url).settle()


def test_on_a_phone_a_turn_is_on_one_screen_and_is_played_by_touch(phone):
    page, ground, turn = phone.page, BattleMap(phone, by_touch=True), phone.panel("The turn")
    phone.press("Draw")
    ground.drag((0.5, 0.5), (1.5, 0.5))
    assert phone.stored()["map"]["walls"][-1]["to"] == {"x": 1.5, "y": 0.5}
    phone.press("Stop drawing")
    ground.drag((7, 4), (8, 4))
    begin(phone)

    # Bruiser and Chief now stand side by side.
    for x, name in [(8.3, "Bruiser"), (8.7, "Chief"), (7.8, "Bruiser")]:
        ground.tap(2, 5)  # elsewhere, or two taps could count as a double one
        expect(turn.get_by_label("Target")).to_have_count(0)
        ground.tap(x, 4)
        expect(turn.get_by_label("Target").locator(":checked")).to_have_text(name)
    option(phone, "Attack Bruiser: 10mm SMG").click()
    phone.answer(hit=60, damage=4).tick("Best")
    page.evaluate("scrollTo(0, 0)")
    expect(turn.locator(".turn-last")).to_contain_text("Ian hits Bruiser with the 10mm SMG for 10 damage")
    parts = [turn.locator(each) for each in (".gauge.hp", ".gauge.ap", ".turn-last")]
    for part in [*parts, ground.drawing, phone.button("End turn"), *turn.locator(".option").all()[:2]]:
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    # With the clock stopped, a turn that plays itself stays at its first step.
    page.clock.pause_at(24 * 60 * 60)
    phone.tick("Raiders: plays itself").press("End turn").button("End turn").click()
    expect(turn.locator(".turn-playing em")).not_to_be_empty()
    expect(whose_turn(phone)).to_have_text("Chief's turn")
    expect(page.locator("main")).to_have_attribute("data-busy", "true")
    page.clock.run_for(1300)
    expect(turn.locator(".turn-steps li")).to_have_count(1)
    phone.press("Pause")
    assert [action["calls"][0]["operation"] for action in phone.stored()["log"]][-2:] == ["act", "autoPlay"]
    expect(phone.button("Play on")).to_be_visible()
