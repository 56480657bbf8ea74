"""Cutting a file into chunks along its own structure, for the model to embed and for a hit to point at."""

from app.core import paths
from app.core.references import Mention
from app.search.chunks.outline import Chunk, Outline
from app.search.chunks.prose import markdown_outline, text_outline
from app.search.chunks.structured import structured_outline

__all__ = ["Chunk", "Outline", "outline", "text_outline"]


def outline(path: str, text: str, mentions: list[Mention]) -> Outline:
    """No path is part of what is embedded, the file's own or a reference's, so a rename embeds nothing."""
    if paths.is_markdown(path):
        return markdown_outline(text, mentions)
    if paths.extension(path) in ("txt", "rst", "log", "csv", "tsv"):
        return text_outline(text, mentions)
    return structured_outline(text, mentions, paths.extension(path))
