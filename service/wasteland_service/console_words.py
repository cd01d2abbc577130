"""The part of a language's catalogue that the console, Foundry and Roll20 use, as JSON.

`python -m wasteland_service.console_words` prints that of every language, for their builds.
"""

import sys
from functools import cache
from gettext import c2py

import orjson

from wasteland_schema.languages import CATALOG_FILES, ENGLISH

# A page may evaluate no code, so it is told each count's form. Past these, they repeat by the hundred.
_COUNTS = range(200)


@cache
def words_of(language: str) -> bytes:
    """As `Catalog` in shared/language.js."""
    if language == ENGLISH:
        return orjson.dumps({"language": language, "plurals": [], "messages": {}})
    import polib

    catalog = polib.pofile(CATALOG_FILES[language])
    form_of = c2py(catalog.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
    messages = {
        entry.msgid_with_context: [*entry.msgstr_plural.values()] or [entry.msgstr]
        for entry in catalog.translated_entries()
        # The values of the closed sets name no source.
        if not entry.occurrences or any(source.endswith((".js", ".ts")) for source, _ in entry.occurrences)
    }
    return orjson.dumps({"language": language, "plurals": [*map(form_of, _COUNTS)], "messages": messages})


if __name__ == "__main__":
    sys.stdout.buffer.write(b"[" + b",".join(map(words_of, CATALOG_FILES)) + b"]")
