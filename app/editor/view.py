"""The ways to look at a Markdown file."""

from enum import StrEnum


class View(StrEnum):
    SOURCE = "source"
    PREVIEW = "preview"
    SPLIT = "split"
