"""The Problems pane."""

from app.inspector.problems.panel import ProblemsPanel

__all__ = ["ProblemsPanel"]
