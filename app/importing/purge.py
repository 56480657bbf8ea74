"""Purging a secret from everything on this computer: the library, its backups and the search index."""

from collections.abc import Collection
from dataclasses import replace

from app.core.content import is_raster
from app.core.messages import Refusal, msg
from app.core.secrets import Secret
from app.importing.pictured import read_images
from app.search.derived import forget_old_text
from app.storage import purge as stored
from app.storage.library import Library
from app.storage.purge import Purged


def purge(library: Library, pack_id: str, fingerprint: str, known: Collection[Secret] = ()) -> Purged:
    """Call this outside any transaction. `known` are the caller's own sightings, as in unsaved text."""
    checksums = {revision.checksum for revision in library.history.log(pack_id)}
    contents = ((digest, library.history.content(pack_id, digest)) for digest in checksums)
    pictures = {digest: content for digest, content in contents if is_raster(content)}
    purged = stored.purge(library, pack_id, fingerprint, known, read_images(library.home, pictures))
    try:
        forget_old_text(library)
    except Refusal as refusal:
        leftover = msg(
            "The search index may still hold it; index.db can safely be deleted. {cause}",
            cause=refusal.message,
        )
        return replace(purged, leftovers=[*purged.leftovers, leftover])
    return purged
