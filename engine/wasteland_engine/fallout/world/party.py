"""Who in a party is fit to do something."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.actor import Actor

# Out of a fight, there is time to get up.
_SHRUGGED_OFF = ("knocked-down",)


def is_able(actor: Actor) -> bool:
    try:
        require_able(actor, despite=_SHRUGGED_OFF)
    except Refusal:
        return False
    return True


def able_members(party: list[Actor]) -> list[Actor]:
    """Those who can act. If nobody can, it refuses with the first member's reason."""
    able = [actor for actor in party if is_able(actor)]
    if not able:
        require_able(party[0], despite=_SHRUGGED_OFF)
    return able
