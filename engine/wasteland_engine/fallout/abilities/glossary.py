"""The rules, dice and events of the perks that act. Each perk's own rule comes from the perk table."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

INFLUENCE: Final = _texts.rule("influence")
GAMBLING_WITH_FATE: Final = _texts.rule("gambling-with-fate")
BOOKS: Final = _texts.rule("books")
WRITING_BOOKS: Final = _texts.rule("writing-books")
REVIVALS: Final = _texts.rule("revivals")

PERSUASION: Final = _texts.purpose("persuasion")
COURAGE: Final = _texts.purpose("courage")
GAMBLE: Final = _texts.purpose("gamble")
FATE: Final = _texts.purpose("fate")
REROLL: Final = _texts.purpose("reroll")

PANICKED: Final = _texts.event_kind("panicked")
REVIVED: Final = _texts.event_kind("revived")
FACE_SETTLED: Final = _texts.event_kind("face-settled")
BOOK_WRITTEN: Final = _texts.event_kind("book-written")
BOOK_READ: Final = _texts.event_kind("book-read")

NOT_ENOUGH_EXPERIENCE: Final = _texts.refusal_code("NOT_ENOUGH_EXPERIENCE")
