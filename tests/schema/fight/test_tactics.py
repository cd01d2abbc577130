"""What a character does when it plays itself. It is `me`, at the origin, and it is its turn."""

import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

PISTOL = {"catalogId": "colt-10mm-pistol", "loaded": 8}
SMG = {"catalogId": "10mm-smg", "loaded": 30}
GRENADES = {"catalogId": "frag-grenade", "quantity": 2}
STIMPAK = [{"catalogId": "stimpak"}]
SKILLS = ("SMALL_GUNS", "BIG_GUNS", "THROWING", "MELEE_WEAPONS", "FIRST_AID")


def someone(ref, team, x, y, **sheet):
    return {"ref": ref, "name": ref.title(), "team": team, "position": {"x": x, "y": y}} | sheet


def me(skill=80, **sheet):
    skills = [{"skill": name, "value": skill} for name in SKILLS]
    return someone("me", "ours", 0, 0, skills=skills, attributes={"strength": 8, "luck": 10}) | sheet


def foe(x, y=0, ref="foe", **sheet):
    """It has the hit points to outlast a turn."""
    return someone(ref, "theirs", x, y, stats={"maxHitPoints": 120}) | sheet


def friend(x, y=0, **sheet):
    return someone("friend", "ours", x, y, **sheet)


def wall(x1, y1, x2, y2, kind="SOLID"):
    return {"from": {"x": x1, "y": y1}, "to": {"x": x2, "y": y2}, "kind": kind}


def under(kind, **details):
    return [{"kind": kind, **details}]


def fight_of(*characters, walls=()):
    order = [
        {"ref": each["ref"], "initiative": 99 - at, "sequence": 10} for at, each in enumerate(characters)
    ]
    return {"characters": list(characters), "order": order, "turn": "me", "map": {"walls": list(walls)}}


class Played:
    """My turns, while everyone else stands still."""

    def __init__(self, *characters, walls=(), turns=1):
        self.fight, self.results = fight_of(*characters, walls=walls), []
        for number in range(turns):
            played = call("autoPlay", {"fight": self.fight, "turns": 1, "seed": f"tactics-{number}"})
            self.fight, self.results = played["fight"], self.results + played["steps"]
            while self.fight["turn"] != "me" and not self.fight["over"]:
                passing = [{"endTurn": {"character": self.fight["turn"]}}]
                self.fight = call("act", {"fight": self.fight, "steps": passing, "seed": "idle"})["fight"]
        self.operations = [each["operation"] for each in self.results]
        self.sheets = {sheet["ref"]: sheet for sheet in self.fight["characters"]}
        self.place = self.sheets["me"]["position"]["x"], self.sheets["me"]["position"]["y"]

    def steps(self, *operations):
        return [each["step"][each["operation"]] for each in self.results if each["operation"] in operations]

    @property
    def targets(self):
        return [step["target"] for step in self.steps("attack", "burst", "throw")]


# Moving


def test_it_walks_up_and_strikes():
    played = Played(me(weapon={"catalogId": "knife"}), foe(4))
    assert played.operations[:2] == ["move", "attack"]
    assert played.place[0] == 3


def test_it_runs_when_far_and_walks_when_that_will_do():
    played = Played(me(), foe(40))
    assert ([step["gait"] for step in played.steps("move")], played.place) == (["RUN"], (14, 0))
    assert Played(me(), foe(10)).steps("move")[0]["gait"] == "WALK"


@pytest.mark.parametrize(("metres", "gait", "blows"), [(4, "WALK", 1), (9, "CHARGE", 1), (10, "WALK", 0)])
def test_it_charges_only_for_a_blow_that_a_walk_would_not_give(metres, gait, blows):
    """Of 7 AP a stab takes 3, and the rest walk 4 m or charge 8."""
    played = Played(me(weapon={"catalogId": "knife"}, perks=[{"perk": "charge"}]), foe(metres))
    assert (played.steps("move")[0]["gait"], len(played.targets)) == (gait, blows)


def test_it_steps_past_a_corner_for_a_line_of_fire():
    played = Played(me(weapon=PISTOL), foe(6), walls=[wall(1.5, -9, 1.5, 0.5)])
    assert played.operations[:2] == ["move", "attack"]
    assert played.results[0]["reason"] == "From there, Foe is in the line of fire."


@pytest.mark.parametrize(
    "walls",
    [[wall(2.5, -25, 2.5, 25)], [wall(2.5, -60, 2.5, 15.5), wall(2.5, 16.5, 2.5, 60)]],
    ids=["a long wall", "a door"],
)
def test_it_finds_the_way_round_and_never_turns_back(walls):
    played = Played(me(weapon=PISTOL), foe(5), foe(5, -2, "other"), walls=walls, turns=6)
    before = played.operations.index("attack")
    places = [(step["to"]["x"], step["to"]["y"]) for step in played.steps("move")[:before]]
    assert len(set(places)) == len(places)
    assert played.results[0]["reason"].startswith("A wall is in the way of ")


def test_it_goes_after_nobody_to_whom_there_is_no_way():
    cell = [
        wall(3.5, -1.5, 6.5, -1.5),
        wall(6.5, -1.5, 6.5, 1.5),
        wall(6.5, 1.5, 3.5, 1.5),
        wall(3.5, 1.5, 3.5, -1.5),
    ]
    assert Played(me(weapon=PISTOL), foe(5), walls=cell).operations == ["endTurn"]
    shut_in = [foe(5, y, f"prisoner-{y}") for y in (-1, 0, 1)]
    assert Played(me(weapon=PISTOL), *shut_in, foe(-40), walls=cell).place == (-14, 0)


@pytest.mark.parametrize(("temperament", "hides"), [("soldier", True), ("coward", True), ("machine", False)])
def test_it_fires_and_steps_into_cover(temperament, hides):
    gunman = foe(8, weapon=SMG, skills=[{"skill": "SMALL_GUNS", "value": 90}])
    played = Played(me(weapon=PISTOL, temperament=temperament), gunman, walls=[wall(1.5, 0.5, 1.5, 5)])
    assert played.operations == (["attack", "move", "endTurn"] if hides else ["attack", "endTurn"])
    sight = {"attacker": played.sheets["foe"], "target": played.sheets["me"], "map": played.fight["map"]}
    assert call("lineOfFire", sight)["inSight"] is not hides


def test_it_crouches_to_shoot_unless_it_is_being_charged():
    assert Played(me(weapon=PISTOL), foe(8, weapon=PISTOL)).sheets["me"]["stance"] == "CROUCHING"
    assert Played(me(weapon=PISTOL), foe(8)).sheets["me"]["stance"] == "STANDING"


def test_it_stands_up():
    assert Played(me(conditions=under("knocked-down")), foe(1)).operations[:2] == ["standUp", "attack"]
    assert Played(me(stance="PRONE"), foe(20)).operations[:2] == ["standUp", "move"]
    assert Played(me(stance="PRONE", weapon=PISTOL), foe(8)).operations == ["attack", "endTurn"]


# Targets and weapons


def test_it_picks_the_weak_and_the_dangerous():
    assert Played(me(weapon=PISTOL), foe(4), foe(4, 4, "hurt", hitPoints=9)).targets[0] == "hurt"
    assert Played(me(weapon=PISTOL), foe(4), foe(4, 4, "armed", weapon=SMG)).targets[0] == "armed"


def test_it_passes_over_armour_that_it_cannot_pierce():
    plated = foe(3, armor={"thresholds": {"normal": 60}})
    assert Played(me(weapon=PISTOL), plated, foe(4, 4, "bare")).targets[0] == "bare"


def test_a_marksman_aims_and_a_novice_or_a_beast_does_not():
    def aim(**sheet):
        return Played(me(weapon=PISTOL, **sheet), foe(5)).steps("attack")[0]["aim"]

    assert aim(skill=180) in ("HEAD", "GROIN")
    assert aim(skill=35, attributes={}) == aim(skill=180, temperament="beast") == "TORSO"


@pytest.mark.parametrize(
    ("skill", "reason"),
    [(0, "is no harder to land, and hurts more."), (120, "is harder to land, but hurts more.")],
)
def test_aiming_is_called_harder_only_where_it_lowers_the_chance(skill, reason):
    played = Played(me(weapon=PISTOL, skill=skill), foe(5))
    assert played.results[0]["reason"].endswith(reason)


def test_it_fires_a_burst():
    assert Played(me(weapon=SMG), foe(6)).operations[0] == "burst"


def test_it_draws_a_grenade_for_a_crowd():
    crowd = [foe(7 + x, y, f"foe-{x}-{y}") for x in (0, 1) for y in (0, 1)]
    assert Played(me(weapon=PISTOL, backpackWeapon=GRENADES), *crowd).operations[:2] == [
        "swapWeapon",
        "throw",
    ]


@pytest.mark.parametrize(("field", "slot"), [("backpackWeapon", "BACKPACK"), ("offhandWeapon", "OFFHAND")])
def test_it_changes_to_a_better_weapon_once(field, slot):
    played = Played(me(weapon={"catalogId": "knife"}, **{field: SMG}), foe(9), turns=2)
    assert played.steps("swapWeapon") == [{"character": "me", "slot": slot}]
    assert "burst" in played.operations


def test_it_never_swaps_two_weapons_that_are_alike():
    assert "swapWeapon" not in Played(me(weapon=PISTOL, offhandWeapon=PISTOL), foe(5), turns=2).operations


def test_it_uses_its_natural_attacks():
    assert Played(me(race="DEATHCLAW"), foe(1)).steps("attack")[0]["naturalAttack"] == "deathclaw-swipe"


def test_it_does_not_aim_at_a_creature_with_no_parts():
    shapeless = next(row.creature for row in BASE_GAME.creatures.values() if not row.can_be_aimed_at)
    played = Played(me(weapon=PISTOL, skill=180), foe(5, creature=shapeless))
    assert played.steps("attack")[0]["aim"] == "TORSO"


def test_venom_tips_the_choice_between_two_weapons():
    knife = {"catalogId": "knife"}
    assert (
        Played(me(weapon=knife, offhandWeapon=knife | {"poisonPoints": 3}), foe(1)).operations[0]
        == "swapWeapon"
    )


def test_it_gets_within_range_and_then_sets_up_a_heavy_weapon():
    played = Played(me(weapon={"catalogId": "m60", "loaded": 50}), foe(24), turns=3)
    assert [each for each in played.operations if each != "endTurn"] == ["move", "setUpWeapon", "burst"]


# Gear


@pytest.mark.parametrize(
    ("state", "first"),
    [
        ({"loaded": 0}, ["reload", "attack"]),
        ({"loaded": 2}, ["attack", "reload"]),
        ({"jammed": True}, ["clearJam", "endTurn"]),
        ({"dropped": True}, ["pickUp", "attack"]),
        ({"condition": "DAMAGED"}, ["dropWeapon", "move"]),
    ],
)
def test_it_sees_to_its_gun(state, first):
    sheet = me(weapon=PISTOL | state, skills=[{"skill": "SMALL_GUNS", "value": 80}])
    assert Played(sheet, foe(9)).operations[:2] == first


def test_it_reloads_with_whatever_fits():
    played = Played(
        me(weapon=PISTOL | {"loaded": 0}, inventory=[{"catalogId": "10mm-ap", "quantity": 5}]), foe(9)
    )
    assert played.steps("reload")[0]["ammunition"] == "10mm-ap"


@pytest.mark.parametrize("empty", [PISTOL, {"kind": "PISTOL"}], ids=["no rounds", "no magazine"])
def test_a_gun_that_cannot_be_reloaded_gives_way_to_the_spare(empty):
    played = Played(
        me(weapon=empty | {"loaded": 0}, backpackWeapon={"catalogId": "knife"}, inventory=[]), foe(1)
    )
    assert played.operations[:2] == ["swapWeapon", "attack"]


# Care


def test_it_puts_out_a_fire_that_would_last():
    assert Played(me(conditions=under("burning", rounds=3)), foe(1)).operations == ["putOutFire", "endTurn"]
    assert Played(me(conditions=under("burning", rounds=1)), foe(1)).operations[0] == "attack"


@pytest.mark.parametrize(
    ("sheet", "takes"),
    [
        ({"inventory": STIMPAK}, True),
        ({}, False),
        ({"inventory": STIMPAK, "hitPoints": 30}, False),
        ({"inventory": STIMPAK, "temperament": "beast"}, False),
        ({"inventory": STIMPAK, "temperament": "soldier", "race": "AI_ROBOT", "hitPoints": 7}, False),
    ],
)
def test_it_takes_a_stimpak_that_it_has_and_needs(sheet, takes):
    assert ("takeChem" in Played(me(hitPoints=12) | sheet, foe(9)).operations) is takes


def test_it_takes_a_stimpak_to_a_dying_friend():
    played = Played(me(inventory=STIMPAK), foe(9), friend(0, 3, hitPoints=-4))
    assert played.operations[:2] == ["move", "takeChem"]
    assert played.sheets["friend"]["hitPoints"] > 0


def test_it_keeps_at_first_aid_over_several_turns():
    played = Played(me(), foe(60), friend(0, 1, hitPoints=-2), turns=3)
    assert played.operations[:5] == ["heal", "endTurn", "heal", "endTurn", "heal"]
    patient = played.sheets["friend"]
    assert patient["hitPoints"] >= 0 or {"kind": "stabilized"} in patient["conditions"]


def test_it_gives_no_first_aid_under_fire_nor_as_a_coward():
    assert "heal" not in Played(me(), foe(5, weapon=PISTOL), friend(0, 1, hitPoints=-2)).operations
    assert "heal" not in Played(me(temperament="coward"), foe(60), friend(0, 1, hitPoints=-2)).operations


# Friends


def test_it_never_bursts_through_a_friend():
    pinned = me(weapon=SMG, conditions=under("crippled-left-leg") + under("crippled-right-leg"))
    assert Played(pinned, foe(8), friend(2)).operations[0] == "attack"
    played = Played(me(weapon=SMG), foe(8), friend(2))
    assert played.operations[:2] == ["move", "burst"]
    assert played.sheets["friend"]["hitPoints"] == 35


@pytest.mark.parametrize(("temperament", "operation"), [("soldier", "attack"), ("berserker", "burst")])
def test_it_holds_a_burst_whose_strays_would_hit_a_friend(temperament, operation):
    played = Played(
        me(weapon=SMG, temperament=temperament, actionPoints=5), foe(6), friend(6, 1, hitPoints=5)
    )
    assert played.operations[0] == operation
    assert ("could hit a friend" in played.results[0]["reason"]) is (operation == "attack")


@pytest.mark.parametrize(("temperament", "throws"), [("soldier", False), ("berserker", True)])
def test_it_throws_no_grenade_at_a_friends_feet(temperament, throws):
    played = Played(me(weapon=GRENADES, backpackWeapon=PISTOL, temperament=temperament), foe(7), friend(7, 1))
    assert ("throw" in played.operations) is throws
    assert played.targets


# Morale and influence


def test_it_flees_when_beaten_and_runs_away():
    played = Played(me(hitPoints=5), foe(3), friend(0, 9, hitPoints=20))
    assert played.operations == ["setCondition", "move", "endTurn"]
    assert played.place[0] <= -12


def test_a_stimpak_keeps_it_in_the_fight():
    assert "setCondition" not in Played(me(hitPoints=5, inventory=STIMPAK), foe(3)).operations


def test_the_berserk_do_not_flee():
    assert Played(me(hitPoints=5, conditions=under("berserk")), foe(1)).operations[0] == "attack"


def test_it_flees_with_no_way_to_fight():
    armless = me(conditions=under("crippled-main-arm") + under("crippled-off-arm"))
    assert Played(armless, foe(3)).fight["winner"] == "theirs"


def test_the_frightened_run_from_the_source_and_round_walls():
    scared = me(weapon=PISTOL, conditions=under("fleeing", source="foe", rounds=2))
    played = Played(scared, foe(2), walls=[wall(-0.5, -20, -0.5, 20)])
    assert played.operations == ["move", "endTurn"]
    assert abs(played.place[1]) >= 6


@pytest.mark.parametrize(
    ("kind", "source", "targets"),
    [
        ("reviled", "strong", ["strong"]),
        ("lured", "weak", ["strong"]),
        ("turncoat", "weak", ["friend"]),
        ("parleying", "weak", []),
        ("bribed", "weak", []),
    ],
)
def test_it_keeps_to_what_was_put_on_its_mind(kind, source, targets):
    others = foe(4, 0, "weak", hitPoints=5), foe(0, 6, "strong"), friend(-5)
    assert Played(me(weapon=PISTOL, conditions=under(kind, source=source)), *others).targets == targets


def test_one_who_is_negotiating_keeps_talking():
    played = Played(
        me(weapon=PISTOL, conditions=under("negotiating")), foe(4, conditions=under("parleying", source="me"))
    )
    assert [each["reason"] for each in played.results] == ["Me is negotiating."]


def test_an_unknown_temperament_is_refused():
    with pytest.raises(InvalidInput) as refused:
        Played(me(temperament="cowardly"), foe(4))
    assert refused.value.problems[0].pointer == "/fight/characters/0/temperament"
