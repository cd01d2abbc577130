"""Whose turn it is: the order, passing over the fallen, delaying, long tasks, joining and leaving."""

import orjson
import pytest

from tests.support.batches import dice
from tests.support.fights import (
    IAN,
    KATJA,
    SCAB,
    WIRE,
    act,
    after,
    end,
    error_of,
    fight_of,
    joined_by,
    now,
    person,
    refs,
    sheet,
    told,
    without,
)
from wasteland_schema import call

TYCHO = person("tycho", "party", -4)


def start(*characters, **more):
    return call("startFight", {"characters": list(characters), "seed": "vault-13", **more})


def spend(ref, points):
    return {"spendActionPoints": {"character": ref, "actionPoints": points}}


def delay(ref, until=None):
    return {"delayTurn": {"ref": ref, "after": until}}


def condition(ref, kind, **more):
    return {"setCondition": {"character": ref, "kind": kind, **more}}


def places(fight):
    return [(each["position"]["x"], each["position"]["y"]) for each in fight["characters"]]


def test_a_fight_starts_at_the_turn_of_the_highest_initiative_with_a_full_pool():
    result = start(IAN, SCAB | {"actionPoints": 1}, KATJA, dice=dice("initiative", 3, 17, 9))
    fight = result["fight"]
    assert [(each["ref"], each["initiative"]) for each in fight["order"]] == [
        ("scab", 27),
        ("katja", 19),
        ("ian", 13),
    ]
    assert (now(fight), fight["over"], sheet(fight, "scab")["actionPoints"]) == ((1, "scab"), False, 7)
    assert result["summary"] == "It is Scab's turn, with 7 AP."


def test_the_dead_roll_no_initiative():
    assert refs(
        start(IAN, person("body", "khans", 3, 3, "dead"), SCAB, dice=dice("initiative", 2, 1))["fight"]
    ) == ["ian", "scab"]


def test_a_round_gives_everyone_one_turn_and_then_the_next_begins():
    result = act(fight_of(), spend("ian", 5), *map(end, ["ian", "scab", "katja", "wire"]))
    assert [now(step["upkeep"]) for step in result["steps"][1:]] == [
        (1, "scab"),
        (1, "katja"),
        (1, "wire"),
        (2, "ian"),
    ]
    assert "upkeep" not in result["steps"][0]
    assert sheet(result["fight"], "ian")["actionPoints"] == 7


def test_a_call_with_no_steps_changes_nothing():
    fight = after(fight_of(), spend("ian", 5))
    result = act(fight)
    assert (result["fight"], result["events"], result["summary"]) == (fight, [], "Nothing happens.")


# Those who cannot act


def test_the_helpless_are_passed_over_and_ticked_once_and_the_dead_not_at_all():
    bleeding = SCAB | {"hitPoints": -2}
    burning = person("katja", "party", 0, 4, "asleep", "burning")
    body = person("body", "khans", 9, 9, "dead", "burning")
    result = act(fight_of(IAN, bleeding, body, burning, WIRE), end("ian"), dice=dice("burning-damage", 4))
    assert (now(result["fight"]), told(result, "turn-lost")) == ((1, "wire"), ["scab", "katja"])
    assert [each["hitPoints"] for each in result["fight"]["characters"]] == [35, -3, 35, 31, 35]


def test_one_who_comes_round_as_its_lost_turn_ends_acts_in_the_next_round():
    fight = after(
        fight_of(IAN, person("scab", "khans", 6, 0, {"kind": "unconscious", "rounds": 1}), WIRE), end("ian")
    )
    assert now(fight) == (1, "wire")
    assert now(after(fight, end("wire"), end("ian"))) == (2, "scab")


@pytest.mark.parametrize("kind", ["knocked-down", "negotiating", "stunned", "fleeing"])
def test_some_states_cost_no_turn(kind):
    assert now(after(fight_of(IAN, person("scab", "khans", 6, 0, kind), WIRE), end("ian"))) == (1, "scab")


def test_the_turn_of_one_who_falls_in_it_is_ended_once_whether_or_not_a_step_ends_it():
    fall = {"applyDamage": {"character": "ian", "damage": "37", "ignoreThreshold": True}}
    by_itself, by_a_step = act(fight_of(), fall), act(fight_of(), fall, end("ian"))
    assert by_itself["fight"] == by_a_step["fight"]
    assert (now(by_itself["fight"]), sheet(by_itself["fight"], "ian")["hitPoints"]) == ((1, "scab"), -3)
    assert now(by_itself["after"]) == (1, "scab")
    assert "after" not in by_a_step


def test_no_time_passes_while_nobody_can_act_and_whoever_gets_up_begins_a_new_round():
    fallen = after(
        fight_of(IAN, SCAB),
        spend("ian", 7),
        condition("ian", "asleep"),
        condition("scab", "asleep"),
        end("ian"),
    )
    assert (now(fallen), fallen["over"]) == ((1, None), True)
    assert after(fallen) == fallen
    assert error_of(act, fallen, end("ian"))["cause"] == "nobodys-turn"
    woken = act(fallen, condition("ian", "asleep", remove=True), {"standUp": {"character": "ian"}})
    assert now(woken["fight"]) == (2, "ian")
    assert now(after(fallen | {"characters": [IAN, sheet(fallen, "scab")]})) == (2, "ian")


def test_one_who_is_back_from_the_dead_rolls_for_a_place():
    fallen = start(person("ian", "party", 0, 0, "dead"))["fight"]
    assert now(after(fallen, condition("ian", "dead", remove=True))) == (2, "ian")


# Delaying


def test_a_delayed_turn_resumes_with_the_points_that_it_had_and_ends_once():
    fight = fight_of(person("ian", "party", 0, 0, "burning"), SCAB, KATJA, WIRE)
    waiting = after(fight, spend("ian", 3), delay("ian", "katja"))
    assert (now(waiting), refs(waiting), waiting["delayed"]) == (
        (1, "scab"),
        ["scab", "katja", "ian", "wire"],
        ["ian"],
    )
    resumed = after(waiting, end("scab"), end("katja"))
    assert (now(resumed), resumed["delayed"]) == ((1, "ian"), [])
    assert (sheet(resumed, "ian")["actionPoints"], sheet(resumed, "ian")["hitPoints"]) == (4, 35)
    later = after(resumed, *map(end, ["ian", "wire", "scab", "katja"]), dice=dice("burning-damage", 2))
    assert now(later) == (2, "ian")
    assert (sheet(later, "ian")["actionPoints"], sheet(later, "ian")["hitPoints"]) == (7, 33)


def test_delaying_again_and_again_gives_no_points_and_no_round():
    steps = [spend("ian", 7), delay("ian"), spend("scab", 2), delay("scab"), delay("ian"), delay("scab")]
    fight = after(fight_of(IAN, SCAB), *steps)
    assert (now(fight), [each["actionPoints"] for each in fight["characters"]]) == ((1, "ian"), [0, 5])
    assert now(after(fight, end("ian"), end("scab"))) == (2, "ian")


def test_one_who_falls_while_it_waits_is_ticked_once():
    fall = {"applyDamage": {"character": "ian", "damage": "37", "ignoreThreshold": True}}
    fight = after(fight_of(IAN, SCAB, KATJA), delay("ian", "scab"), fall, end("scab"))
    assert (now(fight), fight["delayed"], sheet(fight, "ian")["hitPoints"]) == ((1, "katja"), [], -3)


def test_a_delay_lasts_no_longer_than_its_round():
    fight = fight_of(IAN | {"actionPoints": 0}, SCAB, turn="scab", delayed=["ian"])
    assert sheet(after(fight, end("scab")), "ian")["actionPoints"] == 7


def test_a_delay_is_told_and_refused_by_name():
    assert act(fight_of(), delay("ian"))["steps"][0]["delayTurn"]["summary"] == "Ian waits until after Wire."
    error = error_of(act, fight_of(turn="wire"), delay("wire"))
    assert (error["cause"], error["subject"], error["detail"]) == (
        "already-last",
        "wire",
        "Wire is already last",
    )


@pytest.mark.parametrize(("step", "field"), [(delay("ion"), "ref"), (delay("ian", "wyre"), "after")])
def test_a_delay_that_names_nobody_is_bad_input(step, field):
    assert error_of(act, fight_of(), step)["pointers"] == [f"/steps/0/delayTurn/{field}"]


# Work that spans turns

HACK = {"check": {"character": "ian", "skill": "SCIENCE"}}


def test_a_task_is_paid_over_three_turns_and_its_step_is_kept_without_its_dice():
    fight = after(fight_of(IAN, SCAB), {"check": HACK["check"] | {"dice": dice("check", 99)}})
    assert sheet(fight, "ian")["task"]["actionPointsPaid"] == 7
    (kept,) = fight["unfinished"]
    assert (kept["ref"], orjson.loads(kept["step"])["check"]["dice"]) == ("ian", [])
    again = [end("ian"), end("scab"), {"snapshot": kept["step"]}]
    done = act(fight, *again, *again)
    assert [roll["purpose"] for roll in done["rolls"]] == ["check"]
    assert (sheet(done["fight"], "ian")["actionPoints"], done["fight"]["unfinished"]) == (6, [])


@pytest.mark.parametrize(
    "steps",
    [[end("scab"), spend("ian", 1)], [condition("ian", "knocked-down"), end("scab")]],
    ids=["other-work", "knocked-down"],
)
def test_a_task_that_is_lost_is_no_longer_kept(steps):
    fight = after(fight_of(IAN, SCAB), HACK, end("ian"), *steps)
    assert ("task" in sheet(fight, "ian"), fight["unfinished"]) == (False, [])


# Joining and leaving


@pytest.mark.parametrize(("face", "next_turn"), [(20, "katja"), (12, "tycho")])
def test_a_newcomer_takes_its_place_and_waits_if_that_has_gone_by(face, next_turn):
    result = act(joined_by(fight_of(turn="scab"), TYCHO), end("scab"), dice=dice("initiative", face))
    assert now(result["fight"]) == (1, next_turn)
    assert result["before"]["summary"] == "Tycho joins the fight."
    assert [roll["subject"] for roll in result["before"]["rolls"]] == ["tycho"]
    assert result["events"] == [*result["before"]["events"], *result["steps"][0]["upkeep"]["events"]]


@pytest.mark.parametrize(
    ("turn", "gone", "then"),
    [
        ("scab", ["ian"], (1, "scab")),
        ("scab", ["scab"], (1, "katja")),
        ("scab", ["ian", "scab", "katja"], (1, "wire")),
        ("wire", ["wire"], (2, "ian")),
        ("katja", ["scab", "katja", "wire"], (2, "ian")),
    ],
)
def test_the_turn_of_one_who_is_removed_passes_on(turn, gone, then):
    result = act(without(fight_of(turn=turn), *gone))
    assert (now(result["fight"]), told(result, "left-the-fight")) == (then, gone)
    assert not set(refs(result["fight"])) & set(gone)
    assert result["fight"]["over"] == (len(gone) == 3)


def test_removing_another_refills_no_pool():
    fight = after(without(after(fight_of(), spend("ian", 5)), "wire"))
    assert sheet(fight, "ian")["actionPoints"] == 2


def test_one_who_is_removed_while_it_waits_or_works_leaves_nothing_behind():
    fight = after(without(after(fight_of(), HACK, delay("ian")), "ian"))
    assert (now(fight), fight["delayed"], fight["unfinished"]) == ((1, "scab"), [], [])


def test_a_whole_new_cast_begins_a_new_round():
    assert now(after(fight_of() | {"characters": [TYCHO]})) == (2, "tycho")


def test_a_turn_that_has_no_character_and_no_place_is_bad_input():
    error = error_of(act, fight_of(turn="ion"))
    assert error["pointers"] == ["/fight/turn"]
    assert "did you mean 'ian'?" in error["errors"][0]["message"]


def test_an_edit_that_fells_the_current_character_passes_the_turn():
    assert now(after(fight_of(IAN | {"hitPoints": -1}, SCAB, KATJA))) == (1, "scab")


# Fights written by hand


def test_bare_characters_are_a_fight_about_to_begin():
    fight = after({"characters": [{}, {}]}, dice=dice("initiative", 1, 2))
    assert (now(fight), refs(fight)) == ((1, "character-1"), ["character-1", "character-0"])


def test_an_order_with_no_turn_begins_at_its_top():
    assert now(after(fight_of(turn=None, round=5))) == (5, "ian")


def test_a_turn_with_no_order_is_kept_with_its_points():
    fight = after(
        {"characters": [IAN | {"actionPoints": 2}, SCAB], "turn": "ian"}, dice=dice("initiative", 1, 20)
    )
    assert (now(fight), refs(fight), sheet(fight, "ian")["actionPoints"]) == ((1, "ian"), ["scab", "ian"], 2)


# Placing


def test_the_unplaced_stand_in_line_with_their_teams():
    fight = start(*[{"team": team} for team in "aaabbc"])["fight"]
    assert places(fight) == [(0, 0), (0, 2), (0, -2), (10, 0), (10, 2), (20, 0)]


def test_nobody_is_placed_on_a_wall_or_on_another():
    wall = {"from": {"x": -1, "y": -2}, "to": {"x": 1, "y": -2}}
    fight = start(IAN, person("scab", "khans", 0.2, 2), {"team": "party"}, map={"walls": [wall]})["fight"]
    assert places(fight)[-1] == (0, 4)
