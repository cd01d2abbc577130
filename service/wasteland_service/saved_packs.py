"""Packs that are read from JSON files."""

from pathlib import Path

from wasteland_engine.core.errors import WastelandError
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.core.text import one_line
from wasteland_schema.packs.reading import read_pack


class BadPackFile(Exception):
    """Which file it is, and why it cannot be used, in one line."""


def pack_in_file(file: Path, limits: Limits) -> Homebrew:
    try:
        return read_pack(file.read_bytes().decode("utf-8-sig"), Budget(limits))
    except (OSError, UnicodeDecodeError, WastelandError) as error:
        raise BadPackFile(one_line(f"{file}: {error}")) from None


def packs_in_folder(folder: Path, limits: Limits) -> list[Homebrew]:
    packs: dict[str, Homebrew] = {}
    for file in sorted(folder.glob("[!.]*.[jJ][sS][oO][nN]")):
        pack = pack_in_file(file, limits)
        if packs.setdefault(pack.name, pack) is not pack:
            raise BadPackFile(f"{file}: another of the folder's packs is also named {pack.name!r}")
    return list(packs.values())
