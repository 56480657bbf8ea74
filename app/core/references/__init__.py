"""How one file points to another: `@references`, Markdown links and embedded images."""

from app.core.references.mention import Kind, Mention
from app.core.references.rewrite import respelled, respelling, rewrite
from app.core.references.scan import scan, scan_inline
from app.core.references.targets import Targets

__all__ = ["Kind", "Mention", "Targets", "respelled", "respelling", "rewrite", "scan", "scan_inline"]
