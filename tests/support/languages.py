"""A made-up language in which English stands out, and ways to compare one reply in two languages."""

import re
from gettext import NullTranslations
from unittest.mock import patch

from tests.support.inputs import attempt
from wasteland_engine.core.text import CATALOG
from wasteland_engine.fallout import Character
from wasteland_schema.problems import ProblemDetails, problem
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import fields_by_json_name, types_within

# All that a language may change, and then never in what a client stores and sends back.
TEXT_FIELDS = frozenset((
    "summary", "text", "label", "detail", "message", "name", "gmNotes",
    "reason", "reasons", "needs", "unusable",
))  # fmt: skip
_SENT_BACK = frozenset(types_within([row.input for row in OPERATIONS.values()]))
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
        return self.npgettext(None, one, many, number)

    def npgettext(self, context, one, many, number):
        self.asked.add((one, context, many))
        return ciphered(many)

    def run(self, function, *arguments):
        """Call a function with this in place of English, whatever packs it plays with."""
        token = CATALOG.set(self)
        try:
            with patch("wasteland_schema.edition.catalog_of", lambda _: self):
                return function(*arguments)
        finally:
            CATALOG.reset(token)


def reply_to(name, data):
    """The type of the reply and its JSON, be it a result or an error."""
    outcome = attempt(name, data)
    return (
        (OPERATIONS[name].result, outcome)
        if isinstance(outcome, dict)
        else (ProblemDetails, problem(outcome))
    )


def parted(model, data):
    """A reply's texts for people, and all else in it, each by its path."""
    texts, facts = {}, {}
    for path, value, is_text in _leaves(model, data, ""):
        (texts if is_text else facts)[path] = value
    return texts, facts


def _leaves(model, data, path):
    for key, held in data.items():
        shape = fields_by_json_name(model)[key].shape
        for place, each in enumerate(held) if shape.item and held else [("", held)]:
            if shape.innermost.is_model and each:
                yield from _leaves(shape.innermost.base, each, f"{path}/{key}{place}")
            else:
                yield f"{path}/{key}{place}", each, isinstance(each, str) and _is_text(model, key, data)


def _is_text(model, key, data):
    if model is Character:
        return key == "name" and (data.get("ref") or "").startswith(f"{data.get('creature')}-")  # by `spawn`
    return key in TEXT_FIELDS and model not in _SENT_BACK
