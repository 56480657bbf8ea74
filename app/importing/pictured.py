"""The text that a pack's images show, for finding secrets in it."""

from app.core import paths
from app.storage.library import Library


def image_texts(library: Library, pack_id: str) -> dict[str, str]:
    """By path. An image that the index has not read yet is left out."""
    images = [page.path for page in library.pages.list(pack_id) if page.attachment]
    if not images:
        return {}
    from app.search.derived import Derived  # Slow to import, and many packs have no image.

    with Derived(library) as derived:
        texts = derived.recognised(pack_id)
    for path in images:
        if paths.extension(path) == "svg":
            texts[path] = library.pages.read(pack_id, path)[1].decode(errors="replace")
    return texts
