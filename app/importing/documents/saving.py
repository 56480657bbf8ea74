"""Makes a page of a conversion, and saves it with its pictures as one change."""

import json
from collections.abc import Mapping

from app.core import catalogue, paths
from app.core.changes import Base, ChangeSet, Origin, Put, Receipt
from app.core.messages import Code, Refusal, msg
from app.importing.documents.document import Conversion
from app.storage.library import Library


def proposed_path(document_name: str) -> str:
    return paths.nfc(paths.printable(document_name.rpartition(".")[0])) + ".md"


def first_draft(document_name: str, conversion: Conversion) -> str:
    """The Markdown under front matter that records where it came from."""
    source = json.dumps(paths.printable(document_name), ensure_ascii=False)  # a JSON string is YAML too
    return f"---\nsource: {source}\nsource_sha256: {conversion.source_checksum}\n---\n\n{conversion.markdown}"


def embedded(pictures: Mapping[str, bytes], content: bytes) -> dict[str, bytes]:
    """The pictures that a draft still shows."""
    return {path: picture for path, picture in pictures.items() if path.encode() in content}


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
    """Refuses with `conflict` if the path is taken, unless told to replace what is there."""
    path = paths.clean(path)
    if not paths.is_markdown(path):
        raise Refusal(Code.BAD_PATH, msg("The page is Markdown, so its name must end in .md."))
    puts = [Put(path, content, Base.ANY if replace else Base.ABSENT)]
    for relative, picture in embedded(pictures, content).items():
        puts.append(Put(paths.join(paths.parent(path), relative), picture, attachment=True))
    with library.database.write():
        if list_in_catalogue and path != paths.CATALOGUE:
            snapshot = library.pages.snapshot(pack_id).with_file(path, content)
            puts.append(Put(paths.CATALOGUE, catalogue.listing(snapshot, [path])))
        return library.commit(ChangeSet(pack_id, puts, origin=Origin.IMPORT, note=paths.printable(source)))
