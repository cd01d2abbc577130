"""Who has won, when `autoPlay` stops, and what `endFight` leaves."""

import pytest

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
    now,
    person,
    sheet,
    told,
)
from wasteland_engine.core.limits import Budget, Limits
from wasteland_schema import call


def scab(*conditions, **more):
    return person("scab", "khans", 6, 0, *conditions, **more)


def outcome(fight):
    return fight["over"], fight.get("winner")


def end_fight(*characters, **more):
    return call("endFight", {"fight": fight_of(*characters), **more})


def earned(result):
    return {award["ref"]: award["experience"] for award in result["awards"]}


@pytest.mark.parametrize(
    ("enemy", "over"),
    [
        (scab(hitPoints=0), False),
        (scab("knocked-down"), False),
        (scab("stunned"), False),
        (scab({"kind": "fleeing", "rounds": 2}), False),
        (scab({"kind": "parleying", "source": "ian"}), False),
        (scab(hitPoints=-1), True),
        (scab("dead"), True),
        (scab("unconscious"), True),
        (scab("asleep"), True),
        (scab("fleeing"), True),
        (scab({"kind": "bribed", "source": "ian"}), True),
        (scab({"kind": "turncoat", "source": "ian"}), True),
    ],
)
def test_who_keeps_a_team_in_the_fight(enemy, over):
    assert outcome(after(fight_of(IAN, enemy, over=not over))) == (over, "party" if over else None)


def test_one_with_no_team_is_its_own():
    loners = [person(ref, None, x) for x, ref in enumerate(["ian", "scab"])]
    assert outcome(after(fight_of(*loners))) == (False, None)
    result = act(fight_of(loners[0], loners[1] | {"hitPoints": -20}))
    assert (outcome(result["fight"]), result["summary"]) == ((True, "ian"), "The fight is over: Ian won.")


def test_two_teams_of_three_fight_on():
    assert outcome(after(fight_of(IAN, scab("dead"), person("gecko", "beasts", 9)))) == (False, None)


def test_the_end_is_told_once_and_turns_go_on_until_an_enemy_recovers():
    result = act(
        fight_of(IAN, SCAB),
        {"setCondition": {"character": "scab", "kind": "unconscious", "rounds": 2}},
        end("ian"),
    )
    assert (len(told(result, "fight-over")), now(result["fight"])) == (1, (2, "ian"))
    assert outcome(result["fight"]) == (True, "party")
    assert outcome(after(result["fight"], end("ian"))) == (False, None)


def test_a_turncoat_whose_buyer_has_left_is_its_own_teams_again():
    assert outcome(after(fight_of(KATJA, scab({"kind": "turncoat", "source": "ian"})))) == (False, None)


# autoPlay. In these fights each side is shut in a cell too small to move in, so no tactic can matter.


def cells(*characters, **more):
    def cell(x, y):
        corners = [
            {"x": x + dx, "y": y + dy} for dx, dy in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        ]
        return [{"from": corners[side - 1], "to": corners[side]} for side in range(4)]

    walls = [wall for each in characters for wall in cell(**each["position"])]
    return fight_of(*characters, map={"walls": walls}, **more)


def auto_play(fight, limits=None, **more):
    return call("autoPlay", {"fight": fight, "seed": "vault-13", **more}, Budget(limits or Limits()))


@pytest.mark.parametrize(
    ("asked", "stop", "then"),
    [
        ({"teams": ["party"]}, "OTHER_TEAM", (1, "scab")),
        ({"teams": ["khans"]}, "OTHER_TEAM", (1, "ian")),
        ({"turns": 4}, "TURNS", (2, "katja")),
        ({}, "STALEMATE", (12, "ian")),
    ],
)
def test_where_auto_play_stops(asked, stop, then):
    result = auto_play(cells(IAN, KATJA, SCAB), **asked)
    assert (result["stop"], now(result["fight"]), result["fight"]["over"]) == (stop, then, False)


def test_a_hurt_puts_off_a_stalemate_but_not_past_a_hundred_rounds():
    hurt = {"applyDamage": {"character": "ian", "damage": "1", "ignoreThreshold": True}}
    assert now(auto_play(after(cells(IAN, SCAB, round=8, quietSince=1), hurt))["fight"]) == (19, "ian")
    assert now(auto_play(cells(IAN, SCAB, round=99))["fight"]) == (101, "ian")


def test_a_team_that_plays_by_hand_is_never_called_a_stalemate():
    assert auto_play(cells(IAN, SCAB, round=50, quietSince=1), teams=["party"])["stop"] == "OTHER_TEAM"


def test_a_fight_that_is_over_is_not_played():
    result = auto_play(fight_of(IAN, scab("dead")))
    assert (result["stop"], result["steps"]) == ("OVER", [])


@pytest.mark.parametrize(
    "limits",
    [Limits(work=30_000), Limits(batch_steps=6), Limits(request_dice=12)],
    ids=["work", "steps", "dice"],
)
def test_a_long_auto_play_stops_at_its_budget_and_goes_on_to_the_same_end(limits):
    doomed = {"stats": {"maxHitPoints": 60}}
    fight = after(cells(IAN, scab("acid-d", **doomed), person("wire", "khans", 6, 4, "acid-a", **doomed)))
    whole, part, stops = auto_play(fight), {"fight": fight, "nextSeed": "vault-13"}, []
    while part.get("stop", "BUDGET") == "BUDGET":
        part = auto_play(part["fight"], limits, seed=part["nextSeed"])
        stops.append(part["stop"])
    assert (stops[0], part["stop"], part["fight"]) == ("BUDGET", whole["stop"], whole["fight"])


def test_an_unknown_team_is_bad_input():
    assert error_of(auto_play, fight_of(), teams=["party", "kahns"])["pointers"] == ["/teams/1"]
    assert error_of(end_fight, IAN, SCAB, winner="kahns")["pointers"] == ["/winner"]


# endFight


def test_the_living_winners_share_200_xp_for_each_level_slain():
    fallen = [person("tycho", "party", 0, 8, "dead", level=9), KATJA | {"hitPoints": -3}]
    enemies = [
        scab("dead", level=2),
        WIRE | {"hitPoints": -1, "level": 3},
        person("runner", "khans", 9, 9, "fleeing"),
    ]
    result = end_fight(IAN, *fallen, *enemies)
    assert (result["winner"], result["slain"]) == ("party", ["tycho", "scab", "wire"])
    assert earned(result) == {"ian": 500, "katja": 500}
    assert (sheet(result, "ian")["experience"], sheet(result, "wire")["hitPoints"]) == (500, -1)
    assert result["summary"] == "The winner is party. 3 lie slain. Each winner earns 500 XP."


def test_a_fight_that_is_broken_off_has_no_winner_unless_one_is_named():
    cast = IAN, scab("dead"), WIRE
    result = end_fight(*cast)
    assert (result["winner"], result["slain"], result["awards"]) == (None, ["scab"], [])
    assert earned(end_fight(*cast, winner="party")) == {"ian": 200}


def test_a_turncoat_takes_no_share_and_goes_back_to_its_team():
    result = end_fight(IAN, scab({"kind": "turncoat", "source": "ian"}), WIRE | {"hitPoints": -20})
    assert (earned(result), sheet(result, "scab")["conditions"]) == ({"ian": 200}, [])


def test_what_lasts_only_for_a_fight_is_cleared_and_wounds_stay():
    states = ["knocked-down", "stunned", "exposed", "stuck", "burning", "blinded", "crippled-left-leg"]
    task = {"skill": "REPAIR", "actionPointsPaid": 3}
    weary = person("ian", "party", 0, 0, *states, hitPoints=9, actionPoints=0, stance="PRONE", task=task)
    ian = sheet(end_fight(weary, KATJA | {"perks": [{"perk": "leader"}]}), "ian")
    assert [each["kind"] for each in ian["conditions"]] == ["burning", "blinded", "crippled-left-leg"]
    assert (ian["hitPoints"], ian["actionPoints"], ian["stance"], "task" in ian) == (9, 7, "STANDING", False)
