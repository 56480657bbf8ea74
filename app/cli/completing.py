"""What the shell offers for a scope or a path when Tab is pressed."""

import click

from app.core.messages import Refusal


def scopes(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from app.storage.library import Library

    try:
        with Library.open() as library:
            return [name for pack in library.packs.list() if (name := str(pack.scope)).startswith(typed)]
    except Refusal:
        return []


def paths(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from app.storage.library import Library

    try:
        with Library.open() as library:
            pack = library.packs.of(library.account.scope(context.params["scope"]))
            return [page.path for page in library.pages.list(pack.id) if page.path.startswith(typed)]
    except Refusal:
        return []
