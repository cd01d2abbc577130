"""A combatant outlives operations: its figures are always a fresh one's, and nothing is worded."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fighters import fighter
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.packs import shipped_packs
from wasteland_engine.core.text import Text
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import (
    Attribute,
    Character,
    DamageType,
    PerkPick,
    PoisonKind,
    Skill,
    SkillSpending,
    Stance,
    Stat,
)
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict
from wasteland_engine.fallout.character.defense import (
    gear_armor_class_parts,
    own_armor_class_parts,
    threshold_parts,
)
from wasteland_engine.fallout.character.health import regain, wound
from wasteland_engine.fallout.character.lasting import shift_attribute
from wasteland_engine.fallout.character.loading import characters_of, gather, load_party
from wasteland_engine.fallout.combat.wear import destroy_helmet, wear_armor
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.hazards.chems import administer_chem
from wasteland_engine.fallout.hazards.fruit import feed_fruit
from wasteland_engine.fallout.hazards.poison import take_antidote, take_poison
from wasteland_engine.fallout.hazards.radiation import irradiate
from wasteland_engine.fallout.hazards.time import let_time_pass
from wasteland_engine.fallout.progression.level_up import advance
from wasteland_engine.fallout.turn.stances import take_stance
from wasteland_engine.fallout.turn.turns import begin_turn, finish_turn
from wasteland_engine.fallout.types import DEFAULT_SWITCHES
from wasteland_schema.running import request_from

# The base game has no figure of the sheet that comes and goes with one's state, so two rows gain some.
MOODY = [
    {"target": "strength", "amount": 2, "when": ["badly-wounded"]},
    {"target": "sneak", "amount": 9, "when": ["crouching"]},
    {"target": "agility", "amount": 2, "when": ["alone"]},
]
OVERLAY = {
    "perks": [{"perk": "mutate", "name": "Moody", "level": 1, "ranks": 1, "text": "", "effects": MOODY}],
    "conditions": [
        {
            "kind": "coughing",
            "state": "coughing",
            "text": "",
            "effects": [{"target": "perception", "amount": -2}],
        }
    ],
}
CONTENT = Content([*shipped_packs("wasteland_engine.fallout"), OVERLAY])
RULE = glossary.CONDITION_EFFECTS
STATES = ("stunned", "coughing", "unconscious", "knocked-down", "crippled-left-leg", "blinded")
NEW_PERKS = ("gain-agility", "gain-endurance", "toughness", "dodger", "leader", "lifegiver", "here-and-now")


def level_up(actor, random):
    spending = [SkillSpending(skill=random.choice(list(Skill)), points=5)]
    advance(actor, 15_000, spending, [PerkPick(perk=random.choice(NEW_PERKS))], DEFAULT_SWITCHES)


def change_stance(actor, random):
    begin_turn(actor)
    take_stance(actor, random.choice(list(Stance)))


MISHAPS = {
    "wound": lambda actor, random: wound(actor, random.randint(1, 20), RULE),
    "grave wound": lambda actor, random: wound(actor, actor.hit_points + random.randint(-3, 5), RULE),
    "healing": lambda actor, random: regain(actor, random.randint(1, 60), RULE),
    "condition": lambda actor, random: inflict(
        actor, random.choice(STATES), RULE, rounds=random.randint(1, 3)
    ),
    "cure": lambda actor, _: [cure(actor, kind, RULE) for kind in STATES],
    "chem": lambda actor, random: administer_chem(actor, random.choice(list(CONTENT.chems.values()))),
    "poison": lambda actor, random: take_poison(
        actor, random.choice(list(PoisonKind)), random.randint(1, 20)
    ),
    "antidote": lambda actor, _: take_antidote(actor, 2),
    "radiation": lambda actor, _: irradiate(actor, parse_dice("3d6"), resistible=False),
    "fruit": lambda actor, _: feed_fruit(actor),
    "end of a turn": lambda actor, _: finish_turn(actor),
    "time": lambda actor, random: let_time_pass(actor, random.choice((6, 400, 4_000, 10_000))),
    "armour wear": lambda actor, random: wear_armor(actor, random.randint(1, 3), RULE),
    "helmet": lambda actor, _: destroy_helmet(actor, RULE),
    "attribute": lambda actor, random: shift_attribute(actor, random.choice(list(Attribute)), -2, RULE),
    "level": level_up,
    "stance": change_stance,
}


def new_trace(seed="lasting"):
    return Trace(RollingRequest(seed=seed))


def party_of(random):
    """A Leader and a moody companion, each with traits and a background, and a stranger or a creature."""
    sheets = [
        fighter(random, ref, team, 0) for ref, team in (("leader", "us"), ("moody", "us"), ("other", "them"))
    ]
    for sheet, perk in zip(sheets, ("leader", "mutate", "way-of-the-fruit"), strict=True):
        sheet["perks"] = [*(held for held in sheet["perks"] if held["perk"] != perk), {"perk": perk}]
    for sheet in sheets[:2]:
        rows = random.sample(list(CONTENT.traits.values()), 6)
        sheet["traits"] = [{"trait": row.trait, "cost": random.choice(row.levels).cost} for row in rows]
        sheet["backgrounds"] = [{"background": random.choice(list(CONTENT.backgrounds))}]
    if random.random() < 0.5:
        sheets[2] = {"ref": "other", "team": "them", "creature": random.choice(list(CONTENT.creatures))}
    return load_party(new_trace(), CONTENT, [request_from(Character, sheet, Budget()) for sheet in sheets])


def figures_of(actor):
    def terms(parts):
        return [(part.rule.rule, part.value) for part in parts]

    return {
        **{each: actor.attribute(each) for each in Attribute},
        **{each: actor.stat(each) for each in Stat},
        **{each: actor.skill(each) for each in Skill},
        **{
            (each, head): terms(threshold_parts(actor, each, head=head))
            for each in DamageType
            for head in (0, 1)
        },
        "armor class": terms(own_armor_class_parts(actor) + gear_armor_class_parts(actor)),
        "pools": (actor.hit_points, actor.max_hit_points, actor.action_points, actor.max_action_points),
        "state": (actor.is_dead, actor.is_dying, actor.is_conscious, actor.is_down, actor.dies_below),
    }


def play(seed, mishaps):
    """Let each mishap befall someone, in an operation of its own. Return the figures after each."""
    random = Random(seed)
    party = party_of(random)
    history = []
    for turn, mishap in enumerate(mishaps):
        actor = random.choice(party)
        if not actor.is_dead:
            with suppress(Refusal):
                MISHAPS[mishap](actor, random)
        gather(new_trace(f"{seed}/{turn}"), party)
        history.append(list(map(figures_of, party)))
        assert history[-1] == list(map(figures_of, load_party(new_trace(), CONTENT, characters_of(party))))
    return history


@pytest.fixture(scope="module", autouse=True)
def _no_words():
    def worded(text, *_):
        raise AssertionError(f"a rule worded {text.template!r}")

    with pytest.MonkeyPatch.context() as patch:
        for kind in (Text, *Text.__subclasses__()):
            patch.setattr(kind, "worded", worded)
            patch.setattr(kind, "worded_in", worded)
        yield


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.lists(st.sampled_from(list(MISHAPS)), min_size=10, max_size=25))
def test_figures_are_never_stale(seed, mishaps):
    play(seed, mishaps)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_each_mishap_can_move_a_figure(mishap):
    """So none of them is always refused, or does nothing."""
    before = ["poison", "condition", "wound"] * 3
    histories = (play(seed, [*before, *[mishap] * 3]) for seed in range(30))
    assert any(history[len(before) - 1] != history[-1] for history in histories)


def test_a_leader_helps_only_while_on_its_feet():
    sheets = [{"ref": "leader", "team": "us", "perks": [{"perk": "leader"}]}, {"ref": "led", "team": "us"}]
    party = load_party(new_trace(), CONTENT, [request_from(Character, sheet, Budget()) for sheet in sheets])
    leader, led = party
    agility = [led.attribute(Attribute.AGILITY)]
    for change in (wound, regain):
        change(leader, 40, RULE)
        gather(new_trace(), party)
        agility.append(led.attribute(Attribute.AGILITY))
    assert agility == [6, 5, 6]


def kept_figures(content, **sheet):
    (actor,) = load_party(new_trace(), content, [request_from(Character, sheet, Budget())])
    return actor.steady_figures


def test_equal_sheets_share_their_figures():
    kept = kept_figures(CONTENT, level=2)
    assert kept_figures(CONTENT, level=2, name="Another", hitPoints=3, stance="PRONE") is kept
    assert kept_figures(CONTENT, level=3) is not kept
    assert kept_figures(CONTENT, level=2, fruitRounds=5) is not kept_figures(CONTENT, level=2, fruitRounds=5)


def test_kept_figures_do_not_pass_to_other_content():
    strong = {"race": "HUMAN", "body": "HUMANOID", "caps": None, "levelsPerPerk": 3}
    strong["effects"] = [{"target": "strength", "amount": 2}]
    other = Content([*shipped_packs("wasteland_engine.fallout"), {"races": [strong]}])
    assert [kept_figures(each).scores[Attribute.STRENGTH] for each in (CONTENT, other, CONTENT)] == [5, 7, 5]


def test_only_so_many_figures_are_kept():
    for points in range(1_100):
        kept_figures(CONTENT, stats={"maxHitPoints": points + 1})
        assert len(CONTENT.cache) <= 1_024


def test_stale_figures_would_be_found(monkeypatch):
    def update(actor, **changes):
        actor.sheet = actor.sheet._replace(**changes)

    monkeypatch.setattr(Combatant, "update", update)
    with pytest.raises(AssertionError, match="=="):
        play(1, ["attribute"])


def test_words_would_be_found():
    (actor, *_) = party_of(Random(1))
    wound(actor, 1, RULE)
    with pytest.raises(AssertionError, match="a rule worded"):
        actor.trace.events[0].worded(None)
