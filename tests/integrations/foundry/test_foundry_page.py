"""What the system takes from Foundry's page: its keys, its languages, its themes and its size of text."""

from playwright.sync_api import expect


def test_the_keyboard_works_the_sheet_and_leaves_foundry_its_other_keys(table):
    gm = table.join("gm")
    gm.open_sheet("ian")
    expect(gm.button("Check Luck")).to_be_visible()
    tabs = gm.window.locator(".sheet-tabs").get_by_role("button")
    tabs.first.focus()
    # In Foundry, Tab selects another token, Space pauses the game, and T targets.
    for key in ("Tab", "Space", "t"):
        table.page.keyboard.press(key)
    expect(tabs.nth(1)).to_have_attribute("aria-pressed", "true")
    assert gm.run("ownKeys") == ["t"]


def test_each_code_that_foundrys_translations_use_finds_its_language(table):
    names = {"cn": "死亡", "zh-tw": "死亡", "zh-Hans": "死亡", "pt-BR": "Dead"}
    name_of_dead = "CONFIG.statusEffects.find(({id}) => id === 'dead').name"
    seats = {code: table.join("player", code, code) for code in names}
    assert {code: seat.run(name_of_dead) for code, seat in seats.items()} == names
    from_file, *others = (seat.run("game.i18n.translations.TYPES") for seat in seats.values())
    assert from_file["Actor"]["character"] == "玩家角色"
    assert others == [from_file, from_file, None]


def test_views_follow_the_nearest_theme_and_the_users_size_of_text(table):
    gm = table.join("gm")
    card = gm.shoot("ian", "boss")
    gm.aim("ian", "boss")
    switch = gm.window.get_by_label("Roll my own dice")
    # The chat is light in either theme.
    expect(card).to_have_css("color-scheme", "light")
    expect(switch).to_have_css("border-color", "rgb(102, 112, 93)")
    gm.window.evaluate("(window) => window.classList.add('themed', 'theme-light')")
    expect(switch).to_have_css("border-color", "rgb(143, 134, 110)")

    expect(card).to_have_css("font-size", "15px")
    gm.run("void (document.documentElement.style.fontSize = '24px')")
    expect(card).to_have_css("font-size", "22.5px")
