"""Bring each language's catalogue up to date with the messages in the source and the reference.

`python -m scripts.generate_catalogs fr` also starts a catalogue for French.
"""

import argparse
import ast
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeGuard

import polib

from scripts.generate_docs import ROOT, last_name, syntax_trees
from wasteland_engine.core.model import Choice
from wasteland_schema.languages import ENGLISH, LOCALE
from wasteland_schema.prose import reworded
from wasteland_schema.registry import TABLES, ReferenceTable

# The places of the templates among each function's arguments.
TEMPLATES = {"say": (0,), "count": (1, 2), "event": (2,), "_event": (1,), "refusal": (3,), "unusable": (1,)}
BRACES = "python-brace-format"
MOST_SOURCES = 3
# A call of `t`, `tn` or `tc` from shared/language.js, with its literals, or else a comment to pass over.
# Babel's extractor will not do: it misses a call that is inside another, or inside nested template strings.
LITERAL = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
SCRIPT_CALL = re.compile(
    rf"^\s*//.*|/\*\*(?s:.*?)\*/|(?<![\w$])(t[nc]?)\(\s*{LITERAL}(?:,\s*{LITERAL})?", re.MULTILINE
)
SCRIPT_FOLDERS = {"service/wasteland_service": "console/**/*.js", "integrations": "*/src/**/*.[jt]s"}


class Message(NamedTuple):
    english: str
    context: str | None = None
    plural: str = ""


def is_text(node: ast.AST | None) -> TypeGuard[ast.Constant]:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def within(tree: ast.AST, is_holder: Callable[[ast.AST], bool]) -> set[ast.AST]:
    return {node for holder in ast.walk(tree) if is_holder(holder) for node in ast.walk(holder)}


def worded_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    """Each call that takes a template, but for those in the functions that only hand one on."""
    handing_on = within(tree, lambda node: isinstance(node, ast.FunctionDef) and node.name in TEMPLATES)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and node not in handing_on:
            name = last_name(node.func)
            if name in TEMPLATES and (name != "count" or isinstance(node.func, ast.Name)):  # not `list.count`
                yield name, node


def separator(english: str, context: str | None = None) -> Message:
    return Message(f"{{first}}{english}{{second}}", context)


def context_of(call: ast.Call) -> str | None:
    return next((ast.literal_eval(each.value) for each in call.keywords if each.arg == "context"), None)


def messages_in(tree: ast.AST) -> Iterator[Message]:
    """A module's templates, and the names and separators that it spells out."""
    for name, call in worded_calls(tree):
        english, *plural = (ast.literal_eval(call.args[place]) for place in TEMPLATES[name])
        yield Message(english, context_of(call) if plural else None, *plural)
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name("named"), args=[_, ast.Constant(str(name))]):
                yield Message(name, context_of(node))
            case ast.Call(func=ast.Name("homonym"), args=[ast.Constant(str(words))]):
                yield Message(words, context_of(node))
            case ast.Call(func=ast.Name("listing")):
                yield from (separator(between, context_of(node)) for between in (", ", " and "))
            case ast.Call(func=ast.Name("joined"), args=[_]):
                yield separator(" ")
            case ast.Call(func=ast.Name("joined"), args=[_, ast.Constant(str(between))]) if between:
                yield separator(between)


def source_messages() -> Iterator[tuple[Message, str]]:
    trees = syntax_trees() | {
        path.relative_to(ROOT / folder).as_posix(): ast.parse(path.read_bytes())
        for folder, package in (("schema", "wasteland_schema"), ("service", "wasteland_service/spreadsheets"))
        for path in sorted((ROOT / folder / package).rglob("*.py"))
    }
    for path, tree in trees.items():
        yield from ((message, path) for message in sorted(messages_in(tree), key=lambda each: each.english))


def messages_in_script(code: str) -> Iterator[Message]:
    for name, *literals in SCRIPT_CALL.findall(code):
        match name, *(ast.literal_eval(each) for each in literals if each):
            case "t", english:
                yield Message(english)
            case "tn", one, many:
                yield Message(one, None, many)
            case "tc", context, english:
                yield Message(english, context)


def script_messages() -> Iterator[tuple[Message, str]]:
    for folder, pattern in SCRIPT_FOLDERS.items():
        for path in sorted((ROOT / folder).glob(pattern)):
            found = set(messages_in_script(path.read_text(encoding="utf-8")))
            source = path.relative_to(ROOT / folder).as_posix()
            yield from ((message, source) for message in sorted(found, key=repr))


def term_messages() -> Iterator[tuple[Message, str]]:
    for choices in sorted(Choice.__subclasses__(), key=lambda choices: choices.__name__):
        if choices.__module__.startswith("wasteland_engine."):
            yield from ((Message(choice.label, choices.__name__), "") for choice in choices)


def prose_of(table: ReferenceTable) -> list[Message]:
    prose = [Message(table.description)]

    def noted(words: str, context: str) -> str:
        prose.append(Message(words, context or None))
        return words

    reworded(table.rows, noted)
    return prose


def reference_messages() -> Iterator[tuple[Message, str]]:
    for table in TABLES.values():
        yield from ((message, f"reference/{table.name}") for message in prose_of(table))


@cache
def messages() -> dict[Message, list[str]]:
    """Every message, with where it is used."""
    found: dict[Message, list[str]] = {}
    for message, source in (*term_messages(), *reference_messages(), *source_messages(), *script_messages()):
        sources = found.setdefault(message, [])
        if source and source not in sources:
            sources.append(source)
    return {message: sources for message, sources in found.items() if message.english}


def message_of(entry: polib.POEntry) -> Message:
    return Message(entry.msgid, entry.msgctxt, entry.msgid_plural)


def plural_forms(catalog: polib.POFile) -> int:
    (number,) = re.findall(r"nplurals=(\d+)", catalog.metadata["Plural-Forms"])
    return int(number)


def updated(catalog: polib.POFile) -> str:
    """The text of a catalogue that has just today's messages, with what translations it had."""
    known = {message_of(entry): entry for entry in catalog if not entry.obsolete}
    fresh = polib.POFile(wrapwidth=0)
    fresh.header, fresh.metadata = catalog.header, catalog.metadata
    for message, sources in messages().items():
        entry = known.get(message) or polib.POEntry(
            msgid=message.english, msgctxt=message.context, msgid_plural=message.plural
        )
        if message.plural:
            forms = range(plural_forms(catalog))
            entry.msgstr_plural = {form: entry.msgstr_plural.get(form, "") for form in forms}
        is_template = "{" in message.english + message.plural and not sources[-1].startswith("reference/")
        entry.flags = ["fuzzy"] * entry.fuzzy + [BRACES] * is_template
        # The last is always named, since it says whether a page needs the message.
        entry.occurrences = [(source, "") for source in (*sources[:-1][: MOST_SOURCES - 1], *sources[-1:])]
        fresh.append(entry)
    return str(fresh)


def empty_catalog(language: str) -> polib.POFile:
    """It starts with the plurals of English, which its translator may have to change."""
    catalog = polib.POFile()
    catalog.header = "The texts of Wasteland Rules. See docs/languages.md."
    catalog.metadata = {
        "Project-Id-Version": "wasteland-rules",
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    return catalog


def language_tag(text: str) -> str:
    """A tag as gettext names its files: `pt-br` is `pt_BR`."""
    language, *rest = re.split("[-_]", text.lower())
    if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", text.lower()) or text.lower() == ENGLISH:
        raise argparse.ArgumentTypeError(f"{text!r} is not the tag of another language, such as fr or pt-BR")
    return "_".join((language, *(part.upper() if len(part) == 2 else part.title() for part in rest)))


def write_catalogs(folder: Path, new_languages: list[str]) -> None:
    for language in sorted({*new_languages, *(file.stem for file in folder.glob("*.po"))}):
        file = folder / f"{language}.po"
        catalog = polib.pofile(file) if file.exists() else empty_catalog(language)
        file.write_text(updated(catalog), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="*", type=language_tag, help="a language to start a catalogue for")
    write_catalogs(LOCALE, parser.parse_args().language)
