"""Following a citation for a person, who may see more of their own packs than an agent does."""

from app.agent import originals
from app.agent.citation import Citation
from app.agent.original import Original
from app.agent.shelf import Shelf
from app.storage.library import Library


def resolve(library: Library, citation: Citation) -> Original:
    """Unmasked from a pack that the person may open, even a disabled one. Else what their agent would get."""
    found = originals.cited(library, citation, lambda pack: pack.can_open)
    return found[1] if found else Shelf(library).fetch(str(citation))
