import json
import re
import sys
from collections.abc import Iterator
from datetime import datetime, time, timedelta

import click

from app.cli import support
from app.core import dates
from app.core.messages import Refusal
from app.core.paths import printable
from app.search.results import Filters, Hit, Results

_DAYS_AGO = re.compile(r"(\d{1,4})d")


def _since(_context: click.Context, _parameter: click.Parameter, text: str | None) -> int:
    if text is None:
        return 0
    try:
        ago = _DAYS_AGO.fullmatch(text)
        moment = (
            datetime.now() - timedelta(int(ago[1])) if ago else datetime.combine(dates.read(text), time())
        )
    except Refusal as refusal:
        raise click.BadParameter(str(refusal)) from None
    return int(max(moment, datetime(1971, 1, 1)).timestamp() * 1000)


@click.command("search")
@click.argument("query", nargs=-1)
@click.option(
    "--scope", "scopes", multiple=True, metavar="SCOPE", help="Only this pack, even if it is disabled."
)
@click.option(
    "--limit", default=10, show_default=True, type=click.IntRange(1, 1000), help="The most pages to list."
)
@click.option("--folder", default="", metavar="PATH", help="Only files under this folder.")
@click.option(
    "--type", "types", multiple=True, metavar="EXTENSION", help="Only such files: md, yaml, json, sh…"
)
@click.option(
    "--status", "statuses", multiple=True, metavar="STATUS", help="Only draft, reviewed or deprecated pages."
)
@click.option(
    "--applies-to", default="", metavar="VERSION", help="Only pages whose applies_to lists this version."
)
@click.option("--updated-since", "since", metavar="DATE", callback=_since, help="Such as 2026-03-01, or 7d.")
@click.option("--include-disabled", is_flag=True, help="Search disabled packs too.")
@click.option("--closest", is_flag=True, help="List the closest pages even when nothing matches well.")
@click.option("--batch", is_flag=True, help="Read a query from each input line; print its JSON on one line.")
@support.json_option
def command(
    query: tuple[str, ...],
    scopes: tuple[str, ...],
    limit: int,
    folder: str,
    types: tuple[str, ...],
    statuses: tuple[str, ...],
    applies_to: str,
    since: int,
    include_disabled: bool,
    closest: bool,
    batch: bool,
) -> None:
    """Find the pages that answer QUERY, in Chinese, English or across the two.

    An exact identifier, error string, file name or "quoted phrase" ranks first. Keywords find a save at
    once; run `dutypack index` to search it by meaning too. --scope, --type and --status may be repeated.
    """
    if batch == bool(query):
        raise click.UsageError("Give either a QUERY or --batch.")
    from app.search.searcher import Searcher

    library = support.open_library()
    # `get` refuses a pack that the user may not open, where a search would only find nothing.
    named = [library.packs.get(library.packs.of(library.account.scope(scope)).id).id for scope in scopes]
    filters = Filters(
        named or None, include_disabled or bool(named), folder, types, statuses, applies_to, since
    )
    remarks: set[str] = set()

    def find(text: str) -> list[Hit]:
        results = searcher.search(text, filters, limit)
        for remark in _remarks(results, bool(text.strip())):
            if remark not in remarks:
                remarks.add(remark)
                support.say(remark)
        return results.hits if closest or not results.weak else []

    with Searcher(library) as searcher:
        if batch:
            for line in sys.stdin.buffer:
                hits = find(line.decode("utf-8-sig", errors="replace").rstrip("\r\n"))
                click.echo(json.dumps([_fields(hit) for hit in hits], ensure_ascii=False))
        elif support.wants_json():
            support.emit([_fields(hit) for hit in find(" ".join(query))])
        else:
            for hit in find(" ".join(query)):
                click.echo(_described(hit))


def _remarks(results: Results, was_asked: bool) -> Iterator[str]:
    if results.hits and not results.by_meaning:
        yield "Only keywords were searched. Run `dutypack index` to fetch the search model."
    elif results.behind:
        yield "The index is behind: some pages are found by keywords only. Run `dutypack index`."
    if results.weak and was_asked:
        yield "Nothing matches well."


def _fields(hit: Hit) -> dict[str, object]:
    return {
        "scope": str(hit.scope),
        "path": hit.path,
        "title": hit.title,
        "heading": hit.heading,
        "line": hit.line,
        "snippet": hit.snippet,
        "highlights": hit.highlights,
        "score": hit.score,
        "status": hit.status or None,
        "updated": support.timestamp(hit.updated_at),
        "page_id": hit.page_id,
        "image": hit.image and hit.image.path,
    }


def _described(hit: Hit) -> str:
    place = click.style(printable(f"{hit.scope}/{hit.path}:{hit.line}"), fg="cyan")
    title = click.style(printable(" › ".join(filter(None, (hit.title, hit.heading)))), bold=True)
    status = f" [{printable(hit.status)}]" if hit.status else ""
    source = printable(f"Recognised in {hit.image.path}: ") if hit.image else ""
    snippet = "".join(
        click.style(printable(piece), fg="yellow") if marked else printable(piece)
        for piece, marked in hit.pieces()
    )
    return f"{place}  {title}{status}\n    {source}{snippet}\n"
