"""From a file to the input of a simulation."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from secrets import token_hex
from typing import Any

from wasteland_engine import Budget
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.fallout import Fight, SimulateFightInput
from wasteland_engine.fallout.fight.options.types import FightOptionsInput
from wasteland_schema.edition import Edition
from wasteland_schema.encoding import to_json
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.packs.shelf import Shelf
from wasteland_schema.running import read, request_from
from wasteland_schema.shapes import fields_by_json_name
from wasteland_service.saved_packs import BadPackFile, pack_in_file
from wasteland_service.simulation import CannotSimulate
from wasteland_service.simulation.pool import LIMITS

_OF_A_SIMULATION = fields_by_json_name(SimulateFightInput).keys()
_OF_A_FIGHT = {*fields_by_json_name(Fight), "snapshot"}


def read_request(
    file: str, flags: dict[str, Any], pack_files: Sequence[str] = ()
) -> tuple[Edition, SimulateFightInput]:
    """The file holds that input, a `Fight`, or a reply that has a `fight`. The flags' fields override it."""
    data = _read_json(file)
    if isinstance(data, dict) and "fight" in data:
        data = data["fight"]
    if not isinstance(data, dict):
        raise CannotSimulate('it must hold one JSON object, such as {"characters": [...]}')
    packs = [_read_pack(each) for each in pack_files]
    editions, budget = Editions(Shelf(LIMITS, packs)), Budget(LIMITS)
    if data.keys() & (_OF_A_FIGHT - _OF_A_SIMULATION - {"packs"}):
        named = [{"hash": each.hash} for each in packs]  # so that an edited one replaces the fight's
        edition, _ = editions.choose(FightOptionsInput, {"fight": data, "packs": named}, budget)
        data = edition.run(_begun_anew, data)
    return read(SimulateFightInput, data | flags, budget, _short_seed, editions)


def _read_pack(file: str) -> Homebrew:
    try:
        return pack_in_file(Path(file), LIMITS)
    except BadPackFile as error:
        raise CannotSimulate(str(error)) from None


def _short_seed() -> str:
    """A server's would be folded over two lines of the table, and so be hard to copy."""
    return token_hex(6)


def _begun_anew(saved: dict[str, Any]) -> dict[str, Any]:
    """A fight under way, less its order and its round."""
    beside = {name: saved[name] for name in saved.keys() & (_OF_A_SIMULATION - _OF_A_FIGHT)}
    fight = request_from(Fight, {name: saved[name] for name in saved if name not in beside}, Budget(LIMITS))
    return beside | {
        name: held for name, held in json.loads(to_json(fight)).items() if name in _OF_A_SIMULATION
    }


def _read_json(file: str) -> Any:
    try:
        # Given bytes, `json` knows a byte-order mark, and UTF-16.
        return json.loads(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
    except OSError as error:
        raise CannotSimulate(f"cannot read it: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise CannotSimulate(f"it is not UTF-8 (see byte {error.start:,}); save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise CannotSimulate(_why_not_json(error)) from None
    except RecursionError:
        raise CannotSimulate("it nests too deeply to be a fight") from None
    except ValueError:
        raise CannotSimulate("it holds a number with thousands of digits") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "it is empty"
    found = error.doc[error.pos : error.pos + 20].splitlines()
    where = f"line {error.lineno}, column {error.colno}, " + (
        f"at {found[0]!r}" if found else "where it ends"
    )
    return f"it is not JSON: {error.msg.removesuffix(' at')} ({where})"
