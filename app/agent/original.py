"""One version of a page, whole, and the places in it that can be cited."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.agent.citation import Citation
from app.core import front_matter, markdown, paths
from app.core.content import Lines
from app.core.front_matter import FrontMatter
from app.core.markdown import Heading
from app.core.messages import Code, Refusal, msg
from app.core.references import Mention, Targets, scan
from app.core.scopes import Scope

_PAGES_KEPT_PARSED = 16  # A long page is read in many pieces, and parsing it takes 0.2 s a MiB.


@dataclass(frozen=True)
class Original:
    scope: Scope
    pack_id: str | None
    """None if it came from the server."""
    page_id: str
    path: str
    """Where the page is now, or last was."""
    version: int
    checksum: str
    """Of the stored bytes, also where `content` is masked."""
    updated_at: int
    updated_by: str
    content: bytes
    is_picture: bool
    """False for an SVG, whose text can be masked, and which models read better than a drawing of it."""
    is_current: bool
    latest_version: int | None
    """None if the page has been deleted."""
    neighbours: frozenset[str]
    """The paths that its pack has now."""

    @property
    def page(self) -> str:
        """The name by which agents know it."""
        return f"{self.scope}/{self.path}"

    @cached_property
    def text(self) -> str:
        return "" if self.is_picture else self.content.decode(errors="replace")

    @cached_property
    def lines(self) -> Lines:
        return _lines(self.text)

    @cached_property
    def front_matter(self) -> FrontMatter:
        return front_matter.read(self.text) if paths.is_markdown(self.path) else FrontMatter()

    @property
    def headings(self) -> list[Heading]:
        return _headings(self.text) if paths.is_markdown(self.path) else []

    @property
    def mentions(self) -> list[Mention]:
        return _mentions(self.text, self.path, self.neighbours)

    def cite(self, line: int = 0, section: str = "") -> Citation:
        """Of the whole page, of a section by its anchor, or of a line (from 1) and its section."""
        if line and not section:
            section = next((each.slug for each in reversed(self.headings) if each.line <= line), "")
        return Citation(str(self.scope), self.path, self.version, self.checksum, section, line)

    def heading(self, name: str) -> Heading:
        """By its anchor or its title."""
        slugs = (paths.nfc(name).removeprefix("#"), markdown.slug(name.lstrip("# ")))
        if found := next((each for slug in slugs for each in self.headings if each.slug == slug), None):
            return found
        if known := [each.slug for each in self.headings]:
            message = msg(
                "{page} has no section {name}. It has: {known}", page=self.page, name=name, known=known
            )
        else:
            message = msg("{page} has no sections.", page=self.page)
        raise Refusal(Code.NOT_FOUND, message)

    def span(self, heading: Heading) -> tuple[int, int]:
        """The offsets of a section, with those below it."""
        following = (
            each for each in self.headings if each.line > heading.line and each.level <= heading.level
        )
        end = next((self.lines.start(each.line - 1) for each in following), len(self.text))
        return self.lines.start(heading.line - 1), end


_lines = lru_cache(_PAGES_KEPT_PARSED)(Lines)
_headings = lru_cache(_PAGES_KEPT_PARSED)(markdown.headings)


@lru_cache(_PAGES_KEPT_PARSED)
def _mentions(text: str, path: str, neighbours: frozenset[str]) -> list[Mention]:
    return scan(text, path, Targets(neighbours))
