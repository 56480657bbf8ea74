"""Which files are documents, and what to say about those that cannot be opened."""

from app.core import paths
from app.core.messages import Code, Refusal, msg

READERS = {
    "pdf": "pdf.reader",
    "docx": "office.word",
    "xlsx": "office.excel",
    "pptx": "office.powerpoint",
    "html": "html",
    "htm": "html",
}
"""For each extension, the module of this package that reads it. Only the worker imports one."""
LEGACY_EXTENSIONS = ("doc", "xls", "ppt")


def check_convertible(name: str) -> None:
    extension = paths.extension(name)
    if extension in LEGACY_EXTENSIONS:
        raise legacy_office()
    if extension not in READERS:
        kinds = [f".{each}" for each in READERS]
        raise Refusal(Code.FAILED, msg("Only these kinds of file can be converted: {kinds}.", kinds=kinds))


def legacy_office() -> Refusal:
    return Refusal(
        Code.LEGACY_OFFICE,
        msg("It is in an old Office format. Open it and save it in the newer one: .docx, .xlsx or .pptx."),
    )


def encrypted() -> Refusal:
    return Refusal(
        "encrypted", msg("It is encrypted. Open it with its password, and save a copy that has none.")
    )


def corrupt(kind: str) -> Refusal:
    return Refusal(
        "corrupt",
        msg(
            "It is corrupt, or not really a .{kind} file. If it still opens elsewhere, save a new copy.",
            kind=kind,
        ),
    )
