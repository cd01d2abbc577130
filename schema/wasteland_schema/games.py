"""One row for each game: all that `batch` knows of it."""

from wasteland_engine import astate, fallout
from wasteland_engine.fallout.character import glossary, loading
from wasteland_schema.edition import in_use
from wasteland_schema.rows import Carried, Company, Game, Implied

FALLOUT = Game(
    rules=fallout.RuleSwitches,
    rules_field="rules",
    rules_description="Fallout's optional rules, for each step that does not give its own.",
    carried=(
        Carried(
            model=fallout.Character,
            field="characters",
            stand_in="character",
            description="The Fallout characters who take part.",
            fill_in=lambda trace, sheets: loading.filled_in(trace, sheets, content=in_use().content),
            always_returned=True,
        ),
    ),
    implied=(
        Implied(
            field="bystanders",
            description=(
                "Left out: everyone else. They are in the way only if they, and those named, have a position."
            ),
            pick=loading.others_on_the_map,
            company=Company(
                pick=loading.company_off_the_map,
                back=loading.back_from_company,
                correction=glossary.UNPLACED_ARE_COMPANY,
            ),
            operations=(
                fallout.attack,
                fallout.burst,
                fallout.throw,
                fallout.line_of_fire,
                fallout.attack_odds,
                fallout.burst_odds,
                fallout.throw_odds,
                fallout.rank_attacks,
                fallout.influence,
                fallout.set_trap,
                fallout.disarm_trap,
                fallout.avoid_trap,
                fallout.trigger_trap,
            ),
        ),
        Implied(
            field="bystanders",
            description="Left out: everyone else.",
            pick=loading.everyone_else,
            operations=(
                fallout.character_sheet,
                fallout.start_turn,
                fallout.move,
                fallout.heal,
                fallout.check,
                fallout.check_odds,
                fallout.opposed_check,
                fallout.opposed_check_odds,
                fallout.group_check,
                fallout.group_check_odds,
            ),
        ),
        Implied(
            field="bystanders",
            description="Left out: everyone. Those whom earlier steps have made always count.",
            pick=loading.everyone_else,
            operations=(fallout.spawn,),
            with_newcomers=True,
        ),
        Implied(
            field="combatants",
            description="Left out: everyone.",
            pick=loading.everyone_else,
            operations=(fallout.delay_turn,),
        ),
    ),
)

ASTATE = Game(
    rules=astate.AstateRules,
    rules_field="astate_rules",
    rules_description="The `rules` of a|state, for each step that does not give its own.",
    carried=(
        Carried(
            model=astate.AstateCharacter,
            field="astate_characters",
            stand_in="astate-character",
            description="The a|state characters who take part.",
        ),
        Carried(
            model=astate.AstateVehicle,
            field="astate_vehicles",
            stand_in="astate-vehicle",
            description="The a|state vehicles, whose `crewRefs` and `passengerRefs` name `astateCharacters`.",
        ),
    ),
    implied=(
        Implied(
            field="characters",
            description="Left out: all of the batch's `astateCharacters`.",
            pick=lambda _named, everyone: everyone,
            operations=(
                astate.astate_maneuver,
                astate.astate_vehicle_fire,
                astate.astate_vehicle_damage,
                astate.astate_check_odds,
                astate.astate_vehicle_fire_odds,
                astate.astate_vehicle_damage_odds,
            ),
        ),
    ),
)

GAMES = (FALLOUT, ASTATE)
