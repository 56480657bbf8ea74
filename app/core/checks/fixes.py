"""The ways to put a problem right."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from app.core import catalogue, paths
from app.core.checks.problem import Check, Problem, Splice
from app.core.checks.reading import Reading
from app.core.messages import Code, Message, Refusal, msg
from app.core.nearest import nearest_heading, nearest_paths
from app.core.paths import CATALOGUE
from app.core.references import Kind, links

_SUGGESTED_AT_MOST = 2
_REPAIRS: dict[str, Message] = {
    Check.CRLF_IN_SCRIPT: msg("Convert to LF"),
    Check.CURLY_QUOTE: msg("Use straight quotes"),
    Check.INVISIBLE_CHARACTER: msg("Clean the command"),
}


@dataclass(frozen=True)
class Write:
    title: Message
    path: str
    content: Callable[[], bytes]
    """May take a while."""


@dataclass(frozen=True)
class Rename:
    title: Message
    old: str
    new: str


Fix = Write | Rename


def fixes(problem: Problem, pack: Reading) -> Iterator[Fix]:
    """Likeliest first. `pack` is the reading in which the problem was found."""
    match problem.code:
        case Code.UNRESOLVED_REFERENCE if problem.ref:
            yield from _for_reference(problem.path, problem.ref, pack)
        case Check.BROKEN_LINK:
            yield from _for_links(problem.path, pack)
        case Check.MISSING_HEADING:
            yield from _for_heading(problem, pack)
        case Code.UNREACHABLE:
            yield Write(msg("Add to DUTY.md"), CATALOGUE, partial(catalogue.listing, pack, [problem.path]))
            if len(unreachable := pack.unreachable()) > 1:
                title = msg("Add all {count}", count=len(unreachable))
                yield Write(title, CATALOGUE, partial(catalogue.listing, pack, unreachable))
        case Check.NO_CATALOGUE:
            yield Write(msg("Generate DUTY.md"), CATALOGUE, partial(catalogue.draft, pack))
        case Code.NEAR_CATALOGUE:
            yield Rename(msg("Rename to DUTY.md"), problem.path, CATALOGUE)
        case _ if problem.repair:
            yield _splicing(_REPAIRS[problem.code], problem.path, problem.repair, pack)


def _for_reference(path: str, target: str, pack: Reading) -> Iterator[Fix]:
    uses = [each for each in pack.mentions(path) if each.is_unresolved_reference and each.target == target]
    for meant in nearest_paths(target, path, pack.known_targets, _SUGGESTED_AT_MOST):
        splices = [Splice(use.path_start, use.path_end, meant) for use in uses]
        yield _splicing(msg("Change to @{path}", path=meant), path, splices, pack)
    if paths.extension(target) and not paths.is_image(target) and _is_free(target, pack):
        title = f"# {paths.name(target).rpartition('.')[0]}\n" if paths.is_markdown(target) else ""
        yield Write(msg("Create {path}", path=target), target, title.encode)


def _for_links(path: str, pack: Reading) -> Iterator[Fix]:
    """Offered for the links whose file is in the pack under the same name, and only once."""
    by_name: dict[str, list[str]] = {}
    for existing in pack.known_targets.paths:
        by_name.setdefault(paths.identity(paths.name(existing)), []).append(existing)
    splices = []
    for link in pack.mentions(path):
        namesakes = by_name.get(paths.identity(paths.name(link.target)), [])
        if link.kind is not Kind.REFERENCE and not link.resolved and len(namesakes) == 1:
            splices.append(Splice(link.path_start, link.path_end, links.destination(namesakes[0], path)))
    if splices:
        title = msg("Point {count:# link|# links} at the file of that name", count=len(splices))
        yield _splicing(title, path, splices, pack)


def _for_heading(problem: Problem, pack: Reading) -> Iterator[Fix]:
    uses = [use for use in pack.mentions(problem.path) if f"{use.target}#{use.heading}" == problem.ref]
    if meant := nearest_heading(uses[0].heading, sorted(pack.read[uses[0].target].anchors)):
        splices = [Splice(use.path_end, use.end, f"#{meant}") for use in uses]
        yield _splicing(msg("Change to #{heading}", heading=meant), problem.path, splices, pack)


def _is_free(path: str, pack: Reading) -> bool:
    try:
        paths.Namespace(pack.known_targets.paths).check(paths.clean(path))
    except Refusal:
        return False
    return True


def _splicing(title: Message, path: str, splices: Iterable[Splice], pack: Reading) -> Write:
    def content() -> bytes:
        text = pack.read[path].text
        pieces = []
        copied_to = 0
        for start, end, replacement in splices:
            pieces += [text[copied_to:start], replacement]
            copied_to = end
        return ("".join(pieces) + text[copied_to:]).encode()

    return Write(title, path, content)
