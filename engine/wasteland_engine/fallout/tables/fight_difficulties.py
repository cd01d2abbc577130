"""The rows of the table that rates a simulated fight."""

from typing import Annotated

from wasteland_engine.core.model import model


@model
class FightDifficulty:
    """How hard a fight is for a team. It is the first row whose two figures the team meets."""

    difficulty: Annotated[str, "Its id."]
    name: Annotated[str, "What it is called."]
    least_wins: Annotated[int, "The least percentage of the runs that the team wins."]
    most_fallen: Annotated[int, "The greatest percentage of the team that ends down or dead, on average."]
    text: Annotated[str, "What the team can expect."]
