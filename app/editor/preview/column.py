"""The room that blocks flow in, and what they inherit from the blocks around them."""

from dataclasses import dataclass, replace

from app.editor.preview.text import Look

GAP = 12
NARROWEST = 60


@dataclass(frozen=True)
class Column:
    x: float
    width: float
    look: Look = Look()  # noqa: RUF009 - a tuple
    align: str = ""
    gap: float = GAP
    list_depth: int = 0
    after: str = "\n"
    """What follows a text when it is copied."""

    def inset(self, left: float, right: float = 0) -> "Column":
        return replace(self, x=self.x + left, width=max(self.width - left - right, NARROWEST))

    def styled(self, look: Look) -> "Column":
        return replace(self, look=look)
