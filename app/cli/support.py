"""What the commands share: the library, `--json`, and how results and refusals are printed."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, NoReturn
from unicodedata import east_asian_width

import click

from app.cli import completing
from app.core.limits import MAX_ATTACHMENT_BYTES, MAX_FILE_BYTES
from app.core.messages import Code, Notice, Refusal, msg
from app.core.paths import printable

if TYPE_CHECKING:
    from app.storage.access import Pack
    from app.storage.library import Library

_JSON = "dutypack.json"


@dataclass(frozen=True)
class Place:
    """Where the window opens."""

    pack_id: str
    path: str | None
    view: str | None


def has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def open_window(place: Place | None) -> NoReturn:
    """The entry point supplies the way to do this, since the command line must not depend on Qt."""
    context = click.get_current_context()
    context.exit(context.obj(place))


def open_library(database_url: str | None = None) -> "Library":
    """The user's library, closed again when the command ends."""
    from app.storage.library import Library

    context = click.get_current_context()
    library = context.with_resource(Library.open(database_url=database_url))
    context.call_on_close(lambda: _back_up_daily(library))
    return library


def _back_up_daily(library: "Library") -> None:
    if library.database.has_written:
        from app.storage import recovery

        try:
            recovery.back_up_daily(library)
        except Refusal as refusal:
            say(f"Warning: {refusal}")


def open_pack(scope: str) -> tuple["Library", "Pack"]:
    library = open_library()
    return library, library.packs.of(library.account.scope(scope))


def read_file(file: str, *, is_image: bool = False) -> bytes:
    """All of a file, or of standard input for `-`. One that no pack could hold is not read to its end."""
    with click.open_file(file, "rb") as source:
        content: bytes = source.read(MAX_ATTACHMENT_BYTES + 1)
    if len(content) > MAX_ATTACHMENT_BYTES:
        limit = MAX_ATTACHMENT_BYTES if is_image else MAX_FILE_BYTES
        message = msg("{path} is far over the limit of {limit:bytes} for one file.", path=file, limit=limit)
        raise Refusal(Code.FILE_TOO_LARGE, message)
    return content


INPUT_FILE = click.Path(allow_dash=True, readable=False)
"""For `read_file`. One that cannot be read is a refusal, and not wrong usage."""

scope_argument = click.argument("scope", shell_complete=completing.scopes)
path_argument = click.argument("path", shell_complete=completing.paths)


def _remember_json(context: click.Context, _parameter: click.Parameter, value: bool) -> None:
    context.meta[_JSON] = value


json_option = click.option(
    "--json",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_remember_json,
    help="Print the result as one JSON value.",
)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get(_JSON))


def emit(value: object, lines: str | Iterable[str] = ()) -> None:
    """Print a command's result: `value` with --json, else the lines for people."""
    if wants_json():
        click.echo(json.dumps(value, ensure_ascii=False))
    elif shown := [lines] if isinstance(lines, str) else list(lines):
        click.echo("\n".join(map(printable, shown)))  # Users' text must not drive the terminal.


def say(text: str) -> None:
    """A remark that is not the result, on standard error."""
    click.echo(printable(text), err=True)


def report_refusal(refusal: Refusal) -> None:
    if wants_json():
        emit({"error": {"code": refusal.code, "message": printable(str(refusal))}})
    else:
        say(f"Error: {refusal}")


def report_warnings(notices: Iterable[Notice]) -> list[dict[str, str]]:
    """Show warnings on standard error, and return their JSON form."""
    reported = []
    for notice in notices:
        say(f"Warning: {notice.path}: {notice.message}")
        ref = {"ref": notice.ref} if notice.ref else {}
        reported.append({"code": notice.code, **ref, "path": notice.path, "message": str(notice.message)})
    return reported


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Lines with aligned columns, in Chinese too. No rows give no lines."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells if len(cells) > 1 else ():
        padded = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        yield "  ".join(padded).rstrip()


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def timestamp(milliseconds: int) -> str:
    """ISO 8601, in the local time zone."""
    return datetime.fromtimestamp(milliseconds / 1000).astimezone().isoformat(timespec="seconds")


@contextmanager
def progress(label: str, unit: str = "file") -> Iterator[Callable[[int, int], None]]:
    """Gives `report(done, total)`, which draws a bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return
    from tqdm import tqdm

    with tqdm(desc=label, unit=unit, unit_scale=unit == "B", leave=False) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
