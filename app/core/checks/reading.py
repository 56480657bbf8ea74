"""A pack as the checks read it. Whatever is learnt about a piece of text is kept until that piece changes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from app.core import front_matter, markdown, paths, secrets
from app.core.checks import commands
from app.core.checks.problem import Splice
from app.core.content import Lines
from app.core.references import Mention, Targets, scan
from app.core.snapshot import Snapshot

_READ_WHOLE_UP_TO = 32 * 1024
_SECTION_START = re.compile(r"\n\r?\n(?=#{1,6} )")
_MAY_RUN_ON = re.compile(r"^ {0,3}(?:```|~~~|<)", re.M)
_NAMED_ANCHOR = re.compile(r"""<\w+\s[^<>]{0,200}?\b(?:id|name)=["']?([^\s"'<>]+)|\{#([\w-]+)\}""")


class _Section:
    """Text that parses alone as it does within its file."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._scan: tuple[Targets, list[Mention]] | None = None

    @cached_property
    def runs_on(self) -> bool:
        """Whether it ends inside a code or HTML block, where a line that starts with # is no heading."""
        if not _MAY_RUN_ON.search(self.text.replace("\r", "\n").removeprefix("\ufeff")):
            return False
        last = markdown.parse_blocks(f"{self.text}# ")[-1]
        return last.type != "heading_close"

    @cached_property
    def slugs(self) -> list[str]:
        return [markdown.slug(heading.title) for heading in markdown.headings(self.text)]

    @cached_property
    def command_faults(self) -> list[Splice]:
        return list(commands.faults_in_page(self.text))

    def mentions(self, path: str, targets: Targets) -> list[Mention]:
        if self._scan is None or self._scan[0] is not targets:
            self._scan = targets, scan(self.text, path, targets)
        return self._scan[1]


class File:
    def __init__(self, path: str, content: bytes, earlier: "File | None" = None) -> None:
        self.path = path
        self.content = content
        self._inherited: dict[str, _Section] = (earlier._known or earlier._inherited) if earlier else {}
        self._known: dict[str, _Section] = {}
        self._scan: tuple[Targets, list[Mention]] | None = None

    @cached_property
    def text(self) -> str:
        return self.content.decode()

    @cached_property
    def secrets(self) -> list[secrets.Secret]:
        return secrets.find(self.text)

    @cached_property
    def anchors(self) -> frozenset[str]:
        """What may follow `#`: GitHub's slug of each heading, and any id that the page gives by hand."""
        counts = Counter(slug for _, section in self._sections for slug in section.slugs)
        numbered = (f"{slug}-{number}" for slug, count in counts.items() for number in range(1, count))
        named = (markdown.slug(anchor[1] or anchor[2]) for anchor in _NAMED_ANCHOR.finditer(self.text))
        return frozenset((*counts, *numbered, *named))

    def line_at(self, offset: int) -> int:
        return self._lines.position(offset)[0]

    def command_faults(self) -> Iterator[Splice]:
        if commands.is_shell_script(self.path, self.text):
            yield from commands.faults_in_script(self.text)
        elif paths.is_markdown(self.path):
            for offset, section in self._sections:
                for start, end, text in section.command_faults:
                    yield Splice(offset + start, offset + end, text)

    def mentions(self, targets: Targets) -> list[Mention]:
        if self._scan is None or self._scan[0] is not targets:
            found = [
                _moved(mention, offset)
                for offset, section in self._sections
                for mention in section.mentions(self.path, targets)
            ]
            self._scan = targets, found
        return self._scan[1]

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def _sections(self) -> list[tuple[int, _Section]]:
        """A long page is cut before its headings, so that typing has one section parsed again."""
        text = self.text
        is_long = paths.is_markdown(self.path) and len(text) > _READ_WHOLE_UP_TO
        starts = _SECTION_START.finditer(text, front_matter.body_start(text)) if is_long else ()
        cuts = [0, *(start.end() for start in starts), len(text)]
        sections = []
        first, count, last = 0, 1, len(cuts) - 1
        while first < last:
            stop = min(first + count, last)
            piece = text[cuts[first] : cuts[stop]]
            section = self._known.setdefault(piece, self._inherited.get(piece) or _Section(piece))
            if stop < last and section.runs_on:
                count *= 2
            else:
                sections.append((cuts[first], section))
                first, count = stop, 1
        self._inherited = {}
        return sections


def _moved(mention: Mention, by: int) -> Mention:
    if not by:
        return mention
    return replace(mention, start=mention.start + by, path_end=mention.path_end + by, end=mention.end + by)


@dataclass(frozen=True, eq=False)
class Reading(Snapshot):
    """Start with an empty one, and go on to each new state of the pack with `of`."""

    read: Mapping[str, File] = field(default_factory=dict)
    known_targets: Targets = field(default_factory=lambda: Targets(()))

    def of(self, snapshot: Snapshot) -> "Reading":
        read = {}
        for path, content in snapshot.files.items():
            earlier = self.read.get(path)
            read[path] = earlier if earlier and earlier.content == content else File(path, content, earlier)
        same_names = (snapshot.targets.paths, snapshot.trashed) == (self.known_targets.paths, self.trashed)
        targets = self.known_targets if same_names else snapshot.targets
        return Reading(snapshot.files, snapshot.attachments, snapshot.trashed, read, targets)

    def mentions(self, path: str) -> list[Mention]:
        return self.read[path].mentions(self.known_targets)

    def unreachable(self) -> list[str]:
        return sorted(self.files.keys() - self.reachable().keys())
