"""Compendiums, dragging things about, loot, macros and a world's homebrew."""

import pytest
from playwright.sync_api import expect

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
    stimpak, perk = entry("Stimpak"), entry("Gain Agility")
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "Gear")
    player.drop(stimpak, player.window)
    player.drop(stimpak, player.locator("#board"), 50, 50)
    expect(player.field("Number of Stimpak")).to_have_value("2")
    player.drop(stimpak, player.locator("#board"), 650, 50)
    expect(player.warnings).to_contain_text("You do not own Raider")

    player.drop(perk, player.window)  # at level 1 he has no pick
    expect(player.warnings.locator("p")).to_have_count(2)
    gm.drop(perk, gm.locator("#board"), 50, 50)
    gm.drop(stimpak, gm.locator("#board"), 650, 50)
    expect(gm.cards).to_have_count(3)
    assert ([each["perk"] for each in gm.character("ian")["perks"]], player.cards.count()) == (
        ["gain-agility"],
        2,
    )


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
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "Gear")
    stack = player.line("Stimpak")
    for _ in range(2):
        player.drop(stack, player.locator("#board"), 50, 550)
    expect(player.warnings.locator("p")).to_have_count(1)  # the second time, there are none
    assert [gm.character(name)["inventory"] for name in ("ian", "tycho")] == [[], STIMPAKS]
    assert gm.character("ian")["actionPoints"] == 8

    gm.combat("startCombat()")
    table.write("Token", tycho={"y": 100})
    gm.open_sheet("tycho")
    gm.drop(player.line("Pistol"), gm.window)
    expect(gm.cards).to_have_count(2)
    gm.settle()
    assert gm.character("tycho")["inventory"][1]["weapon"]["name"] == "Pistol"
    assert "weapon" not in gm.character("ian")
    assert gm.character("ian")["actionPoints"] < 8
    gm.press(1, "Undo", state="undone")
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
        sheet = f"Name,Kind,Damage,Damage bonus,AP,Range\n{rows}".encode()
        gm.field("Import a file").set_input_files(
            {"name": "Vault - weapons.csv", "mimeType": "text/csv", "buffer": sheet}
        )

    gm, player = table.join("gm"), table.join("player")
    gm.run("""async () => {
        const menu = game.settings.menus.get('wasteland-rules.homebrewMenu');
        await new menu.type().render({force: true});
    }""")
    choose("Zip Gun,pistol,1d1,6,4,far")
    expect(gm.window.get_by_role("alert")).to_contain_text("F2: Range: must be a number")
    choose("Zip Gun,pistol,1d1,2,4,20")
    expect(gm.window).to_contain_text("with 1 entry")
    choose("Zip Gun,pistol,1d1,6,4,20\nPipe Gun,pistol,1d1,6,4,20")
    expect(gm.window).to_contain_text("with 2 entries")
    items = table.stored("Item").values()
    assert [item["name"] for item in items] == ["Zip Gun", "Pipe Gun"]

    zip_gun = next(iter(items))["system"]["catalogId"]
    player.run(
        "async (catalogId) => void (await token('ian').actor.edit({path: ['weapon'], value: {catalogId}}))",
        zip_gun,
    )
    expect(player.shoot("ian", "boss")).to_contain_text("with the Zip Gun for 7 damage")
    gm.window.get_by_role("button", name="Remove").dispatch_event("click")
    expect(gm.window).not_to_contain_text("with 2 entries")
    player.hurt("ian", 1)
    expect(player.warnings).to_contain_text("vault-weapons")
