"""A source's page as it must read at its place in a pack, and where its references and links then lead."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from app.core import paths
from app.core.references import Kind, Mention, links, respelled, respelling
from app.importing.choices import Choices
from app.importing.plan import Break
from app.importing.reader import Text


@dataclass(frozen=True)
class Landed:
    original: Text
    pack_id: str
    path: str
    content: bytes
    rewritten: int
    leads: Sequence[tuple[Mention, str]]
    """Each mention of the original, with the path in the pack that it means after landing."""

    def targets(self, kind: Kind | None = None) -> list[str]:
        return [target for mention, target in self.leads if kind in (None, mention.kind)]

    def breaks(self, present: Collection[str]) -> Iterator[Break]:
        """The first mention of each path that is not among the pack's files and folders."""
        missing = {target: mention for mention, target in reversed(self.leads) if target not in present}
        file, text = self.original.file, self.original.text
        line, counted_to = 1, 0
        for target, mention in sorted(missing.items(), key=lambda pair: pair[1].start):
            passed = text[counted_to : mention.start]  # Counting is far quicker than indexing every line.
            line += passed.count("\n") + passed.count("\r") - passed.count("\r\n")
            counted_to = mention.start
            lost = file.source.file(mention.target) if mention.resolved else None
            yield Break(
                file.name, self.pack_id, self.path, line, mention.kind, target, lost.name if lost else ""
            )


class Landing:
    def __init__(self, pack_id: str, choices: Choices) -> None:
        self._pack_id = pack_id
        self._choices = choices

    def land(self, original: Text, pack_id: str, path: str) -> Landed:
        moves = self._moves(original, pack_id)
        leads, edits = [], []
        for mention in original.mentions:
            if mention.resolved and mention.target in moves:
                target = moves[mention.target]
                if (spelling := respelling(original.text, mention, path, target)) is not None:
                    edits.append((mention, spelling))
            elif mention.kind is Kind.REFERENCE:
                target = mention.target
            else:
                target = links.resolve(original.text[mention.path_start : mention.path_end], path)
            leads.append((mention, target))
        content = respelled(original.text, edits).encode() if edits else original.content
        return Landed(original, pack_id, path, content, len(edits), leads)

    def _moves(self, original: Text, pack_id: str) -> dict[str, str]:
        """Where the files that a page mentions land, whether or not they go in this time.

        So a page's bytes do not depend on what else fits. Single files are never rewritten.
        """
        source, moves = original.file.source, {}
        for target in {mention.target for mention in original.mentions} if source.name else ():
            if file := source.file(target):
                target_pack, path = self._choices.landing(file, self._pack_id)
                if target_pack == pack_id and paths.printable(path) == path:
                    moves[target] = path
        return moves
