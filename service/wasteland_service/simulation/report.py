"""A simulation's result, as tables for a terminal."""

import io
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wasteland_engine.core.text import one_line
from wasteland_engine.fallout import SimulateFightResult


def print_report(result: SimulateFightResult) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack the letters of a name
    rounds = result.rounds
    teams = (
        (
            each.team,
            f"{each.wins:,}",
            _percent(each.win_chance.value),
            f"{_percent(each.win_chance.low)} to {_percent(each.win_chance.high)}",
        )
        for each in result.teams
    )
    characters = (
        (
            each.ref,
            each.team,
            *(_percent(end.share) for end in (each.down, each.dead, each.fled)),
            f"{each.ammunition.mean:,.1f}",
        )
        for each in result.characters
    )
    samples = (
        (
            each.kind.label,
            each.seed,
            each.winner or "(a draw)",
            str(each.rounds),
            str(each.down),
            str(each.dead),
        )
        for each in result.samples
    )
    console = Console(highlight=False)
    for part in (
        Text(one_line(result.summary), style="bold"),
        Text(result.rating.text),
        Text(
            f"It ends in round {rounds.mean:.1f} on average, and in rounds {rounds.least} to {rounds.most}."
        ),
        _table(["Team"], ["Wins", "Chance", "95% interval"], teams),
        _table(["Character", "Team"], ["Down", "Dead", "Fled", "Ammunition"], characters),
        _table(["Run", "Seed", "Winner"], ["Rounds", "Down", "Dead"], samples),
    ):
        if isinstance(part, Table):
            console.print()
        console.print(part, soft_wrap=isinstance(part, Text))  # a sentence stays one line, as for grep


def _table(words: Sequence[str], figures: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    columns = [Column(heading, overflow="fold") for heading in words]
    columns += [Column(heading, justify="right", no_wrap=True) for heading in figures]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))  # a name is text, and never markup
    return table


def _percent(share: float) -> str:
    """Only what never happened is 0%, and only what always did is 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    return f"{min(max(share, 0.001), 0.999):.1%}"
