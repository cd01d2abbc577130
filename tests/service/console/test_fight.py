"""Playing Fallout in the console. The example's Ian has Small Guns 85, 9 AP and a 10mm SMG (1d6 + 6)."""

import json

from playwright.sync_api import expect

OWN_DICE = "Type in our own dice"


def test_a_whole_fight_and_a_level_up(console):
    page, result = console.page, console.panel("Result")
    console.tick(OWN_DICE).button("Roll initiative").click()
    console.answer(initiative=[20, 19, 10, 1, 2])
    expect(page.locator(".order span")).to_have_text(["Ian", "Katja", "Chief", "Lookout", "Bruiser"])

    # Ian shoots the nearest foe, who has no armour: 4 + 6. Then all ten rounds of a burst, at 6 each.
    console.page.get_by_role("radio", name="Attack").click()
    console.settle().roll(hit=60, damage=4)
    expect(console.card("Bruiser")).to_contain_text("32/42")
    expect(result.locator(".die")).to_have_text(["60", "4"])
    expect(result.locator(".sum").last.locator("b")).to_have_text(["4", "+6", "10"])
    expect(result.locator(".changed")).to_contain_text("42 → 32")
    console.press("Small Guns", result)
    expect(console.dialog.locator("code")).to_have_text("skills")
    console.press("Close").press("10mm SMG, burst").roll(hit=90, damage=6, knockdown=20)
    expect(console.card("Bruiser")).to_contain_text("Dead")

    # Two of Katja's grenades, at 12 + 22 less DT 3, fell a chief of 53 HP.
    console.press("End turn")
    for _ in range(2):
        console.roll(hit=80, damage=12, blast_damage=1, knockdown=20)
    expect(console.card("Chief")).to_contain_text("-9/53")
    expect(page.locator(".legend")).to_contain_text("Landed at (9, 4)")
    expect(page.locator(".landing .ring")).to_have_count(3)

    # The dying lose their turn, the lookout misses, and the dead are passed over.
    console.press("End turn")
    expect(page.locator(".order [aria-current=true]")).to_contain_text("Lookout")
    console.roll(hit=10)
    expect(result.locator(".tag").first).to_have_text("Miss")
    console.press("End turn")
    expect(console.panel("Turns")).to_contain_text("Round 2")
    console.roll(hit=90, damage=6, knockdown=20, stray=1).press("Reload").press("End fight")
    expect(console.card("Lookout")).to_contain_text("Dead")
    expect(console.card("Ian")).to_contain_text("30 left")

    # Level 4 is at 6,000 XP. Intelligence 5 gives 15 skill points, and a skill under 100 costs 1 a point.
    console.visit("sheet/ian/level-up").press("To the next level")
    console.button("Raise Small Guns").click(click_count=3)
    console.settle().press("Lower Small Guns").press("Take Dodger")
    barred = console.panel("Choose perks").get_by_role("listitem").filter(has_text="Comprehension")
    expect(barred).to_contain_text("needs Intelligence 6, has 5")
    expect(barred.get_by_role("button")).to_have_count(0)
    console.press("Apply")
    expect(console.dialog).to_contain_text("3 → 4")
    ian = console.character("ian")
    assert (ian["level"], ian["experience"], ian["unspentSkillPoints"]) == (4, 6000, 13)
    assert [perk["perk"] for perk in ian["perks"]] == ["dodger"]
    assert ian["skills"][0]["value"] == 85 + 2 * 2  # a tagged skill rises by 2 a point


def test_the_map_and_the_odds_follow_the_plan(console):
    page = console.page
    expect(page.locator("polygon.cone")).to_have_count(1)
    expect(console.token("Lookout")).to_contain_text("at risk")
    page.get_by_role("radio", name="Attack").click()
    expect(console.token("Bruiser")).to_contain_text("half cover")
    expect(page.locator("polygon.cone")).to_have_count(0)
    # 85, less AC 26 and 10 for the cover, passes 100 on a 52 or more.
    to_hit = page.locator(".odds dd").first
    expect(to_hit).to_have_text("49%")
    expect(page.get_by_role("img", name="Chart of the damage")).to_be_visible()

    square = page.locator(".ground").bounding_box()["width"] / 16
    box = console.token("Bruiser").locator(".body").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - square, y + 3 * square, steps=3)
    page.mouse.up()
    expect(to_hit).to_have_text("59%")
    assert console.character("bruiser")["position"] == {"x": 6, "y": 7}
    console.pick("Aim at", "Arms")
    expect(to_hit).to_have_text("19%")

    # A grenade from the backpack, at a spot: the swap and the throw are one action.
    console.pick("Weapon", "Frag Grenade (backpack)").tick("At a spot on the ground").tick(OWN_DICE)
    expect(page.locator(".blast .ring")).to_have_count(3)
    page.locator(".spot").press("ArrowDown")
    expect(console.roll_button).to_contain_text("6 AP")
    console.roll(hit=90, damage=1, blast_damage=1, knockdown=20)
    expect(page.locator(".legend")).to_contain_text("Landed at (9, 6)")
    console.press("Undo")
    assert console.character("ian")["weapon"] == {"catalogId": "10mm-smg", "loaded": 30}


def test_the_odds_show_an_obstacle_and_outlast_the_ap(console):
    page, attack = console.page, console.panel("Attack")
    page.get_by_text("Light, obstacles and house rules").click()
    console.enter("Full covers", "1")
    expect(attack.locator(".warning")).to_contain_text("an obstacle is in the way")
    expect(page.locator("polygon.cone")).to_have_count(0)
    console.tick(OWN_DICE).roll(hit=90)
    expect(console.card("Chief")).to_contain_text("53/53")

    console.enter("Full covers", "")  # 4 AP are left, and a burst takes 5
    expect(page.locator(".odds dd").first).to_have_text("95%")
    expect(attack).to_contain_text("too few AP")
    console.press("Start a new turn")
    expect(attack).not_to_contain_text("too few AP")


def test_typed_dice_are_checked_and_can_be_called_off_or_left_to_the_server(console):
    console.tick(OWN_DICE).roll_button.click()
    faces = console.dialog.get_by_label("The face")
    for typed, complaint in [("101", "A d100 has no face 101."), ("5, 6", "Type 1 number, not 2.")]:
        faces.fill(typed)
        faces.press("Enter")
        expect(console.dialog.get_by_role("alert")).to_have_text(complaint)
    faces.press("Escape")
    expect(console.panel("Attack").get_by_role("alert")).to_contain_text("called off")
    expect(console.card("Ian")).to_contain_text("9/9")

    console.roll_button.click()
    faces.fill(" 00 ")
    faces.press("Enter")
    expect(console.dialog).not_to_contain_text("1d100")
    console.press("Let the server roll the rest")
    expect(console.page.locator(".die.own")).to_have_text(["100"])
    expect(console.panel("Result")).to_contain_text("Critical hit")


def test_a_refusal_stands_beside_its_cause(console):
    console.pick("Attacker", "Bruiser").pick("Target", "Ian").roll()
    expect(console.panel("Attack").get_by_role("alert")).to_have_attribute("data-code", "OUT_OF_RANGE")
    console.press("Clear jam")
    expect(console.panel("Other actions").get_by_role("alert")).to_be_visible()
    console.tick("Moves cost AP").token("Bruiser").focus()
    for _ in range(9):
        console.page.keyboard.press("ArrowRight")
    expect(console.settle().panel("Map").get_by_role("alert")).to_contain_text("needs 1 AP, has 0")
    assert console.character("bruiser")["position"] == {"x": 7 + 8, "y": 4}

    console.visit("sheet/ian").enter("Level", "500")
    level = console.page.locator(".field").filter(has=console.page.get_by_label("Level", exact=True))
    expect(level.get_by_role("alert")).to_contain_text("99")
    expect(level.get_by_role("spinbutton")).to_have_value("500")
    level.get_by_role("spinbutton").press_sequentially("-7")
    console.page.keyboard.press("Enter")
    assert console.settle().character("ian")["level"] == 3
    console.visit("sheet/ian/level-up").press("Raise Sneak")
    sneak = console.page.get_by_role("listitem").filter(has=console.button("Raise Sneak"))
    expect(sneak.get_by_role("alert")).to_have_attribute("data-code", "NOT_ENOUGH_SKILL_POINTS")


def test_poison_chems_and_delaying(console):
    console.tick(OWN_DICE).button("Roll initiative").click()
    console.answer(initiative=[20, 19, 10, 1, 2]).press("Delay…").press("Katja", console.dialog)
    expect(console.page.locator(".order span").first).to_have_text("Katja")
    console.press("Poison…").enter("Points", "7").button("Poison tick").click()
    console.answer(poison_check=10)
    expect(console.card("Katja")).to_contain_text("Poison 7")
    console.button("End turn").click()
    console.answer(poison_check=10, poison_damage=1).tick(OWN_DICE)
    assert console.character("katja")["poison"]["roundsElapsed"] == 1
    console.press("Chem…").pick("Chem", "Buffout").press("Take chem")
    expect(console.card("Ian")).to_contain_text("Buffout")


def test_quick_actions_and_slow_replies_do_not_race(console):
    page, held = console.page, []
    console.tick(OWN_DICE).page.get_by_role("radio", name="Attack").click()
    console.settle()

    # The odds of an earlier choice arrive last, and are not shown.
    page.route(
        "**/graphql",
        lambda route: held.append(route) if '"aim":"HEAD"' in route.request.post_data else route.continue_(),
    )
    aim = page.get_by_role("combobox", name="Aim at")
    aim.select_option(label="Head")
    aim.select_option(label="Legs")
    expect(page.locator(".odds dd").first).to_have_text("29%")
    held.pop().continue_()
    expect(console.settle().page.locator(".odds dd").first).to_have_text("29%")
    page.unroute("**/graphql")

    # Three clicks before any reply: each starts from the one before, and the third finds 1 AP.
    console.pick("Aim at", "Torso").pick("Target", "Bruiser")
    console.roll_button.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    console.answer(hit=60, damage=4)
    expect(console.card("Bruiser")).to_contain_text("22/42")
    expect(console.panel("Attack").get_by_role("alert")).to_contain_text("needs 4 AP, has 1")


def test_a_lost_connection_changes_nothing(console, page_errors):
    console.page.context.set_offline(True)
    console.roll()
    expect(console.panel("Attack").get_by_role("alert")).to_contain_text("the server did not answer")
    expect(console.card("Ian")).to_contain_text("30 left")
    console.page.context.set_offline(False)
    console.roll()
    expect(console.panel("Result").locator(".summary")).to_contain_text("Ian")
    page_errors[:] = [error for error in page_errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_a_mounted_weapon_and_a_technique_go_with_the_attack(console):
    table, page = json.loads(console.settle().download("Save")), console.page
    ian, *others = table["characters"]
    ian["advances"] = [{"kind": "TECHNIQUE", "technique": "piercing-kick"}]
    ian.update(traits=[{"trait": "mounted-weapon"}], mountedWeapon=ian["weapon"])
    bruiser = next(each for each in others if each["ref"] == "bruiser")
    bruiser["position"] = ian["position"] | {"x": ian["position"]["x"] + 1}
    console.open_file(json.dumps(table)).pick("Target", "Bruiser")
    page.get_by_role("button", name="Show all").click()
    for label, field, value in [
        ("Piercing", "techniques", ["piercing-kick"]),
        ("from the mount", "fromMount", True),
    ]:
        with page.expect_request(lambda request: "Odds(" in (request.post_data or "")) as sent:
            console.panel("Best options").get_by_role("button", name=label).first.click()
        assert sent.value.post_data_json["variables"]["input"][field] == value
        expect(console.settle().panel("Best options").locator(".current")).to_have_count(1)
    weapon = page.get_by_role("combobox", name="Weapon", exact=True)
    expect(weapon.locator(":checked")).to_have_text("10mm SMG (mount)")
