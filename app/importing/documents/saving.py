"""Makes a page of a conversion, and saves it with its pictures as one change."""

import json
from collections.abc import Iterator, Mapping

from app.core import catalogue, markdown, paths
from app.core.changes import Base, ChangeSet, Origin, Put, Receipt
from app.core.limits import MAX_FILE_BYTES
from app.core.messages import Code, Refusal, msg
from app.importing.documents.document import Conversion
from app.importing.splitting import split
from app.storage.library import Library

_OPENING_CHARACTERS = 2000


def proposed_path(document_name: str) -> str:
    return paths.nfc(paths.printable(document_name.rpartition(".")[0])) + ".md"


def first_draft(document_name: str, conversion: Conversion) -> str:
    """The Markdown under front matter that records where it came from."""
    source = paths.printable(document_name)
    fields = {"source": source, "source_sha256": conversion.source_checksum}
    opening = markdown.headings(conversion.markdown[:_OPENING_CHARACTERS])
    if not opening or opening[0].level > 1:  # or the page would be known as "Sheet1"
        fields = {"title": paths.name(source).rpartition(".")[0], **fields}
    # A JSON string is YAML too.
    header = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
    return f"---\n{header}---\n\n{conversion.markdown}"


def embedded_pictures(path: str, content: bytes, pictures: Mapping[str, bytes]) -> Iterator[Put]:
    """Those that the page still shows: the user or a model may have taken some out."""
    for relative, picture in pictures.items():
        if relative.encode() in content:
            yield Put(paths.join(paths.parent(path), relative), picture, attachment=True)


def save_page(
    library: Library,
    pack_id: str,
    path: str,
    content: bytes,
    pictures: Mapping[str, bytes],
    *,
    source: str,
    list_in_catalogue: bool,
    replace: bool = False,
) -> Receipt:
    """Refuses with `conflict` if the path is taken, unless told to replace what is there.

    Content that is too large for one file is split at its headings, and `path` then lists the parts.
    """
    path = paths.clean(path)
    if not paths.is_markdown(path):
        raise Refusal(Code.BAD_PATH, msg("The page is Markdown, so its name must end in .md."))
    pages = split(path, content.decode()) if len(content) > MAX_FILE_BYTES else {path: content.decode()}
    puts = [Put(name, text.encode(), Base.ANY if replace else Base.ABSENT) for name, text in pages.items()]
    puts += embedded_pictures(path, content, pictures)
    with library.database.write():
        if list_in_catalogue and path != paths.CATALOGUE:
            snapshot = library.pages.snapshot(pack_id).with_file(path, pages[path].encode())
            puts.append(Put(paths.CATALOGUE, catalogue.listing(snapshot, [path])))
        return library.commit(ChangeSet(pack_id, puts, origin=Origin.IMPORT, note=paths.printable(source)))
