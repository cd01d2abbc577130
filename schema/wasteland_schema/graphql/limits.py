"""The limits on a document's depth, aliases and size, measured with every fragment written out."""

from collections.abc import Mapping
from typing import NamedTuple

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    SelectionSetNode,
)

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Limits

# Fragments are there to be reused, so written out they may select more fields than there were tokens:
# enough for every alias to select the whole of an attack's result.
_SELECTIONS_PER_TOKEN = 20


class Extent(NamedTuple):
    depth: int = 0
    aliases: int = 0
    selections: int = 0


class Ruler:
    """Measures selection sets. Each fragment is measured once, however often it is spread."""

    def __init__(self, fragments: Mapping[str, FragmentDefinitionNode], limits: Limits) -> None:
        self._limits = limits
        self._fragments = fragments
        self._measured: dict[str, Extent] = {}

    def check(self, selection_set: SelectionSetNode) -> None:
        limits = self._limits
        depth, aliases, selections = self.measure(selection_set)
        if depth > limits.query_depth:
            raise too_deep(limits)
        if aliases > limits.query_aliases:
            most = limits.query_aliases
            raise LimitExceeded("query_aliases", most, f"the query has more than {most:,} aliases")
        if selections > (most := limits.query_tokens * _SELECTIONS_PER_TOKEN):
            detail = f"with its fragments written out, the query has more than {most:,} selections"
            raise LimitExceeded("query_tokens", limits.query_tokens, detail)

    def measure(self, selection_set: SelectionSetNode | None) -> Extent:
        depth = aliases = selections = 0
        for node in selection_set.selections if selection_set else ():
            if isinstance(node, FieldNode):
                if node.alias and len(node.alias.value) > (most := self._limits.name_length):
                    raise LimitExceeded("name_length", most, f"an alias has more than {most:,} characters")
                inner = self.measure(node.selection_set)
                inner = Extent(inner.depth + 1, inner.aliases + (node.alias is not None), inner.selections)
            elif isinstance(node, InlineFragmentNode):
                inner = self.measure(node.selection_set)
            else:
                assert isinstance(node, FragmentSpreadNode)
                inner = self._fragment(node.name.value)
            depth = max(depth, inner.depth)
            aliases += inner.aliases
            selections += inner.selections + 1
        return Extent(depth, aliases, selections)

    def _fragment(self, name: str) -> Extent:
        if name not in self._measured:
            self._measured[name] = Extent()  # an unknown or circular fragment is for validation to report
            if name in self._fragments:
                self._measured[name] = self.measure(self._fragments[name].selection_set)
        return self._measured[name]


def too_deep(limits: Limits) -> LimitExceeded:
    most = limits.query_depth
    return LimitExceeded("query_depth", most, f"the query is nested more than {most:,} deep")
