"""Compendiums, dragging things about, loot, macros and a world's homebrew."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.foundry import token, wall
from tests.support.server import wait_until

STIMPAKS = [{"catalogId": "stimpak", "quantity": 3}]


@pytest.fixture
def entry(table, compendiums):
    """Gives what is dragged from a compendium, for an entry's name."""

    def dragged(name):
        ((uuid, found),) = [each for each in compendiums.items() if each[1]["name"] == name]
        table.compendiums[uuid] = found | {"ownership": {}, "effects": []}
        return {"type": uuid.split(".")[3], "uuid": uuid}

    return dragged


def open_sheet_of(seat, uuid):
    seat.run(
        "async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({force: true}))", uuid
    )


def test_gear_and_perks_are_dragged_from_the_compendiums(table, entry):
    stimpak, chinese, perk = entry("Stimpak"), entry("治疗针"), entry("Gain Agility")
    action_boy = entry("Action Boy")
    table.give("ian", attributes={"agility": 6})
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "Gear")
    player.drop(stimpak, player.window)
    player.drop(chinese, player.locator("#board"), 50, 50)
    expect(player.field("Number of Stimpak")).to_have_value("2")
    player.drop(stimpak, player.locator("#board"), 650, 50)
    expect(player.warnings).to_contain_text("You do not own Raider")

    player.drop(perk, player.window)  # at level 1 he has no pick
    expect(player.warnings.locator("p")).to_have_count(2)
    for each in (perk, action_boy):
        gm.drop(each, gm.locator("#board"), 50, 50)
    gm.drop(stimpak, gm.locator("#board"), 650, 50)
    expect(gm.cards).to_have_count(3)
    ian = gm.character("ian")
    assert [each["perk"] for each in ian["perks"]] == ["gain-agility", "action-boy"]
    assert (ian["attributes"]["agility"], ian["stats"]["maxActionPoints"], player.cards.count()) == (7, 9, 2)


def test_a_creature_is_read_in_its_compendium_and_imported(table, entry):
    rat = entry("Giant Rat")["uuid"]
    gm = table.join("gm")
    open_sheet_of(gm, rat)
    expect(gm.window.locator(".sheet-attacks")).to_contain_text("To hit")
    assert not table.writes
    made = gm.run("async (uuid) => (await Actor.create(foundry.utils.fromUuidSync(uuid)._source)).id", rat)
    table.write("Token", boss={"actorId": made}, thug={"actorId": made, "x": 100, "y": 0})
    gm.shoot("thug", "ian")
    gm.press(0, "Apply", state="applied")
    assert gm.character("thug")["creature"] == "giant-rat"


def test_each_token_of_a_creature_rolls_its_own_gear_and_an_item_shows_its_facts(table, entry, server):
    table.world["Actor"]["thief"] = table.compendiums[entry("Raider Boss")["uuid"]]
    smg = entry("10mm SMG")["uuid"]
    gm = table.join("gm")
    table.write("Token", thief=token("Thief", "thief", 3, 3))
    gm.settle()
    thief = gm.character("thief")
    rounds = {row["catalogId"] for row in server.http.get("/v1/reference/ammunition").json()["rows"]}
    assert rounds & {stack.get("catalogId") for stack in thief["inventory"]}
    assert ("team" in thief, table.stored("Actor")["thief"]) == (False, table.world["Actor"]["thief"])
    open_sheet_of(gm, smg)
    expect(gm.window).to_contain_text("30 × 10mm")


def test_a_creature_that_is_only_its_id_keeps_its_perks_and_gives_its_gun_once(table, entry):
    for name in ("ian", "tycho"):
        table.world["Actor"][name]["system"]["snapshot"] = json.dumps({"creature": "raider-boss"})
    perk = entry("Gain Agility")
    gm = table.join("gm")
    gm.drop(perk, gm.locator("#board"), 50, 550)
    gun = {"type": "wasteland-rules", "actor": "Actor.ian", "name": "AK-47", "item": {"place": "MAIN"}}
    gm.drop(gun, gm.locator("#board"), 650, 50)
    expect(gm.cards).to_have_count(1)
    gm.settle()
    own = [held["perk"] for held in gm.character("ian")["perks"]]
    assert own
    assert [held["perk"] for held in gm.character("tycho")["perks"]] == [*own, "gain-agility"]
    assert "weapon" not in gm.character("ian")


def test_a_gm_makes_an_item_of_their_own(table):
    table.world["Item"] = {"key": {"name": "Item", "type": "gear", "system": {}}}
    gm = table.join("gm")
    open_sheet_of(gm, "Item.key")
    for label, value in (("Name", "Vault key"), ("Weight in pounds", 0.5)):
        gm.write(label, value)
        gm.settle()
    gm.drop({"type": "Item", "uuid": "Item.key"}, gm.locator("#board"), 50, 50)
    expect(gm.cards).to_have_count(1)
    assert gm.character("ian")["inventory"] == [{"name": "Vault key", "quantity": 1, "exactWeight": 0.5}]


def test_things_are_dragged_from_one_character_to_another(table):
    table.give("ian", inventory=STIMPAKS)
    table.line_up("ian", "tycho", "boss")
    table.world["Actor"]["tycho"]["ownership"] = {"player": 1}
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "Gear")
    stack = player.line("Stimpak")
    pistol, prompt = player.line("Pistol"), player.locator("dialog")
    player.open_sheet("tycho")
    for typed, left in (("1", 2), ("3", 2), ("2", 0)):
        player.drop(stack, player.window)
        prompt.get_by_label("How many").fill(typed)
        prompt.get_by_role("button", name="Give to Tycho").click()
        expect(prompt).to_have_count(0)
        player.settle()
        assert sum(each["quantity"] for each in gm.character("ian")["inventory"]) == left
    expect(player.warnings.locator("p")).to_have_count(1)
    assert [gm.character(name)["inventory"] for name in ("ian", "tycho")] == [[], STIMPAKS]
    assert gm.character("ian")["actionPoints"] == 8

    gm.combat("startCombat()")
    table.write("Token", tycho={"y": 100})
    table.write("Wall", door=wall(0, door=1) | {"c": [-500, 100, 500, 100]})
    gm.drop(pistol, gm.locator("#board"), 50, 150)
    expect(gm.warnings).to_contain_text("a wall is between Ian and Tycho")
    table.write("Wall", door={"ds": 1})
    gm.drop(pistol, gm.locator("#board"), 50, 150)
    expect(gm.cards).to_have_count(3)
    gm.settle()
    assert gm.character("tycho")["inventory"][1]["weapon"]["name"] == "Pistol"
    assert "weapon" not in gm.character("ian")
    assert gm.character("ian")["actionPoints"] < 8
    gm.press(2, "Undo", state="undone")
    assert (gm.character("ian")["weapon"]["loaded"], gm.character("tycho")["inventory"]) == (6, STIMPAKS)


def test_the_fallen_are_looted_by_the_tool_or_by_dragging(table):
    table.give("raider", inventory=STIMPAKS, money=25)
    gm, player = table.join("gm"), table.join("player")
    player.aim("ian", "boss", "wastelandLoot")
    expect(player.warnings).to_contain_text("Boss is awake")
    for name in ("boss", "thug"):
        gm.hurt(name, 50)
    player.aim("ian", "boss", "wastelandLoot")
    expect(player.cards).to_contain_text("3 x Stimpak")
    gm.open_sheet("thug", "Gear")
    gm.drop(gm.line("Stimpak"), gm.locator("#board"), 50, 50)
    expect(gm.cards).to_have_count(2)
    ian = gm.character("ian")
    assert (ian["inventory"], ian["money"]) == ([{"catalogId": "stimpak", "quantity": 6}], 50)
    assert gm.character("boss")["inventory"] == gm.character("thug")["inventory"] == []


def test_a_fight_prices_what_is_done_to_or_by_one_who_is_not_in_the_tracker(table):
    def refused(reason, deed, *given):
        deed(*given)
        expect(player.warnings.locator("p").last).to_contain_text(reason)

    def give(giver, to):
        gift = {"type": "wasteland-rules", "actor": f"Actor.{giver}", "item": {"catalogId": "stimpak"}}
        player.run(
            "([to, gift]) => void Hooks.call('dropActorSheetData', token(to).actor, null, gift)", [to, gift]
        )

    table.give("raider", money=25)
    table.give("tycho", money=500, conditions=[{"kind": "asleep"}])
    table.give("ian", inventory=STIMPAKS)
    table.world["Actor"]["katja"] = table.world["Actor"]["ian"]
    table.world["Token"]["katja"] = token("Katja", "katja", 0, -1, linked=True)
    table.world["Scene"]["camp"]["grid"] |= {"distance": 5, "units": "ft"}
    table.line_up("boss", "ian")
    gm, player = table.join("gm"), table.join("player")
    gm.hurt("thug", 50)
    gm.combat("startCombat()")
    loot = ("ian", "thug", "wastelandLoot")
    refused("Tycho is alive, so only their player or a GM", player.aim, "ian", "tycho", "wastelandLoot")
    refused("it is Boss's turn", player.aim, *loot)
    gm.combat("nextTurn()")
    refused("must be within 1 m", give, "ian", "tycho")
    refused("it is Ian's turn", give, "katja", "ian")
    refused("Thug is 20 m away", player.aim, *loot)  # 6 squares across and 12 down
    table.write("Token", thug={"x": 100, "y": 0})
    table.write("Wall", door=wall(1, door=1))
    refused("a wall is between Ian and Thug", player.aim, *loot)
    table.write("Wall", door={"ds": 1})
    player.aim(*loot)
    expect(player.cards.last).to_contain_text("25 in money")
    gm.settle()
    assert (gm.character("ian")["money"], gm.character("ian")["actionPoints"]) == (25, 4)
    standing = json.loads(table.stored("Combat")["fight"]["flags"]["wasteland-rules"]["fight"])["standing"]
    assert (len(standing["order"]), gm.whose_turn()) == (2, (1, "ian"))
    for fallen in ("boss", "ian"):
        gm.hurt(fallen, gm.character(fallen)["hitPoints"] + 1)
    gm.combat("nextTurn()")
    refused("Katja must first be added to the encounter", give, "katja", "ian")


def test_attacks_checks_and_things_become_hotbar_macros(table):
    name = 'Rope "); alert("x'
    table.give("ian", inventory=[{"name": name}])
    table.join("gm")
    player = table.join("player")

    def press_macro_of(line):
        player.drop(player.line(line), player.locator("#hotbar"))
        table.page.wait_for_function("world.tables.User.player.hotbar?.[1]")
        player.run("game.macros.get(game.user._source.hotbar[1]).execute()")
        table.write("User", player={"hotbar": {"1": None}})

    player.open_sheet("ian", "Skills")
    for count in (1, 2):
        press_macro_of("Small Guns")
        expect(player.cards).to_have_count(count)
    assert [macro["name"] for macro in table.stored("Macro").values()] == ["Small Guns"]
    player.turn_to("Gear")
    press_macro_of(name)
    expect(player.cards.nth(2)).to_contain_text(name)
    player.turn_to("Stats")
    player.run("void (game.user.targets = new Set([token('boss').object]))")
    press_macro_of("Kick")
    expect(player.field("Weapon").locator(":checked")).to_have_text("Kick")


def test_a_worlds_homebrew_comes_from_a_spreadsheet(table):
    def choose(rows):
        sheet = f"Name,Kind,Damage,Damage bonus,AP,Range,Value\n{rows}".encode()
        gm.field("Import a file").set_input_files(
            {"name": "Vault - weapons.csv", "mimeType": "text/csv", "buffer": sheet}
        )

    gm, player = table.join("gm"), table.join("player")
    gm.run("""async () => {
        const menu = game.settings.menus.get('wasteland-rules.homebrewMenu');
        await new menu.type().render({force: true});
    }""")
    choose("Zip Gun,pistol,1d1,6,4,far")
    expect(gm.window.get_by_role("alert")).to_contain_text("F2Range: must be a number")
    choose("Zip Gun,pistol,1d1,2,4,20,5")
    expect(gm.window).to_contain_text("with 1 entry")
    choose("Zip Gun,pistol,1d1,6,4,20,7\nPipe Gun,pistol,1d1,6,4,20,9")
    wait_until(lambda: len(table.stored("Item")) == 2, "the new row became an Item")
    items = table.stored("Item").values()
    assert [(item["name"], item["system"]["value"]) for item in items] == [("Zip Gun", 7), ("Pipe Gun", 9)]

    zip_gun = next(iter(items))["system"]["catalogId"]
    player.run(
        "async (catalogId) => void (await token('ian').actor.edit({path: ['weapon'], value: {catalogId}}))",
        zip_gun,
    )
    expect(player.shoot("ian", "boss")).to_contain_text("with the Zip Gun for 7 damage")
    choose("Pipe Gun,pistol,1d1,6,4,20")
    expect(gm.window.get_by_role("alert")).to_contain_text("Ian needs what this file lacks")
    gm.window.get_by_role("button", name="Remove").dispatch_event("click")
    expect(gm.locator("dialog")).to_contain_text("Without it, these cannot be played: Ian.")
    gm.locator("dialog").get_by_role("button", name="Remove it anyway").press("Enter")
    expect(gm.window).not_to_contain_text("with 2 entries")
    player.hurt("ian", 1)
    expect(player.warnings).to_contain_text("vault-weapons")
