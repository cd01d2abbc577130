"""The six gases."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model


class Gas(Choice):
    """One of the six gases. `SLEEP` is the book's hypnotic gas."""

    SMOKE = auto()
    MUSTARD = auto()
    TEAR = auto()
    ACID_MIST = auto()
    SLEEP = auto()
    TK_BMI = auto()


@model
class GasEffects:
    """What one gas does, breathed and on contact."""

    gas: Annotated[Gas, "Which."]
    name: Annotated[str, "What it is called."]
    condition: Annotated[str, "The condition of one who breathes it."]
    resistible: Annotated[bool, "Whether a mask or a gas resistance check avoids that."] = True
    damage: Annotated[str | None, "The damage of each round of that condition."] = None
    lasts_in_cloud: Annotated[bool, "Whether it lasts for as long as the victim stays in the cloud."] = True
    rounds: Annotated[
        str | None, "How long it lasts after leaving the cloud, or else from the first breath."
    ] = None
    cloud_rounds: Annotated[str | None, "How long its cloud hangs, if it clears by itself."] = None
    minutes_out_of_combat: Annotated[bool, "Whether those rounds are minutes outside a fight."] = False
    contact_damage: Annotated[str | None, "The damage that it deals on contact, once."] = None
    contact_blindness: Annotated[str | None, "The rounds for which contact blinds."] = None


GASES = {
    row.gas: row
    for row in (
        GasEffects(gas=Gas.SMOKE, name="smoke", condition="in-smoke", resistible=False, cloud_rounds="1d4+2"),
        GasEffects(
            gas=Gas.MUSTARD,
            name="mustard gas",
            condition="breathed-mustard-gas",
            damage="1d10",
            rounds="1d10",
        ),
        GasEffects(
            gas=Gas.TEAR, name="tear gas", condition="coughing", rounds="1d10", contact_blindness="2d10"
        ),
        GasEffects(
            gas=Gas.ACID_MIST,
            name="acid mist",
            condition="breathed-acid-mist",
            damage="1d10",
            rounds="1d10",
            contact_damage="2d20",
        ),
        GasEffects(
            gas=Gas.SLEEP,
            name="sleeping gas",
            condition="asleep",
            lasts_in_cloud=False,
            rounds="5d10",
            minutes_out_of_combat=True,
        ),
        GasEffects(
            gas=Gas.TK_BMI,
            name="TK-BMI",
            condition="breathed-tk-bmi",
            damage="1d20",
            lasts_in_cloud=False,
            rounds="2d6",
        ),
    )
}
