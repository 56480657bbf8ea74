"""Text for the screen: translating it, and keeping users' text from being read as markup."""

import html

from PySide6.QtCore import QCoreApplication, QDateTime

from app.core.messages import Message

TRANSLATION_CONTEXT = "dutypack"


def tr(template: str, /, **params: object) -> str:
    """A visible string. The template must be a literal; `Message` describes its syntax."""
    return worded(Message(template, params))


def worded(message: Message) -> str:
    return message.render(lambda template: QCoreApplication.translate(TRANSLATION_CONTEXT, template))


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so users' text is escaped."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def no_mnemonic(text: str) -> str:
    """For users' text on a button, tab or menu item, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


def moment(milliseconds: int) -> str:
    return QDateTime.fromMSecsSinceEpoch(milliseconds).toString("yyyy-MM-dd HH:mm")


def ago(milliseconds: int) -> str:
    minutes = (QDateTime.currentMSecsSinceEpoch() - milliseconds) // 60_000
    if minutes < 1:
        return tr("just now")
    if minutes < 60:
        return tr("{minutes} min ago", minutes=minutes)
    if minutes < 24 * 60:
        return tr("{hours:# hour|# hours} ago", hours=minutes // 60)
    if minutes < 30 * 24 * 60:
        return tr("{days:# day|# days} ago", days=minutes // (24 * 60))
    return QDateTime.fromMSecsSinceEpoch(milliseconds).toString("yyyy-MM-dd")


def utf16_length(text: str) -> int:
    """Qt counts UTF-16 units where Python counts code points: an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def from_utf16(text: str, units: int) -> int:
    """The index in `text` of a position that Qt gave."""
    if text.isascii():
        return units
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "surrogatepass"))
