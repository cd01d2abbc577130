"""Write the pages of rulings, GM's calls and refusals, from the engine's own tables and source."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from wasteland_engine.core.glossary import Rule
from wasteland_engine.fallout import RequirementKind
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.shapes import Field, fields_of

ROOT = Path(__file__).resolve().parent.parent
ENGINE = ROOT / "engine" / "wasteland_engine"
NOTICE = "<!-- Written from the engine's tables by scripts/generate_docs.py. Run `make generate`. -->"
GAMES = {"fallout": "Fallout", "astate": "a|state"}
# The one cause that is no literal is the kind of the first requirement that is not met.
COMPUTED_CAUSES = {"PERK_UNAVAILABLE": [kind.label.replace(" ", "-") for kind in RequirementKind]}


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def switches(game: str) -> dict[str, Field]:
    """Every field of the `rules` that a game's operations take."""
    return {
        switch.json_name: switch
        for endpoint in OPERATIONS.values()
        if endpoint.game == game
        for field in fields_of(endpoint.input)
        if field.name == "rules"
        for switch in fields_of(field.shape.base)
    }


def values(switch: Field) -> str:
    """What a switch may be set to, the default first."""
    kind = switch.shape.base
    if kind is int:
        return "a whole number"
    shown = dict.fromkeys((switch.default, *((True, False) if kind is bool else kind)))
    return ", ".join(f"`{json.dumps(value)}`" for value in shown if value is not None)


def ruling_of(rule: Rule) -> str:
    return f"{rule.ruling} Switch: `{rule.switch}`." if rule.switch else str(rule.ruling)


def rulings_of(game: str) -> Iterator[str]:
    rules = [rule for rule in TABLES["rules"].rows if rule.game == game]
    yield f"## {GAMES[game]}"
    yield f"### {GAMES[game]}: switches"
    yield table(
        ("Field of `rules`", "Values, the default first", "Meaning"),
        [(f"`{name}`", values(switch), switch.description) for name, switch in switches(game).items()],
    )
    rows = {
        "Perks": BASE_GAME.perk_rules,
        "Backgrounds": BASE_GAME.background_rules,
        "Traits": BASE_GAME.trait_rules,
        "Techniques": BASE_GAME.technique_rules,
    }
    headings = {rule.rule: heading for heading, members in rows.items() for rule in members.values()}
    decided = (rule for rule in rules if rule.ruling)
    for area, members in groupby(decided, key=lambda rule: headings.get(rule.rule) or rule.area):
        subject = "rulings" if area == GAMES[game] else area[0].lower() + area[1:]
        yield f"### {GAMES[game]}: {subject}"
        yield table(
            ("Rule", "Ruling"), [(f"{rule.title} (`{rule.rule}`)", ruling_of(rule)) for rule in members]
        )


def rulings() -> Iterator[str]:
    yield "# Rulings"
    yield (
        "Where a book is silent or at odds with itself, we had to decide. These decisions are ours, and not\n"
        "the authors'. Results cite each rule by its id, and `GET /v1/reference/rules` gives its full text.\n"
        "A switch is a field of a request's `rules`. What the engine leaves to the GM is under\n"
        "[GM's calls](gm-calls.md)."
    )
    for game in GAMES:
        yield from rulings_of(game)


def gm_calls() -> Iterator[str]:
    yield "# GM's calls"
    yield (
        "What the engine leaves to the GM of a perk, a background, a trait, a piece of gear or a creature,\n"
        "and what the GM should know of it. Each note is the `gmNotes` of its row in\n"
        "`GET /v1/reference/<table>`. Where a call comes to a number, send it as the attack's or the\n"
        "check's `modifier`. [The map of the book](rules-map.md) has what each rule leaves to the GM."
    )
    for reference in TABLES.values():
        noted: list[Any] = [row for row in reference.rows if getattr(row, "gm_notes", None)]
        if noted:
            key = fields(reference.row_type)[0].name
            yield f"## {reference.name.replace('-', ' ').capitalize()}"
            yield table(
                ("Name", "Id", "For the GM"),
                [(row.name, f"`{getattr(row, key)}`", row.gm_notes) for row in noted],
            )


class RefusalSite(NamedTuple):
    """A place in the engine's source where a refusal is made."""

    code: str
    cause: str
    template: str


@cache
def syntax_trees() -> dict[str, ast.Module]:
    """Each module of the engine, by its path within it."""
    paths = sorted(ENGINE.rglob("*.py"))
    return {path.relative_to(ENGINE).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def last_name(node: ast.expr) -> str | None:
    """`refusal`, of both `refusal` and `actor.refusal`."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", None)


def causes_in(code: str, node: ast.expr) -> list[str]:
    """What a refusal's argument `cause` can be. Empty if the source does not tell."""
    if isinstance(node, ast.IfExp):
        return causes_in(code, node.body) + causes_in(code, node.orelse)
    return [str(node.value)] if isinstance(node, ast.Constant) else COMPUTED_CAUSES.get(code, [])


def refusal_arguments(node: ast.AST) -> tuple[ast.expr, ast.expr, ast.expr] | None:
    """The code, cause and template of a call of `refusal`, or of a subclass of `Refusal`."""
    match node:
        case ast.Call(func=ast.Attribute(attr="unusable"), args=[cause, ast.Constant() as template, *_]):
            return ast.copy_location(ast.Name("WEAPON_UNUSABLE"), node), cause, template
        case ast.Call(func=called, args=[code, cause, _, ast.Constant() as template]):
            return (code, cause, template) if last_name(called) == "refusal" else None
        case ast.ClassDef(bases=[ast.Name("Refusal")]):
            calls = [call for call in ast.walk(node) if isinstance(call, ast.Call)]
            made, said = (next(c for c in calls if last_name(c.func) == name) for name in ("__init__", "say"))
            return (
                made.args[0],
                next(each.value for each in made.keywords if each.arg == "cause"),
                said.args[0],
            )
    return None


def values_of(name: ast.expr, tree: ast.Module) -> list[ast.expr]:
    """What the function in which a name stands assigns to it."""
    values: list[tuple[ast.expr, ast.expr]] = []
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and function.lineno <= name.lineno <= (
            function.end_lineno or 0
        ):
            for node in ast.walk(function):
                match node:
                    case ast.Assign(targets=[ast.Tuple(targets)], value=ast.Tuple(given)):
                        values += zip(targets, given, strict=True)
                    case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                        values.append((target, value))
    return [value for target, value in values if ast.unparse(target) == ast.unparse(name)]


def refusal_sites() -> Iterator[RefusalSite]:
    for tree in syntax_trees().values():
        for name, given, template in filter(None, map(refusal_arguments, ast.walk(tree))):
            (constant,) = values_of(name, tree) or [name]
            code = str(last_name(constant))
            for cause in causes_in(code, given):
                yield RefusalSite(code, cause, ast.literal_eval(template))


def bare(template: str) -> str:
    """A template without the formats of its placeholders."""
    return re.sub(r"\{(\w+)[!:][^}]*}", r"{\1}", template)


def refusals() -> Iterator[str]:
    yield "# Refusals"
    yield (
        "A request that is well formed, but that a rule forbids, is refused with a `code` and a `cause`. A\n"
        "program should read those two. The `detail` is for people, and may be reworded: below are its\n"
        "templates, with a name in braces for each fact. [The API](api.md) has the error's other members."
    )
    sites = sorted(set(refusal_sites()))
    for row in sorted(TABLES["refusal-codes"].rows, key=lambda row: row.code):
        causes = groupby((site for site in sites if site.code == row.code), key=lambda site: site.cause)
        yield f"## `{row.code}`"
        yield row.text
        yield table(
            ("Cause", "Detail"),
            [(f"`{cause}`", "<br>".join(bare(site.template) for site in each)) for cause, each in causes],
        )


def generated() -> dict[str, str]:
    """The text of each page, by its path."""
    pages = {"docs/rulings.md": rulings(), "docs/gm-calls.md": gm_calls(), "docs/refusals.md": refusals()}
    return {path: "\n\n".join((NOTICE, *blocks)) + "\n" for path, blocks in pages.items()}


if __name__ == "__main__":
    for path, text in generated().items():
        (ROOT / path).write_text(text, encoding="utf-8")
