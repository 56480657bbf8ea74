"""markdown-it's block parser, trying on each line only the rules that its first character allows."""

from collections.abc import Iterator
from functools import cache
from string import digits

from markdown_it import MarkdownIt
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

MAX_NESTING = 64
_OPENERS = {
    "fence": "`~",
    "blockquote": ">",
    "hr": "*-_",
    "list": f"*-+{digits}",
    "reference": "[",
    "html_block": "<",
    "heading": "#",
}
_ALL_OPENERS = frozenset("".join(_OPENERS.values()))


def tokens_of(text: str) -> Iterator[Token]:
    """One top-level block at a time, since the tokens of a whole 1 MiB page take 20 MB."""
    source = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    state = StateBlock(source, _PARSER, {}, [])
    [parse_block] = _PARSER.block.ruler.getRules("")
    while (line := state.skipEmptyLines(state.line)) < state.lineMax:
        state.line = line
        parse_block(state, line, state.lineMax, False)
        yield from state.tokens
        state.tokens.clear()


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING, "inline_definitions": True})
    ruler = parser.enable("table").block.ruler
    rules_of = ruler.getRules
    names = dict(zip(rules_of(""), ruler.get_active_rules(), strict=True))

    @cache
    def dispatching(chain: str) -> list[RuleFuncBlockType]:
        return [_dispatcher({names[rule]: rule for rule in rules_of(chain)})]

    ruler.getRules = dispatching  # type: ignore[method-assign]
    return parser


def _dispatcher(rules: dict[str, RuleFuncBlockType]) -> RuleFuncBlockType:
    """One rule in place of these. A table is known by its second line, so it has its own test."""
    table = rules.pop("table", None)
    for_any = [rule for name, rule in rules.items() if name not in _OPENERS]
    for_opener = {
        opener: [rule for name, rule in rules.items() if opener in _OPENERS.get(name, opener)]
        for opener in _ALL_OPENERS
    }

    def dispatch(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        source, starts, indents = state.src, state.bMarks, state.tShift
        below = starts[line + 1] + indents[line + 1]
        if table and source.startswith(("|", "-", ":"), below) and table(state, line, end, silent):
            return True
        first = starts[line] + indents[line]
        for rule in for_opener.get(source[first : first + 1], for_any):
            if rule(state, line, end, silent):
                return True
        return False

    return dispatch


_PARSER = _parser()
