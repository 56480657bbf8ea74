"""Theme and language: the choices, and their page in the settings."""

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, QTranslator
from PySide6.QtWidgets import QApplication, QFormLayout, QWidget

from app.core.resources import RESOURCES
from app.qt import theme
from app.qt.text import tr
from app.qt.theme import Mode
from app.qt.widgets import combo_box, label
from app.qt.workspace import Workspace

_THEME = "appearance/theme"
_LANGUAGE = "appearance/language"
_LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def apply_appearance(settings: QSettings) -> None:
    """Call this before any widget is made: they take their text once."""
    chosen = settings.value(_LANGUAGE)
    locale = QLocale(str(chosen)) if chosen else QLocale.system()
    QLocale.setDefault(locale)
    if next(iter(locale.uiLanguages()), "").startswith("zh"):
        _translate("dutypack_zh_CN", str(RESOURCES / "translations"))
        _translate("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    theme.apply(_mode(settings))
    QApplication.styleHints().colorSchemeChanged.connect(lambda: theme.apply(_mode(settings)))


def choose_theme(settings: QSettings, mode: Mode) -> None:
    settings.setValue(_THEME, mode.value)
    theme.apply(mode)


def _mode(settings: QSettings) -> Mode:
    return next((mode for mode in Mode if mode == settings.value(_THEME)), Mode.SYSTEM)


def _translate(name: str, folder: str) -> None:
    translator = QTranslator(QApplication.instance())
    if translator.load(name, folder):
        QApplication.installTranslator(translator)


class AppearancePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._settings = workspace.layout
        modes = list(Mode)
        self.theme = combo_box(tr("Theme"))
        self.theme.addItems([tr("Same as the system"), tr("Light"), tr("Dark")])
        self._show_theme()
        self.theme.currentIndexChanged.connect(lambda index: choose_theme(self._settings, modes[index]))
        theme.events.changed.connect(self._show_theme)
        self.language = combo_box(tr("Language"))
        for code, name in {"": tr("Same as the system"), **_LANGUAGES}.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(max(self.language.findData(self._settings.value(_LANGUAGE, "")), 0))
        self.language.currentIndexChanged.connect(self._choose_language)
        self._note = label(role="muted", wrap=True)
        form = QFormLayout(self, horizontalSpacing=16, verticalSpacing=12)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Theme"), self.theme)
        form.addRow(tr("Language"), self.language)
        form.addRow("", self._note)
        self.setMaximumWidth(420)

    def _show_theme(self) -> None:
        self.theme.setCurrentIndex(list(Mode).index(_mode(self._settings)))

    def _choose_language(self) -> None:
        self._settings.setValue(_LANGUAGE, self.language.currentData())
        self._note.setText(tr("The language changes the next time that you open Dutypack."))
