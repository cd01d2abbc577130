"""The rules, dice and events of the perks that act. Each perk's own rule comes from the perk table."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

INFLUENCE = _texts.rule("influence")
GAMBLING_WITH_FATE = _texts.rule("gambling-with-fate")
BOOKS = _texts.rule("books")
WRITING_BOOKS = _texts.rule("writing-books")
REVIVALS = _texts.rule("revivals")

PERSUASION = _texts.purpose("persuasion")
COURAGE = _texts.purpose("courage")
GAMBLE = _texts.purpose("gamble")
FATE = _texts.purpose("fate")
REROLL = _texts.purpose("reroll")

PANICKED = _texts.event_kind("panicked")
REVIVED = _texts.event_kind("revived")
FACE_SETTLED = _texts.event_kind("face-settled")
BOOK_WRITTEN = _texts.event_kind("book-written")
BOOK_READ = _texts.event_kind("book-read")

NOT_ENOUGH_EXPERIENCE = _texts.refusal_code("NOT_ENOUGH_EXPERIENCE")
