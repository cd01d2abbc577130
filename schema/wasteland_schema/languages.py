"""The languages that texts can be had in: English, and one for each gettext file in `locale/`."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")

CATALOG_FILES = {file.stem.replace("_", "-"): file for file in sorted(LOCALE.glob("*.po"))}
LANGUAGES = (ENGLISH, *CATALOG_FILES)
_BY_LOWER_CASE = {language.lower(): language for language in LANGUAGES}


def language_for(tag: str) -> str | None:
    """The language that serves a tag such as `zh-Hans-CN` or `zh_CN`, if one does."""
    parts = tag.strip().lower().replace("_", "-").split("-")
    wider = ("-".join(parts[:end]) for end in range(len(parts), 0, -1))
    return next((_BY_LOWER_CASE[each] for each in wider if each in _BY_LOWER_CASE), None)


@cache
def catalog_of(language: str) -> GNUTranslations | None:
    """A language's translations, compiled when they are first wanted. English needs none."""
    if language == ENGLISH:
        return None
    import polib

    return GNUTranslations(BytesIO(polib.pofile(CATALOG_FILES[language]).to_binary()))


def catalog_bytes() -> bytes:
    """All the catalogues, for a hash that changes when a translation does."""
    return b"".join(file.read_bytes() for file in CATALOG_FILES.values())
