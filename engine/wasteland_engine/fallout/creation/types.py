"""The public types of making a character, and of checking one."""

from typing import Annotated

from wasteland_engine.core.envelope import Name, Ref, Request, Result
from wasteland_engine.core.errors import Problem
from wasteland_engine.core.model import Length, Range, model
from wasteland_engine.fallout.character.types import (
    MAX_TRAITS,
    Advances,
    Attributes,
    Character,
    HeldBackground,
    HeldTrait,
    Variant,
)
from wasteland_engine.fallout.gear.types import GearId, GearPlace
from wasteland_engine.fallout.progression.types import AdvanceCounts, AdvanceOption, PerkOption, PerkPick
from wasteland_engine.fallout.tables.character import StatAmount
from wasteland_engine.fallout.tables.traits import TraitChoiceKind
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Attribute, Race, RuleSwitches, Skill

Approvals = Annotated[tuple[Problem, ...], "What the GM must agree to. None of it makes a character illegal."]
_Name = Annotated[str, "Its name for people."]
_Text = Annotated[str, "What it does."]
_Taken = Annotated[bool, "Whether the build has it."]
_Available = Annotated[bool, "Whether nothing bars it."]
_Reasons = Annotated[tuple[str, ...], "Everything that bars it, for people. They may be reworded."]
_Needs = Annotated[tuple[str, ...], "What else in the build would have to change with it, for people."]
_GmApproval = Annotated[bool, "Whether the GM must agree."]
_GmNotes = Annotated[str | None, "The part that only a GM can judge."]
StartingMoney = Annotated[int, "The money before anything is bought."]


@model
class SkillPick:
    """A skill that a new character knows."""

    skill: Annotated[Skill, "The skill."]
    tagged: Annotated[bool, "Whether it is tagged. A trait's free tag comes either way."] = False
    known: Annotated[bool, "False for a form's row that is not ticked. Only a known skill can be tagged."] = (
        True
    )


@model
class Purchase:
    """Something that a new character buys."""

    catalog_id: Annotated[GearId, "Its row of the catalogue."]
    quantity: Annotated[int, Range(1, 1_000), "How many. Of ammunition, packs and not rounds."] = 1
    place: Annotated[
        GearPlace | None,
        "Where one of them goes. Left out, the first suit and the first weapon that the character can use "
        "are worn and held, and the rest is packed.",
    ] = None


@model
class CharacterBuild:
    """All that a player chooses for a new character."""

    ref: Annotated[Ref | None, "The character's `ref`."] = None
    name: Annotated[Name | None, "Its name."] = None
    team: Annotated[Name | None, "Its team."] = None
    race: Annotated[Race, "Its race."] = Race.HUMAN
    variant: Variant = None
    attributes: Annotated[
        Attributes,
        "As bought, before backgrounds and traits. One left out is 5, or the nearest that the race allows.",
    ] = Attributes()
    backgrounds: Annotated[tuple[HeldBackground, ...], Length(0, MAX_TRAITS), "Up to two backgrounds."] = ()
    traits: Annotated[tuple[HeldTrait, ...], Length(0, MAX_TRAITS), "Traits that cost 0 or less in all."] = ()
    skills: Annotated[tuple[SkillPick, ...], Length(0, 100), "The known skills, and the tags."] = ()
    perks: Annotated[tuple[PerkPick, ...], Length(0, 20), "Starting perks, in order, one rank an entry."] = ()
    advances: Annotated[Advances, "Advances to spend after the perks, in order. They may be saved."] = ()
    purchases: Annotated[tuple[Purchase, ...], Length(0, 100), "What it buys with its starting money."] = ()


@model
class CreateCharacterInput(CharacterBuild, Request):
    """A finished build."""


@model
class CreateCharacterResult(Result):
    """A new character."""

    character: Annotated[
        Character, "Ready to play, with its final attributes and its change. Its guns are empty."
    ]
    starting_money: StartingMoney
    approvals: Approvals


@model
class CreationOptionsInput(CharacterBuild, Request):
    """A build, as far as it has got."""


@model
class AttributeOption:
    """An attribute, and what can be bought of it."""

    attribute: Annotated[Attribute, "The attribute."]
    name: _Name
    minimum: Annotated[int, "The least that can be bought."]
    maximum: Annotated[int, "The most that can be bought."]
    bought: Annotated[int, "What is bought so far."]
    final: Annotated[int, "That, after backgrounds and traits."]


@model
class VariantOption:
    """A tribe or a model of a race."""

    variant: Annotated[str, "Its id."]
    name: _Name
    text: _Text
    usual: Annotated[bool, "Whether a build that names none gets this one."]


@model
class RaceOption:
    """A race, and whether a character can be made of it."""

    race: Annotated[Race, "The race."]
    name: _Name
    available: _Available
    reasons: _Reasons
    needs: _Needs
    gm_approval: _GmApproval
    gm_notes: _GmNotes
    variants: Annotated[tuple[VariantOption, ...], "Its tribes or models."]


@model
class NamedChoice:
    """Something that can be named among `choices`."""

    choice: Annotated[str, "What to send."]
    name: _Name


@model
class ChoiceOption:
    """What must be named with a background or a trait."""

    kind: Annotated[TraitChoiceKind, "What kind of thing."]
    count: Annotated[int, "How many, as the build stands."]
    optional: Annotated[bool, "Whether it may be left out."]
    among: Annotated[tuple[NamedChoice, ...], "What can be named, as the build stands."]


_Choice = Annotated[ChoiceOption | None, "What must be named with it."]


@model
class BackgroundOption:
    """A background, and whether the build can have it."""

    background: Annotated[str, "Its id."]
    name: _Name
    text: _Text
    taken: _Taken
    available: _Available
    reasons: _Reasons
    needs: _Needs
    gm_approval: _GmApproval
    gm_notes: _GmNotes
    choice: _Choice


@model
class TraitLevelOption:
    """One of a trait's costs."""

    cost: Annotated[int, "Above 0 for an advantage, and below for a drawback."]
    taken: _Taken
    needs: _Needs
    choice: _Choice


@model
class TraitOption:
    """A trait, and whether the build can have it."""

    trait: Annotated[str, "Its id."]
    name: _Name
    text: _Text
    taken: _Taken
    available: _Available
    reasons: _Reasons
    gm_approval: _GmApproval
    gm_notes: _GmNotes
    levels: Annotated[tuple[TraitLevelOption, ...], "The costs at which it can be taken."]


@model
class StartingSkillOption:
    """A skill, and whether the build can know it."""

    skill: Annotated[Skill, "The skill."]
    name: _Name
    value: Annotated[int, "Its value as the build stands, with perks and without gear."]
    known: Annotated[bool, "Whether the build knows it."]
    tagged: Annotated[bool, "Whether it is tagged."]
    free_tag: Annotated[bool, "Whether a trait tags it for nothing, once it is known."]
    can_tag: Annotated[bool, "Whether it is open, and has one of the build's tags or could have."]
    available: _Available
    reasons: _Reasons


@model
class GoodsOption:
    """A row of the catalogue, and whether the build can buy one more."""

    catalog_id: Annotated[str, "Its id."]
    name: _Name
    table: Annotated[str, "The reference table that describes it, such as `weapons`."]
    price: Annotated[int | None, "What one costs, or one pack; null if it is not on sale."]
    pack_size: Annotated[int, "How many that price buys."]
    available: _Available
    reasons: _Reasons
    places: Annotated[tuple[GearPlace, ...], "The `place`s in which this character could have it."]
    unusable: Annotated[str | None, "Why the character could own it, but not wear or hold it."]


@model
class CreationOptionsResult(Result):
    """All that a character builder shows. A count of what is left is below 0 if too much is spent."""

    legal: Annotated[bool, "Whether `createCharacter` would take the build as it is."]
    problems: Annotated[tuple[Problem, ...], "Every reason with which it would refuse."]
    approvals: Approvals
    attribute_points_left: Annotated[int, "Attribute points still to spend. It must come to 0."]
    backgrounds_left: Annotated[int, "How many more backgrounds may be taken."]
    trait_points_left: Annotated[int, "What the drawbacks would still pay for."]
    skills_left: Annotated[int, "How many more skills may be known."]
    tags_left: Annotated[int, "Skills still to tag. It must come to 0."]
    perk_slots_left: Annotated[int, "Perk slots that are still free."]
    starting_money: StartingMoney
    money_left: Annotated[int, "The money after purchases, and any fitting to a mount."]
    attributes: Annotated[tuple[AttributeOption, ...], "Every attribute."]
    stats: Annotated[tuple[StatAmount, ...], "Every stat as the build stands, with perks and without gear."]
    races: Annotated[tuple[RaceOption, ...], "Every race."]
    backgrounds: Annotated[tuple[BackgroundOption, ...], "Every background."]
    traits: Annotated[tuple[TraitOption, ...], "Every trait."]
    skills: Annotated[tuple[StartingSkillOption, ...], "Every skill."]
    perks: Annotated[tuple[PerkOption, ...], "Every perk, as the next to be taken."]
    advance_counts: AdvanceCounts
    advances: Annotated[tuple[AdvanceOption, ...], "Everything that its race's advances can buy."]
    goods: Annotated[tuple[GoodsOption, ...], "Every row of the catalogue."]


@model
class CheckCharacterInput(Request):
    """A sheet of any level."""

    character: Annotated[Character, "The character."]
    rules: Annotated[RuleSwitches, "The optional rules under which it has been played."] = DEFAULT_SWITCHES


@model
class CheckCharacterResult(Result):
    """What on a sheet the rules would not allow. Play takes the sheet all the same."""

    legal: Annotated[bool, "Whether it has no problems."]
    problems: Annotated[tuple[Problem, ...], "What creation and levelling could not have given it."]
    approvals: Annotated[
        tuple[Problem, ...], "What the GM must agree to, or vouch for as something that came about in play."
    ]


@model
class ReadyMadeCharacter:
    """A member of a party that can start at once."""

    key: Annotated[str, "Its id, which is also its `ref`."]
    text: Annotated[str, "What it is good at."]
    build: Annotated[CharacterBuild, "The input for `createCharacter`, to use as it is or to change."]
    character: Annotated[Character, "What `createCharacter` makes of that."]
