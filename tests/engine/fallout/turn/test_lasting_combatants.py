"""The rules of a turn as a fight calls them: on a combatant that lasts, with any content."""

import pytest

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.packs import shipped_packs
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import Character, Item, Position, Stance, Weapon, WeaponSlot
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import HeldPerk
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.turn.hands import pick_up_item, pick_up_weapon, stow, swap_weapons
from wasteland_engine.fallout.turn.movement import make_move
from wasteland_engine.fallout.turn.reload import reload_weapon
from wasteland_engine.fallout.turn.stances import take_stance
from wasteland_engine.fallout.turn.turns import begin_turn

SMG = Weapon(catalog_id="10mm-smg", loaded=0, set_up=True)


def combatant(content=BASE_GAME, **sheet):
    return load_one(Trace(RollingRequest(seed="lasting")), content, Character(**sheet))


def with_effect(target, amount, **sheet):
    """A character whose one perk has just this effect."""
    packs = shipped_packs("wasteland_engine.fallout")
    row = next(row for pack in packs for row in pack.get("perks", ()) if row["perk"] == "charge")
    row["effects"] = [{"target": target, "amount": amount}]
    return combatant(Content(packs), perks=(HeldPerk(perk="charge"),), **sheet)


@pytest.mark.parametrize(
    ("points", "action", "cause"),
    [
        (0, lambda actor: swap_weapons(actor, WeaponSlot.BACKPACK), "pool-short"),
        (0, lambda actor: stow(actor, WeaponSlot.MAIN), "pool-short"),
        (0, lambda actor: pick_up_item(actor, Item(name="Rope")), "pool-short"),
        (0, lambda actor: pick_up_weapon(actor, WeaponSlot.BACKPACK, SMG), "pool-short"),
        (7, lambda actor: pick_up_weapon(actor, None, Weapon(catalog_id="m60")), "too-weak"),
        (7, lambda actor: reload_weapon(actor, WeaponSlot.MAIN), "not-carried"),
    ],
)
def test_a_refused_action_leaves_no_mark(points, action, cause):
    actor = combatant(weapon=SMG, inventory=(), action_points=points)
    before = actor.to_character()
    with pytest.raises(Refusal) as refused:
        action(actor)
    assert (refused.value.cause, actor.to_character(), actor.trace.events) == (cause, before, [])


def test_a_move_tells_its_gait_its_ground_and_where_it_ended():
    actor = combatant(position=Position(), stance=Stance.CROUCHING)
    assert make_move(actor, Position(x=3.0)) == (3, 6)
    event = actor.trace.events[-1].worded(None)
    assert (event.state, event.cause, event.x, actor.place.x) == ("WALK", "crouching", 3, 3)


def test_any_perk_can_add_to_the_pool_and_is_cited_for_it():
    actor = with_effect("action-point-pool", 2)
    begin_turn(actor)
    part = actor.trace.modifiers[-1][0][-1]
    assert (actor.action_points, part.rule.rule, part.value) == (9, "perk-charge", 2)


def test_any_perk_can_save_a_pool():
    actor, pools = with_effect("saved-pools", 1), []
    for _ in range(3):
        begin_turn(actor)
        pools.append(actor.action_points)
    assert pools == [7, 14, 14]


def test_no_perk_makes_standing_up_give_points_back():
    actor = with_effect("stand-up-cost", -9, stance=Stance.PRONE)
    assert (take_stance(actor, Stance.STANDING), actor.action_points) == (0, 7)
