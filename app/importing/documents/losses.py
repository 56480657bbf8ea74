"""The kinds of thing that Markdown cannot carry, or not exactly."""

from collections.abc import Sequence
from enum import Enum, unique

from app.core.messages import Message, msg

_EXAMPLE_LENGTH = 40
_EXAMPLES = 20


@unique
class Loss(Enum):
    """In the order in which an author should hear of them."""

    UNREADABLE_PAGE = msg("Pages that could not be read")
    SCANNED_PAGE = msg("Scanned pages, read by text recognition, so check their commands and numbers")
    WRAPPED_CODE = msg("Lines of code that reach the margin, and may have been broken there")
    OBJECT = msg("Embedded files and frames, left out")
    MEDIA = msg("Videos and sounds, left out")
    DRAWING = msg("Drawn shapes, left out")
    CONNECTOR = msg("Lines and arrows between shapes, left out")
    PICTURE_FORMAT = msg("Pictures that are damaged or in a format such as EMF, left out")
    LARGE_PICTURE = msg("Pictures too large for a pack, left out")
    MISSING_PICTURE = msg("Pictures that were not found with the document, left out")
    CELL_PICTURE = msg("Pictures inside cells, left out")
    WEB_PICTURE = msg("Pictures on the web, linked and not downloaded")
    CHART = msg("Charts, kept as tables of their values")
    DIAGRAM = msg("SmartArt diagrams, kept as lists of their text")
    EQUATION = msg("Equations, which lost their layout")
    FORMULA = msg("Formulas with no saved result, kept as formulas")
    SYMBOL = msg("Characters of a symbol font, left out")
    COMMENT = msg("Comments, left out")
    DELETION = msg("Tracked deletions, left out")
    HIDDEN_TEXT = msg("Hidden text, left out")
    HIDING = msg("Hidden sheets or slides, kept and no longer hidden")
    MARGIN = msg("Headers, footers and page numbers, left out")
    CONTENTS = msg("Lines of a table of contents, left out")
    NAVIGATION = msg("Navigation menus, left out")
    CONTROL = msg("Buttons and form fields, left out")

    def describe(self, occurrences: Sequence[str]) -> Message:
        """Each occurrence is a piece of its text, or empty."""
        texts = list(dict.fromkeys(filter(None, (" ".join(each.split()) for each in occurrences))))
        examples = [
            text if len(text) <= _EXAMPLE_LENGTH else text[:_EXAMPLE_LENGTH] + "…"
            for text in texts[:_EXAMPLES]
        ]
        if not examples:
            return msg("{what} ({count:,})", what=self.value, count=len(occurrences))
        return msg(
            "{what} ({count:,}): {examples}", what=self.value, count=len(occurrences), examples=examples
        )
