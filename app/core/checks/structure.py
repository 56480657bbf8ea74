"""Checks on how a pack's files lead to each other, from the catalogue outward."""

import re
from collections.abc import Iterator

from app.core import markdown, notices, paths
from app.core.catalogue import MAX_CATALOGUE_BYTES
from app.core.checks.problem import Check, Problem, Severity
from app.core.checks.reading import File, Reading
from app.core.content import LINE_END
from app.core.messages import Code, msg
from app.core.paths import CATALOGUE
from app.core.references import Kind, Mention

# Besides its entries, a catalogue has room for an introduction and a few words on each.
_INTRODUCTION_BYTES = 1024
_BYTES_AN_ENTRY = 400
_BUILT_IN_ANCHOR = re.compile(r"top|L\d+(?:-L\d+)?")


def names(pack: Reading) -> Iterator[Problem]:
    for path in pack.known_targets.paths:
        for notice in notices.on_naming(path, pack.known_targets):
            yield Problem(path, 1, notice.code, notice.message)


def mentions(file: File, pack: Reading) -> Iterator[Problem]:
    broken_links = []
    for mention in pack.mentions(file.path):
        if mention.is_unresolved_reference:
            line, message = file.line_at(mention.start), notices.unresolved(mention.target)
            yield Problem(file.path, line, Code.UNRESOLVED_REFERENCE, message, Severity.ERROR, mention.target)
        elif not mention.resolved and not _is_folder(mention.target, pack):
            broken_links.append(mention)
        elif mention.resolved and lacks_heading(mention, pack):
            message = msg("{path} has no heading #{heading}.", path=mention.target, heading=mention.heading)
            ref = f"{mention.target}#{mention.heading}"
            yield Problem(file.path, file.line_at(mention.start), Check.MISSING_HEADING, message, ref=ref)
    if broken_links:
        targets = list(dict.fromkeys(link.target for link in broken_links))
        message = msg(
            "{count:# link leads|# links lead} to no file of this pack: {targets}",
            count=len(broken_links),
            targets=targets,
        )
        yield Problem(file.path, file.line_at(broken_links[0].start), Check.BROKEN_LINK, message)


def lacks_heading(mention: Mention, pack: Reading) -> bool:
    if not mention.heading or mention.target not in pack.read or not paths.is_markdown(mention.target):
        return False
    if mention.kind is Kind.LINK and _BUILT_IN_ANCHOR.fullmatch(mention.heading):
        return False
    anchors = pack.read[mention.target].anchors
    written = markdown.slug(mention.heading)
    if written in anchors:
        return False
    # Chinese has no spaces, so the sentence may go straight on after `@a.md#回滚`.
    ends = (end for end, letter in enumerate(written[:100]) if end and not letter.isascii())
    return mention.kind is not Kind.REFERENCE or not any(written[:end] in anchors for end in ends)


def catalogue(pack: Reading) -> Iterator[Problem]:
    if CATALOGUE not in pack.files:
        if pack.files and not any(map(paths.is_near_catalogue, pack.files)):
            message = msg("The pack has no DUTY.md, so agents get only a list of its files.")
            yield Problem(CATALOGUE, 1, Check.NO_CATALOGUE, message)
        return
    for path in pack.unreachable():
        yield Problem(path, 1, Code.UNREACHABLE, msg("Nothing leads from DUTY.md to {path}.", path=path))
    if (size := len(pack.files[CATALOGUE])) > MAX_CATALOGUE_BYTES:
        message = msg(
            "DUTY.md is {size:bytes}. Every conversation starts with all of it, so keep it within "
            "{limit:bytes}.",
            size=size,
            limit=MAX_CATALOGUE_BYTES,
        )
        yield Problem(CATALOGUE, 1, Check.CATALOGUE_TOO_LARGE, message)
    if _is_content(pack.read[CATALOGUE], pack):
        message = msg(
            "DUTY.md reads like content, not a catalogue. Move the details into files and reference them."
        )
        yield Problem(CATALOGUE, 1, Check.CATALOGUE_IS_CONTENT, message)


def _is_content(file: File, pack: Reading) -> bool:
    entries = [mention for mention in pack.mentions(CATALOGUE) if mention.target != CATALOGUE]
    entry_lines = {file.line_at(mention.start) for mention in entries}
    lines = enumerate(LINE_END.split(file.text), 1)
    prose = sum(len(line.encode()) for number, line in lines if number not in entry_lines)
    return prose > _INTRODUCTION_BYTES + _BYTES_AN_ENTRY * len({mention.target for mention in entries})


def _is_folder(target: str, pack: Reading) -> bool:
    return target in ("", ".") or target in pack.known_targets.folders
