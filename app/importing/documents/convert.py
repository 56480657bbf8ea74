"""Converts a document in a worker process, so that no file can hang or exhaust the caller."""

import contextlib
from collections.abc import Callable

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.importing.documents.document import MAX_DOCUMENT_BYTES, Conversion, Document, Progress
from app.importing.documents.formats import check_convertible
from app.jobs.limited import Ask, Limits, run_limited

LIMITS = Limits(seconds=60, mebibytes=2048)


def convert(
    document: Document,
    report: Callable[[Progress], object] = lambda progress: None,
    cancelled: Callable[[], bool] = lambda: False,
    limits: Limits = LIMITS,
) -> Conversion:
    """Raises a `Refusal` that names the document and the cause, or `Cancelled`."""

    def answer(question: Progress | str) -> bytes | None:
        if isinstance(question, Progress):
            report(question)
        elif document.read_beside:
            with contextlib.suppress(OSError, ValueError, Refusal):
                return document.read_beside(question)
        return None

    try:
        check_convertible(document.name)
        return run_limited(
            _in_worker,
            paths.extension(document.name),
            _bytes_of(document),
            limits=limits,
            answer=answer,
            cancelled=cancelled,
        )
    except Refusal as refusal:
        name = paths.printable(paths.name(document.name))
        message = msg("{name} cannot be converted. {cause}", name=name, cause=refusal.message)
        raise Refusal(refusal.code, message) from None


def _in_worker(ask: Ask, kind: str, data: bytes) -> Conversion:
    from app.importing.documents.worker import convert_bytes  # The caller has no need to load all that.

    return convert_bytes(ask, kind, data)


def _bytes_of(document: Document) -> bytes:
    try:
        data = document.read()
    except OSError as error:
        code = Code.NOT_FOUND if isinstance(error, FileNotFoundError) else Code.FAILED
        raise Refusal(
            code, msg("It could not be read: {cause}.", cause=error.strerror or str(error))
        ) from error
    if len(data) > MAX_DOCUMENT_BYTES:
        raise Refusal(Code.FILE_TOO_LARGE, msg("It is larger than {limit:bytes}.", limit=MAX_DOCUMENT_BYTES))
    if not data:
        raise Refusal(Code.FAILED, msg("The file is empty."))
    return data
