from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import click

from app.cli import support
from app.search.model.catalogue import MODELS
from app.search.progress import Progress, Stage

_BARS = {
    Stage.KEYWORDS: ("Reading packs", "pack"),
    Stage.DOWNLOAD: ("Downloading the model", "B"),
    Stage.VECTORS: ("Embedding", "chunk"),
    Stage.IMAGES: ("Reading images", "image"),
}


class _Bars(ExitStack):
    """One progress bar at a time, for the stage that the indexer is in."""

    _stage: Stage | None = None
    _draw: Callable[[int, int], None]

    def show(self, progress: Progress) -> None:
        if progress.stage is not self._stage:
            self.close()
            self._stage = progress.stage
            self._draw = self.enter_context(support.progress(*_BARS[progress.stage]))
        self._draw(progress.done, progress.total)


@click.command("index")
@click.option("--model", type=click.Choice(list(MODELS)), help="Use this model from now on.")
@click.option("--mirror", metavar="URL", help="Download models from this mirror from now on; '' for none.")
@click.option(
    "--model-from",
    type=click.Path(file_okay=False, exists=True, path_type=Path),
    help="Install the model from this folder instead of downloading it.",
)
@support.json_option
def command(model: str | None, mirror: str | None, model_from: Path | None) -> None:
    """Bring the search index up to date, for text and images.

    Fetches the search model first if need be (HF_ENDPOINT names a mirror too). Only what has changed is
    embedded, and an interrupted run resumes where it stopped.
    """
    from app.search.indexer import Indexer
    from app.search.preferences import Preferences

    library = support.open_library()
    if model:
        Preferences.change(library, model_name=model)
    if mirror is not None:
        Preferences.change(library, mirror=mirror)
    if model_from:
        from app.search.model.install import install_from_folder

        install_from_folder(Preferences.of(library).model, model_from)
    bars = _Bars()
    with bars, Indexer(library, bars.show) as indexer:
        summary = indexer.run()

    scopes = {pack.id: str(pack.scope) for pack in library.packs.list() if pack.can_open}
    unreadable = [
        {"scope": scopes[image.pack_id], "path": image.path, "message": str(image.reason)}
        for image in summary.unreadable
        if image.pack_id in scopes
    ]
    for image in unreadable:
        support.say("Warning: {scope}/{path}: {message}".format(**image))
    support.emit(
        {
            "chunks": summary.chunks,
            "embedded": summary.embedded,
            "images": summary.images,
            "unreadable": unreadable,
        },
        f"Up to date. Chunks: {summary.chunks:,} ({summary.embedded:,} embedded now). "
        f"Images: {summary.images:,}.",
    )
