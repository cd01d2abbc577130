"""Mutate!, by which a character chooses its traits again."""

from collections.abc import Sequence

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.character.types import Addiction


def start_addictions(actor: Combatant, taken: Sequence[Taken]) -> None:
    """The addictions that come with these backgrounds and traits."""
    held = {each.chem: each for each in actor.sheet.addictions}
    for chem in [chem for each in taken if each.level.start.addicted for chem in each.choices]:
        if chem in actor.content.chems and chem not in held:
            held[chem] = Addiction(chem=chem)
            actor.update(addictions=tuple(held.values()))
