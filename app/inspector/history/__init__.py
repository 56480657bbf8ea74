"""Who changed what and when, and going back."""

from app.inspector.history.dialog import HistoryDialog

__all__ = ["HistoryDialog"]
