"""Stripping the fallen and finding treasure: what there is, in what state, and what it is worth."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.glossary import INVALID_TARGET, Rule
from wasteland_engine.core.model import MAX_INT, evolve
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, named, say, term
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import pay, price, require_able
from wasteland_engine.fallout.character.belongings import change_money
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import put, weapon_in
from wasteland_engine.fallout.character.glossary import NO_ROOM
from wasteland_engine.fallout.character.types import MAX_MONEY, WeaponSlot
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.inventory import name_in_words, name_of_stack, number_in
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.gear.worth import valuation_of
from wasteland_engine.fallout.loot import glossary
from wasteland_engine.fallout.loot.glossary import LOOT_QUALITY
from wasteland_engine.fallout.loot.types import Find, Treasure
from wasteland_engine.fallout.tables.bands import row_for
from wasteland_engine.fallout.tables.loot import LootQuality, LootRow, SpecialProperty, TreasureKind
from wasteland_engine.fallout.tables.weapons import GearCondition, worse_of

_SEARCH_ACTION_POINTS: Final = 4
_MONEY_PER_PIP: Final = 100


def take_loot(
    trace: Trace,
    content: Content,
    bodies: list[Combatant],
    loose: list[Item],
    searcher: Combatant | None,
    *,
    quality: LootQuality,
    keep_condition: bool,
) -> list[Find]:
    """Take all that the bodies have and what lies loose. A `searcher` is in a fight, and pays AP."""

    for body in bodies:
        if body.is_conscious:
            raise body.refusal(
                INVALID_TARGET, "conscious", LOOT_QUALITY, "{subject} is awake, and will not be looted"
            )
    if searcher:
        require_able(searcher)
        for _ in range(max(len(bodies), 1)):  # one at a time, or an all-AP action would buy any number
            pay(searcher, price(searcher, _SEARCH_ACTION_POINTS), LOOT_QUALITY)
    taken: list[tuple[str | None, Item]] = [(body.ref, item) for body in bodies for item in _strip(body)]
    taken += [(None, item) for item in loose]
    trace.budget.spend_work(work.FIND * len(taken))
    if any(number_in(item) != item.quantity for _, item in taken):
        trace.corrected(glossary.LOOT_COUNT)
    table = [row for row in content.loot if row.quality is quality]
    found = [(source, item) for source, item in taken if number_in(item)]
    return [_appraise(trace, content, table, source, item, keep_condition) for source, item in found]


def value_parts(content: Content, item: Item, special: SpecialProperty | None = None) -> list[Part]:
    """The terms of a stack's worth; none if it has no listed value."""
    terms, number, rule = valuation_of(content, item, special), number_in(item), glossary.ITEM_VALUE
    if terms is None:
        return []
    parts = [Part(rule, say("Listed value"), min(int(terms.listed * number), MAX_INT))]
    for label, percent in (
        (say("Condition"), terms.condition_percent),
        (say("Special property"), terms.special_percent),
    ):
        if percent != 100:
            before = total_of(parts)
            parts.append(Part(rule, label, min(before * percent // 100, MAX_INT) - before))
    if terms.parts:
        parts.append(Part(rule, say("Fitted parts"), min(terms.parts * number, MAX_INT - total_of(parts))))
    return parts


def take_money(bodies: list[Combatant], taker: Combatant | None) -> int | None:
    """Empty the bodies' purses. Returns what was in them, or None if none of them keeps money."""
    purses = [body for body in bodies if body.money is not None]
    total = 0
    for body in purses:
        total += body.money or 0
        if total > MAX_MONEY:
            raise body.refusal(
                NO_ROOM,
                "purse-full",
                LOOT_QUALITY,
                "a sheet holds {available:,} in money",
                available=MAX_MONEY,
            )
        change_money(body, -(body.money or 0), LOOT_QUALITY)
    if taker:
        change_money(taker, total, LOOT_QUALITY)
    return total if purses else None


def name_of_find(content: Content, find: Find, *, special: bool = False) -> Text:
    """`3 x Frag Grenade (good)`."""
    name = name_of_stack(content, find.item)
    if find.condition is None:
        return name
    if special:
        return say("{item} ({state}, special)", item=name, state=term(find.condition))
    return say("{item} ({state})", item=name, state=term(find.condition))


def roll_treasure(actor: Combatant, rule: Rule, extra_money: int = 0) -> Treasure:
    """Roll on the table of treasures, and record the find under the rule that earned it."""
    row = row_for(actor.content.treasures, actor.trace.roll(glossary.TREASURE, 100, actor.ref))
    item, money = named(row.kind.value, row.text), None
    if row.kind is TreasureKind.MONEY:
        pips = sum(actor.trace.roll_each(glossary.TREASURE_MONEY, 2, 10, actor.ref))
        money = _MONEY_PER_PIP * pips + extra_money
    found = item if money is None else say("{amount:,} in {item}", amount=money, item=item)
    actor.event(glossary.TREASURE_FOUND, rule, "{subject} comes by {item}.", item=found)
    return Treasure(finder=actor.ref, kind=row.kind, money=money)


def _strip(body: Combatant) -> list[Item]:
    taken = []
    for slot in WeaponSlot:
        weapon = weapon_in(body, slot)
        if weapon and not resolve_weapon(body.content, weapon).natural:
            put(body, slot, None)
            if weapon.quantity != 0:
                taken.append(Item(weapon=evolve(weapon, dropped=None, set_up=None, set_up_progress=None)))
    if body.sheet.armor:
        taken.append(Item(armor=body.sheet.armor))
        body.update(armor=None)
    if body.inventory:
        taken += [_with_state(body.content, item) for item in body.inventory if item.quantity]
        body.inventory = ()
    return taken


def _with_state(content: Content, item: Item) -> Item:
    """A weapon or suit that is listed by its id alone needs somewhere to hold its condition."""
    if item.weapon or item.armor:
        return item
    if item.catalog_id in content.weapons:
        return evolve(item, weapon=Weapon(catalog_id=item.catalog_id))
    return evolve(item, armor=Armor(catalog_id=item.catalog_id)) if item.catalog_id in content.armor else item


def _appraise(
    trace: Trace, content: Content, table: list[LootRow], source: str | None, item: Item, keep_condition: bool
) -> Find:
    gear = item.weapon or item.armor
    condition, special = (gear.condition if gear else None), False
    if gear and condition is not GearCondition.DAMAGED:
        row = row_for(table, trace.roll(glossary.LOOT, 100, None))
        best = (condition or GearCondition.NORMAL) if keep_condition else GearCondition.EXCELLENT
        if item.weapon:
            condition, special = worse_of(row.condition, best), row.special
            item = evolve(item, weapon=evolve(item.weapon, condition=condition))
        elif item.armor:
            rolled = GearCondition.NORMAL if row.condition is GearCondition.GOOD else row.condition
            condition = worse_of(rolled, best)
            item = evolve(item, armor=evolve(item.armor, condition=condition))
    parts = value_parts(content, item)
    find = Find(
        name=name_in_words(content, item),
        quantity=min(number_in(item), MAX_INT),
        source=source,
        item=item,
        condition=condition,
        special=special,
        value=total_of(parts) if parts else None,
    )
    name = name_of_find(content, find)
    trace.event(glossary.LOOTED, LOOT_QUALITY, "Found: {item}.", item=name, subject=source, amount=find.value)
    return find
