"""What can be done about a reference or link that leads nowhere."""

from collections.abc import Callable, Iterator
from functools import partial

from app.core import paths
from app.core.messages import Refusal
from app.core.nearest import nearest_paths
from app.core.references import Kind, Mention, links
from app.editor.source.syntax import Span
from app.editor.source.widget import SourceEditor
from app.qt.text import tr
from app.qt.widgets import Choice


def quick_fixes(
    editor: SourceEditor, row: int, span: Span, create: Callable[[str], object]
) -> Iterator[Choice]:
    mention, page = span.link, editor.page
    if not isinstance(mention, Mention) or mention.resolved or editor.isReadOnly():
        return
    start, end = (span.start + offset - mention.start for offset in (mention.path_start, mention.path_end))
    cursor = editor.buffer.cursor((row, start), (row, end))
    for path in nearest_paths(mention.target, page.path, page.targets):
        written = editor.buffer.rows[row][start:end]
        text = path if mention.kind is Kind.REFERENCE else links.destination(path, page.path, like=written)
        yield Choice(tr("Change to {path}", path=path), partial(editor.insert, text, cursor))
    yield from creation(editor, mention, create)


def creation(editor: SourceEditor, mention: Mention, create: Callable[[str], object]) -> Iterator[Choice]:
    if not editor.isReadOnly() and _can_create(mention, editor.page.targets.paths):
        yield Choice(tr("Create {path}", path=mention.target), partial(create, mention.target))


def _can_create(mention: Mention, existing: frozenset[str]) -> bool:
    try:
        paths.Namespace(existing).check(paths.clean(mention.target))
    except Refusal:
        return False
    return mention.kind is not Kind.IMAGE and not paths.is_image(mention.target)
