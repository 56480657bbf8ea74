"""What both views say about a link, and how one that leaves the pack is opened."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.core.references import Mention
from app.core.rendering.builder import OPENABLE
from app.qt.text import tr

Link = Mention | str
"""A place in the pack, or an address."""


def open_address(address: str) -> None:
    if OPENABLE.match(address):
        QDesktopServices.openUrl(QUrl(address))


def describe(link: Link) -> str:
    if isinstance(link, str):
        return link
    if not link.resolved:
        return tr("{path} is not in this pack.", path=link.target)
    return f"{link.target}#{link.heading}" if link.heading else link.target
