"""Turning the characters of a request into combatants who know their allies, and back."""

from collections.abc import Sequence

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of
from wasteland_engine.fallout.character.homebrew import has_passing_homebrew, require_packs
from wasteland_engine.fallout.character.traits import require_readable
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import BASE_GAME, Content

# A character, the ref that stands in if it has none, and where it is in the request.
Role = tuple[Character, str, str]


def role(character: Character, field: str) -> Role:
    """The character in the request's field of this camelCase name, such as `attacker`."""
    return character, field, f"/{field}"


def roles(characters: Sequence[Character], field: str, singular: str) -> list[Role]:
    """The characters in a list, such as `bystanders`, whose refs default to `bystander-0` and so on."""
    return [(each, f"{singular}-{place}", f"/{field}/{place}") for place, each in enumerate(characters)]


def load(trace: Trace, content: Content, *cast: Role) -> list[Combatant]:
    """Everyone in an operation, in the order given, and ready for the result to give back."""
    actors = load_to_read(trace, content, *cast)
    for actor in actors:
        actor.fill_in()
    return actors


def load_to_read(trace: Trace, content: Content, *cast: Role) -> list[Combatant]:
    """The same, where most are only looked at. Whoever acts, or is given back, still needs `fill_in`."""
    trace.budget.spend_work(work.CHARACTER * len(cast))
    for sent, _, at in cast:
        require_packs(content, sent, at)
        if sent.traits or sent.backgrounds:
            require_readable(content, sent, at)
    actors = [Combatant(trace, content, sent, sent.ref or stand_in, at) for sent, stand_in, at in cast]
    if len({actor.ref for actor in actors}) < len(actors):
        raise InvalidInput(*_shared_refs(actors))
    _team_up(actors)
    return actors


def load_one(trace: Trace, content: Content, character: Character, field: str = "character") -> Combatant:
    """The only character of an operation that is not told who else is there."""
    trace.budget.spend_work(work.CHARACTER)
    require_packs(content, character, f"/{field}")
    if character.traits or character.backgrounds:
        require_readable(content, character, f"/{field}")
    actor = Combatant(trace, content, character, character.ref or field, f"/{field}")
    actor.fill_in()
    return actor


def load_party(trace: Trace, content: Content, characters: Sequence[Character]) -> list[Combatant]:
    return load(trace, content, *roles(characters, "characters", "character"))


def load_among(
    trace: Trace, content: Content, character: Character, bystanders: Sequence[Character]
) -> list[Combatant]:
    """The character, and then the bystanders."""
    if not bystanders:
        return [load_one(trace, content, character)]
    return load(trace, content, role(character, "character"), *roles(bystanders, "bystanders", "bystander"))


def load_to_read_among(
    trace: Trace, content: Content, character: Character, bystanders: Sequence[Character]
) -> Combatant:
    """The character, not yet filled in, among bystanders whom the result leaves out."""
    others = roles(bystanders, "bystanders", "bystander")
    actor = load_to_read(trace, content, role(character, "character"), *others)[0]
    if not bystanders:
        actor.allies = None  # it was not told who else is there
    return actor


def gather(trace: Trace, actors: list[Combatant]) -> None:
    """Bring the combatants of earlier operations into another, together."""
    for actor in actors:
        actor.join(trace)
    _team_up(actors)


def _team_up(actors: list[Combatant]) -> None:
    teams: dict[str, list[Combatant]] = {}
    for actor in actors:
        # Someone alone keeps an empty list: one that held only its owner would be a cycle, and leave every
        # object of a duel to the garbage collector.
        actor.allies = []
        if actor.team:
            teams.setdefault(actor.team, []).append(actor)
    for team in teams.values():
        if len(team) > 1:
            for actor in team:
                actor.allies = team
        if len(team) > 1 or team[0].sheet.allied_perks or team[0].sheet.spurned_perks:
            share_perks(team)


def characters_of(actors: Sequence[Combatant]) -> tuple[Character, ...]:
    return tuple([actor.to_character() for actor in actors])


def filled_in(
    trace: Trace, characters: Sequence[Character], *, content: Content = BASE_GAME
) -> tuple[Character, ...]:
    """A batch's `characters` as any result gives them, with their hit points and the like written down."""
    return characters_of(load_party(trace, content, characters))


def everyone_else(named: Sequence[Character], everyone: Sequence[Character]) -> list[Character]:
    """The bystanders of a step for which they are only company, as for Leader and Loner."""
    taken = {each.ref for each in named}
    return [each for each in everyone if each.ref not in taken]


def others_on_the_map(named: Sequence[Character], everyone: Sequence[Character]) -> list[Character]:
    """The bystanders of a step in which they can be in the way, or be hurt."""
    if not all(each.position for each in named):
        return []  # the operation lays out a map of its own
    return [each for each in everyone_else(named, everyone) if each.position]


def company_off_the_map(present: Sequence[Character], everyone: Sequence[Character]) -> list[Character]:
    """Who else bears on a step, sent with no position so as to be neither cover nor a victim.

    Only a perk, a trait or a condition can make one character matter to another.
    The rest are left out, to save work.
    """
    refs, teams = {each.ref for each in present}, {each.team for each in present if each.team}
    minding = any(
        each.perks or each.traits or each.backgrounds or _sources(each) or has_passing_homebrew(each)
        for each in present
    )
    sources = {source for each in present for source in _sources(each)}
    return [
        evolve(each, position=None)
        for each in everyone_else(present, everyone)
        if (each.team in teams and (minding or each.perks))
        or each.ref in sources
        or (minding and any(source is None or source in refs for source in _sources(each, unnamed=True)))
    ]


def back_from_company(before: Character, after: Character) -> Character | None:
    """One of those after the step, or None if it is unchanged. A step can only end a hold on it."""
    return evolve(after, position=before.position) if after.conditions != before.conditions else None


def _sources(character: Character, *, unnamed: bool = False) -> list[str | None]:
    """The refs of whoever caused its conditions."""
    causes = [cause for held in character.conditions for cause in causes_of(held)]
    return [cause.source for cause in causes if cause.source or unnamed]


def share_perks(team: list[Combatant]) -> None:
    """Give each member what the others' perks do for allies, as they stand when the operation begins."""
    givers: dict[str, list[Combatant]] = {}
    for actor in team:
        # Read from the sheet: `rank` would work out figures for every bystander, and most never need them.
        for held in actor.sheet.perks:
            if held.perk in actor.content.perks_for_allies and actor.is_conscious:
                givers.setdefault(held.perk, []).append(actor)
    for actor in team:
        offered = [perk for perk, holders in givers.items() if any(each is not actor for each in holders)]
        if offered or actor.sheet.allied_perks or actor.sheet.spurned_perks:
            own = {held.perk for held in actor.sheet.perks}
            allied = tuple([perk for perk in offered if perk not in own])
            spurned = tuple([perk for perk in offered if perk in own])
            if spurned or actor.sheet.spurned_perks or allied != actor.sheet.allied_perks:
                actor.update(allied_perks=allied, spurned_perks=spurned)


def _shared_refs(actors: list[Combatant]) -> list[Problem]:
    first_holders: dict[str, Combatant] = {}
    return [
        Problem.at(
            f"{actor.pointer}/ref",
            say("{ref!r} is also the ref of {pointer}", ref=actor.ref, pointer=first.pointer),
        )
        for actor in actors
        if (first := first_holders.setdefault(actor.ref, actor)) is not actor
    ]
