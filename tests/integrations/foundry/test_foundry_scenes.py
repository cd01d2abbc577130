"""Walls, heights and floors, and throws at a spot."""

import pytest
from playwright.sync_api import expect

from tests.support.foundry import wall

GRENADIER = {"weapon": {"catalogId": "frag-grenade"}, "skills": [{"skill": "THROWING", "value": 190}]}


def odds_sent(table, seat, attacker, target):
    with table.page.expect_request("**/v1/*-odds") as sent:
        seat.aim(attacker, target)
    return sent.value.post_data_json


def test_each_kind_of_wall_has_its_place_on_the_map(table):
    kinds = [
        (wall(10), "SOLID"),
        (wall(11, door=1), "SOLID"),
        (wall(12, door=2, ds=2), "SOLID"),
        (wall(13, door=1, ds=1), None),
        (wall(14, sight=10), "FULL_COVER"),
        (wall(15, move=0), "FULL_COVER"),
        (wall(16, sight=30), "HALF_COVER"),
        (wall(17, sight=0), "HALF_COVER"),
        (wall(18, move=0, sight=0), None),
    ]
    table.world["Wall"] = {f"wall{at}": each for at, (each, _) in enumerate(kinds)}
    sent = odds_sent(table, table.join("gm"), "ian", "boss")
    assert sent["target"]["position"] == {"x": 6, "y": 0}
    assert [(each["from"]["x"], each["kind"]) for each in sent["map"]["walls"]] == [
        (9.5 + at, kind) for at, (_, kind) in enumerate(kinds) if kind
    ]


def test_a_shut_door_stops_a_shot_but_not_the_card_of_an_earlier_one(table):
    table.world["Wall"] = {"door": wall(3, door=1), "fence": wall(5, sight=0)}
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.window.locator(".attack-bar")).to_contain_text("wall")
    table.write("Wall", door={"ds": 1})
    expect(gm.window.locator(".attack-folds .sum")).to_contain_text("cover", ignore_case=True)
    gm.roll()
    table.write("Wall", door={"ds": 0})
    gm.press(0, "Apply", state="applied")
    assert gm.hit_points("boss") == 20


def test_a_vast_scene_is_cut_to_what_the_server_takes(table):
    table.world["Wall"] = {f"far{at}": wall(20 + at % 50, (at // 50, at // 50 + 1)) for at in range(2100)}
    table.world["Wall"]["border"] = wall(3, (-4000, 4000))
    gm = table.join("gm")
    assert len(odds_sent(table, gm, "ian", "boss")["map"]["walls"]) == 2000
    expect(gm.window.locator(".attack-bar")).to_contain_text("a solid wall")


def test_distance_is_a_straight_line(table):
    table.world["Token"]["boss"] |= {"x": 600, "y": 600}
    table.world["Token"]["thug"] |= {"x": 300, "y": 400, "elevation": 12}
    gm = table.join("gm")
    assert [odds_sent(table, gm, "ian", target)["distance"] for target in ("boss", "thug")] == [8, 13]


def test_a_blast_spares_those_aloft_or_behind_a_wall(table):
    table.give("ian", **GRENADIER)
    tokens = table.world["Token"]
    tokens["ian"] |= {"x": 600, "elevation": 7}  # he drops it from straight above
    tokens["thug"] |= {"y": 100}
    tokens["flier"] = tokens["thug"] | {"elevation": 30}
    tokens["sheltered"] = tokens["thug"] | {"x": 500, "y": 0}
    table.world["Wall"]["wall"] = wall(6, (0, 1))
    gm = table.join("gm")
    gm.shoot("ian", "boss")
    (card,) = table.stored_cards()
    assert [change["name"] for change in card["changes"]] == ["Ian", "Boss", "Thug"]
    assert [change["actor"].split(".")[3] for change in card["changes"][1:]] == ["boss", "thug"]
    assert "hitPoints" not in card["changes"][0]["after"]


def test_a_throw_from_a_roof_comes_down_among_those_at_the_spot(table):
    table.give("ian", **GRENADIER)
    tokens = table.world["Token"]
    tokens["ian"]["elevation"] = 8
    tokens["flier"] = tokens["thug"] | {"x": 600, "y": 100, "elevation": 30}
    gm = table.join("gm")
    gm.aim("ian", None, "wastelandThrow")
    expect(gm.locator("#news p")).to_have_count(1)
    gm.locator("#board").click(position={"x": 320, "y": 52})  # under the flier, and beside the boss
    expect(gm.window).to_contain_text("Ian → a spot10 m")
    gm.roll()
    assert [change["name"] for change in table.stored_cards()[0]["changes"]] == ["Ian", "Boss"]


def test_what_goes_off_on_a_roof_strikes_those_on_the_roof(table):
    def hurt_by(attacker, seed, label=None, value=None):
        gm.run("(byte) => void (crypto.getRandomValues = (bytes) => bytes.fill(byte))", seed)
        gm.aim(attacker, "boss")
        if label:
            gm.window.locator("details:not([open])").get_by_text("Circumstances").click()
            gm.write(label, value) if isinstance(value, int) else gm.field(label).select_option(label=value)
        gm.roll()
        return {each["name"] for each in table.stored_cards()[-1]["changes"] if "hitPoints" in each["after"]}

    table.give("ian", **GRENADIER)
    table.give("raider", skills=[{"skill": "THROWING", "value": 300}])
    tokens = table.world["Token"]
    tokens["ian"]["elevation"] = 8
    tokens["tycho"] |= {"x": 100, "y": 100, "elevation": 8}
    tokens["thug"] |= {"x": -400, "y": 100}  # beside where they stand back to, on the flat
    gm, roof = table.join("gm"), {"Ian", "Tycho"}
    # Seed 89 rolls 1 to hit and 9 on the fumble table. Seed 3 rolls 14, and then 1 to scatter: at his feet.
    assert hurt_by("ian", 89) == roof
    assert {(each["x"], each["y"]) for each in table.stored("MeasuredTemplate").values()} == {(50, 50)}
    assert hurt_by("tycho", 89) == roof
    assert hurt_by("ian", 3, "Who tries to catch it", "Boss") == roof
    assert hurt_by("ian", 3, "GM's modifier", -300) == roof
    assert not any(die["supplied"] for die in table.stored_cards()[-1]["report"]["rolls"])
    gm.press(0, "Apply", state="applied")
    assert (gm.hit_points("tycho") < 40, gm.hit_points("thug")) == (True, 30)


def test_the_floors_of_v14_keep_blasts_walls_and_sight_apart(table):
    table.generation = 14
    table.give("ian", **GRENADIER)
    table.world["Scene"]["camp"]["levels"] = {"street": [], "cellar": [], "balcony": ["street"]}
    tokens = table.world["Token"]
    for name, level in (("ian", "street"), ("boss", "street"), ("thug", "cellar"), ("tycho", "balcony")):
        tokens[name]["level"] = level
    tokens["thug"]["y"] = 100
    table.world["Wall"] = {"below": wall(3, levels=["cellar"]), "shop": wall(2, (2, 9), levels=["street"])}
    gm = table.join("gm")
    gm.shoot("ian", "boss")
    assert [change["name"] for change in table.stored_cards()[0]["changes"]] == ["Ian", "Boss"]
    assert {(region["shapes"][0]["x"], *region["levels"]) for region in table.stored("Region").values()} == {
        (650, "street")
    }
    expect(gm.shoot("tycho", "boss")).to_contain_text("10 damage")
    gm.aim("ian", "thug")
    expect(gm.window).to_contain_text("on a floor that the attacker cannot see")


@pytest.mark.parametrize(
    ("weapon", "skill"), [("frag-grenade", "THROWING"), ("l-72-rocket-launcher", "BIG_GUNS")]
)
def test_a_player_throws_at_a_spot_and_the_blast_is_drawn(table, server, weapon, skill):
    table.give("ian", weapon={"catalogId": weapon}, skills=[{"skill": skill, "value": 250}])
    table.give("ian", attributes={"strength": 10})
    table.world["Scene"]["camp"]["grid"] |= {"distance": 5, "units": "ft"}
    gm, player = table.join("gm"), table.join("player")
    board, outline = player.locator("#board"), "canvas.drawn.map(({destroyed, at}) => [destroyed, at])"
    player.aim("ian", None, "wastelandThrow")
    expect(player.locator("#news p")).to_have_count(1)
    board.hover(position={"x": 110, "y": 110})
    assert player.run(outline) == [[False, [250, 250]]]
    player.run("focus()")
    table.page.keyboard.press("Escape")
    assert player.run(outline) == [[True, [250, 250]]]

    player.aim("ian", None, "wastelandThrow")
    expect(player.locator("#news p")).to_have_count(2)
    board.click(position={"x": 320, "y": 10})  # the boss's square
    expect(player.window).to_contain_text("Ian → a spot9 m")
    assert player.run("canvas.selected") == ["ian"]
    player.roll()
    sheet = server.http.post(
        "/v1/character-sheet", json={"character": {"weapon": {"catalogId": weapon}}}
    ).json()
    rings = [ring["radius"] for ring in sheet["weapons"][0]["figures"]["blast"]]
    drawn = table.stored("MeasuredTemplate").values()
    assert {(each["x"], each["y"]) for each in drawn} == {(650, 50)}
    assert [each["distance"] * 0.3048 for each in drawn] == pytest.approx(rings)
    gm.press(0, "Apply", state="applied")
    assert gm.hit_points("boss") < 30

    gm.aim("tycho", None, "wastelandThrow")
    expect(gm.warnings).to_contain_text("Tycho has nothing in hand to throw")
    gm.shoot("tycho", "thug")
    assert table.stored("MeasuredTemplate") == {}
