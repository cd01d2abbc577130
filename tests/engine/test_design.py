"""What the design asks of every module of the engine, read from its syntax tree."""

import ast
import re
from collections import defaultdict
from string import Formatter

import pytest

from scripts.generate_catalogs import TEMPLATES, is_text, within, worded_calls
from scripts.generate_docs import (
    ROOT,
    causes_in,
    last_name,
    refusal_arguments,
    refusal_sites,
    syntax_trees,
    values_of,
)
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.registry import TABLES

# The place of the message, or of the word for a thing, in each call that complains of an input.
MESSAGES = {"at": 1, "Problem": 1, "LimitExceeded": 2, "unknown": 0, "no_such": 0}
# These perks' ids are ordinary words, which stand in the engine for other things too.
OTHER_WORDS = {"charge", "healer", "stat", "tag"}


def found_by(rule):
    return [f"{path}:{node.lineno}" for path, tree in syntax_trees().items() for node in rule(tree)]


def base_game_in_rules(tree):
    """All but the default of an argument `content`, and a public type's check of an id."""
    allowed = within(tree, lambda node: getattr(node, "name", None) == "__post_init__")
    for node in ast.walk(tree):
        if isinstance(node, ast.arguments):
            pairs = zip(node.kwonlyargs, node.kw_defaults, strict=True)
            allowed |= {default for argument, default in pairs if argument.arg == "content"}
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            if last_name(node) == "BASE_GAME" and node not in allowed:
                yield node
        elif isinstance(node, ast.alias) and node.name == "BASE_GAME" and node.asname:
            yield node


def bad_templates(tree):
    """Those that are no literal, or have a placeholder for which there is no value."""
    for name, call in worded_calls(tree):
        templates = [call.args[place] if place < len(call.args) else None for place in TEMPLATES[name]]
        values = values_given(name, call, tree)
        if not all(is_text(each) and placeholders(each.value) <= values for each in templates):
            yield call


def values_given(name, call, tree):
    if name == "count":
        return {"n"}
    values = {keyword.arg for keyword in call.keywords}
    for spread in (keyword.value for keyword in call.keywords if keyword.arg is None):
        values |= keys_of(spread, tree)
    if name == "unusable":
        return values | {"subject", "item"}
    if name == "_event":
        return values | {"subject", "location"}  # of the vehicle that was hit
    if isinstance(call.func, ast.Attribute) and last_name(call.func.value) not in ("trace", "referee"):
        values.add("subject")  # a character is the subject of its own events and refusals
    return values


def keys_of(spread, tree):
    """The keys of `**facts`, as far as the function round it, and those that it calls, show them."""
    nodes = [node for value in values_of(spread, tree) for node in ast.walk(value)]
    called = {last_name(node.func) for node in nodes if isinstance(node, ast.Call)}
    nodes += within(tree, lambda node: isinstance(node, ast.FunctionDef) and node.name in called)
    return {key.value for node in nodes if isinstance(node, ast.Dict) for key in node.keys if is_text(key)}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def refusals_with_no_cause(tree):
    for name, call in worded_calls(tree):
        if name == "refusal":
            causes = causes_in(last_name(call.args[0]), call.args[1])
            if not (causes and all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", cause) for cause in causes)):
                yield call
    for node in ast.walk(tree):
        is_made = isinstance(node, ast.Call) and last_name(node.func) == "Refusal"
        if is_made and "cause" not in {keyword.arg for keyword in node.keywords}:
            yield node


def plain_messages(tree):
    """Those that no catalogue can translate, be they in the call or put in a variable first."""
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and (place := MESSAGES.get(last_name(call.func))) is not None:
            by_name = [each.value for each in call.keywords if each.arg in ("message", "detail")]
            for message in (*call.args[place : place + 1], *by_name):
                if any(map(is_plain, values_of(message, tree) or [message])):
                    yield call


def is_plain(node):
    match node:
        case ast.IfExp(body=first, orelse=second) | ast.BinOp(left=first, right=second):
            return is_plain(first) or is_plain(second)
    return is_text(node) or isinstance(node, ast.JoinedStr)


def test_no_rule_names_the_base_game():
    assert found_by(base_game_in_rules) == [], "use `actor.content`, or take a `content` argument"


def test_a_perk_that_is_a_procedure_has_one_home():
    homes = defaultdict(set)
    for path, tree in syntax_trees().items():
        for node in ast.walk(tree):
            if is_text(node) and node.value.removeprefix("perk-") in BASE_GAME.perks:
                homes[node.value.removeprefix("perk-")].add(path)
    assert "divine-favor" in homes
    assert {perk: paths for perk, paths in homes.items() if len(paths) > 1 and perk not in OTHER_WORDS} == {}


def test_every_template_is_a_literal_with_a_value_for_each_placeholder():
    assert found_by(bad_templates) == []


def test_every_complaint_can_be_translated():
    """But for the faults of a GraphQL document, which only a programmer reads."""
    schema = [path for path in (ROOT / "schema").rglob("*.py") if path.parent.name != "graphql"]
    in_schema = [
        f"{path}:{call.lineno}" for path in schema for call in plain_messages(ast.parse(path.read_bytes()))
    ]
    assert found_by(plain_messages) + in_schema == [], "use `say`"


def test_a_refusal_that_a_player_can_meet_names_no_field():
    """These few are mistakes of a program, whose author reads them."""
    for_programs = {"unknown-hash", "undecided", "`{name}` is no step of a fight"}
    quoting = [site for site in refusal_sites() if "`" in site.template]
    assert [site for site in quoting if not for_programs & {site.cause, site.template}] == []


def test_every_refusal_has_a_cause():
    assert found_by(refusals_with_no_cause) == []


def test_the_page_of_refusals_misses_none():
    calls = [
        call for tree in syntax_trees().values() for name, call in worded_calls(tree) if name == "refusal"
    ]
    assert all(map(refusal_arguments, calls))
    assert {site.code for site in refusal_sites()} == set(TABLES["refusal-codes"].keys)


@pytest.mark.parametrize(
    ("rule", "source"),
    [
        (base_game_in_rules, "def rule(actor): return BASE_GAME.perks"),
        (base_game_in_rules, "PERKS = content.BASE_GAME.perks"),
        (base_game_in_rules, "from content import BASE_GAME as GAME"),
        (bad_templates, "say(f'{name} falls')"),
        (bad_templates, "say('a' if b else 'c')"),
        (bad_templates, "say('{amount:+} AP', value=1)"),
        (bad_templates, "count(2, '{n} round', '{number} rounds')"),
        (bad_templates, "def f():\n facts = {'a': 1}\n say('{a} and {b}', **facts)"),
        (bad_templates, "trace.event(KIND, RULE, '{subject} falls.')"),
        (bad_templates, "actor.refusal(CODE, 'jammed', RULE, 'the {item} is jammed')"),
        (plain_messages, "InvalidInput.at('/ref', f'{ref!r} is taken')"),
        (plain_messages, "Problem(pointer='', message='is required')"),
        (plain_messages, "Problem.at('', say('is odd') if odd else 'is even')"),
        (plain_messages, "def f():\n why = f'over {most}'\n raise LimitExceeded('runs', most, why)"),
        (plain_messages, "unknown('chem', key, chems)"),
        (refusals_with_no_cause, "refusal(CODE, cause, RULE, 'no')"),
        (refusals_with_no_cause, "Refusal(CODE, detail, RULE)"),
        (refusals_with_no_cause, "refusal(CODE, 'Not Kebab', RULE, 'no')"),
    ],
)
def test_a_breach_is_found(rule, source):
    assert len(list(rule(ast.parse(source)))) == 1
