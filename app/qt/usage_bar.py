"""How full a pack is."""

from PySide6.QtWidgets import QProgressBar, QWidget

from app.core.limits import MAX_PACK_BYTES, MAX_PACK_FILES, Usage
from app.qt.layouts import STRETCH, column, row
from app.qt.text import tr
from app.qt.widgets import Tone, label, restyle

_STEPS = 1000


class UsageBar(QWidget):
    """The bar follows whichever limit is nearer, and turns red from 90% of either."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Usage"))
        self._size = label(role="caption")
        self._files = label(role="caption")
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self._bar.setAccessibleName(tr("Usage"))
        self.setLayout(column(row(self._size, STRETCH, self._files), self._bar, spacing=6))
        self.set_usage(Usage())

    def set_usage(self, usage: Usage) -> None:
        self.usage = usage
        self._size.setText(tr("{used:bytes} / {limit:bytes}", used=usage.size, limit=MAX_PACK_BYTES))
        self._files.setText(tr("{used} / {limit} files", used=usage.files, limit=MAX_PACK_FILES))
        self._bar.setValue(min(round(_STEPS * usage.fullness), _STEPS))
        restyle(self._bar, "tone", Tone.ERROR if usage.nearly_full else Tone.INFO)
        for each in (self._size, self._files):
            restyle(each, "tone", Tone.ERROR if usage.nearly_full else Tone.INFO)
        self.setAccessibleDescription(f"{self._size.text()}, {self._files.text()}")
        self.setToolTip(
            tr(
                "{used:,} of {limit:,} bytes. Images and history do not count.",
                used=usage.size,
                limit=MAX_PACK_BYTES,
            )
        )
