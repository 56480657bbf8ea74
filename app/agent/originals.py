"""Getting versions of pages out of a library, unmasked and within its user's rights."""

from collections.abc import Callable
from dataclasses import replace

from app.agent.citation import Citation
from app.agent.original import Original
from app.core import paths
from app.core.changes import Page
from app.core.content import checksum, is_raster
from app.core.messages import Code, Refusal, msg
from app.core.nearest import nearest_paths
from app.core.references import Targets
from app.storage.access import Pack
from app.storage.library import Library
from app.storage.lookup import Lookup


def current(library: Library, pack: Pack, path: str) -> Original:
    with library.database.read():
        known = library.pages.paths(pack.id)
        if paths.nfc(path) not in known:
            raise _no_page(pack, path, known)
        return _original(pack, *library.pages.read(pack.id, path), known)


def cited(
    library: Library, citation: Citation, admits: Callable[[Pack], bool]
) -> tuple[Pack, Original] | None:
    """The bytes with the citation's checksum. Any pack may have them: packs move, and teams are renamed."""
    with library.database.read() as connection:
        sightings = Lookup(library.access).sightings(citation.checksum)
        packs = {each: library.access.pack(connection, each) for each in {seen.pack_id for seen in sightings}}
        seen = max(
            (seen for seen in sightings if admits(packs[seen.pack_id])),
            key=lambda seen: (
                str(packs[seen.pack_id].scope) == citation.scope,
                packs[seen.pack_id].enabled,
                seen.path == citation.path,
                seen.version == citation.version,
            ),
            default=None,
        )
        if seen is None:
            return None
        pack, known = packs[seen.pack_id], library.pages.paths(seen.pack_id)
        page = library.pages.get(pack.id, seen.page_id)
        content = library.history.content(pack.id, citation.checksum)
    return pack, replace(
        _original(pack, page, content, known),
        version=seen.version,
        checksum=citation.checksum,
        updated_at=seen.at,
        updated_by=seen.author,
        is_current=page.deleted_at is None and page.checksum == citation.checksum,
    )


def cite(library: Library, pack_id: str, path: str, line: int = 0, version: int | None = None) -> Citation:
    """For a line (from 1) of a page as it is saved now, or was at `version`."""
    with library.database.read():
        original = current(library, library.packs.get(pack_id), path)
        if version is not None:
            content = library.history.read(pack_id, path, version)
            original = replace(original, version=version, content=content, checksum=checksum(content))
    return original.cite(line)


def _original(pack: Pack, page: Page, content: bytes, neighbours: frozenset[str]) -> Original:
    return Original(
        scope=pack.scope,
        pack_id=pack.id,
        page_id=page.id,
        path=page.path,
        version=page.version,
        checksum=page.checksum,
        updated_at=page.updated_at,
        updated_by=page.updated_by,
        content=content,
        is_picture=is_raster(content),
        is_current=True,
        latest_version=page.version if page.deleted_at is None else None,
        neighbours=neighbours,
    )


def _no_page(pack: Pack, path: str, known: frozenset[str]) -> Refusal:
    page = f"{pack.scope}/{paths.printable(path)}"
    if near := nearest_paths(path, "", Targets(sorted(known))):
        names = [f"{pack.scope}/{each}" for each in near]
        return Refusal(
            Code.NOT_FOUND, msg("There is no page {page}. The nearest: {names}", page=page, names=names)
        )
    return Refusal(Code.NOT_FOUND, msg("There is no page {page}.", page=page))
