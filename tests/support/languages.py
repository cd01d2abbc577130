"""A made-up language in which English stands out, and ways to compare one reply in two languages."""

import re
from gettext import NullTranslations
from unittest.mock import patch

from wasteland_engine.core.text import CATALOG

_CIPHER = {code: 0x4E00 + code for code in range(128) if chr(code).isalpha()}


def ciphered(english):
    """Each letter as a Chinese character, but for those of placeholders."""
    return re.sub(r"(\{[^{}]*\})|[^{]+", lambda part: part[1] or part[0].translate(_CIPHER), english)


class Cipher(NullTranslations):
    """It translates anything, and remembers what it was asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        self.asked.add((message, context, ""))
        return ciphered(message)

    def ngettext(self, one, many, number):
        self.asked.add((one, None, many))
        return ciphered(many)

    def run(self, function, *arguments):
        """Call a function with this in place of English, whatever packs it plays with."""
        token = CATALOG.set(self)
        try:
            with patch("wasteland_schema.edition.catalog_of", lambda _: self):
                return function(*arguments)
        finally:
            CATALOG.reset(token)
