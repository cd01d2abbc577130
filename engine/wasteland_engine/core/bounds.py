"""The limits themselves. They stay Python, or compiled code would refuse a server's subclass."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The bounds that an operator may set. `Limited` markers name these fields."""

    combatants: int = 100
    batch_steps: int = 1_000
    expression_dice: int = 100
    die_sides: int = 1_000
    burst_rounds: int = 200
    request_dice: int = 100_000
    tick_rounds: int = 3_162_240  # 366 days of ten-second rounds
    walls: int = 2_000  # and as many patches of ground
    map_size: int = 1_000  # metres across
    level: int = 99
    name_length: int = 200
    turns: int = 10_000  # that one `autoPlay` may ask for
    runs: int = 10_000  # of one simulation
    packs: int = 16  # in one request
    pack_rows: int = 2_000
    pack_bytes: int = 768 * 1024
    query_depth: int = 15
    query_tokens: int = 15_000
    query_aliases: int = 100
    work: int = 3_000_000  # a unit is about a microsecond of one core, writing the reply included
