"""Purging a secret from everything on this computer: the library, its backups and the search index."""

from collections.abc import Collection
from dataclasses import replace

from app.core import paths
from app.core.messages import Refusal, msg
from app.core.secrets import Secret
from app.importing.recognising import read_images
from app.search.derived import forget_old_text
from app.storage import purge as stored
from app.storage.library import Library
from app.storage.purge import Purged


def purge(library: Library, pack_id: str, fingerprint: str, known: Collection[Secret] = ()) -> Purged:
    """Call this outside any transaction. `known` are the caller's own sightings, as in unsaved text."""
    pictures = {
        revision.checksum: library.history.content(pack_id, revision.checksum)
        for revision in library.history.log(pack_id)
        if paths.is_image(revision.path) and paths.extension(revision.path) != "svg"  # An SVG is text.
    }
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
