"""The part of a conversion that runs in the worker process."""

from importlib import import_module

from app.core.content import checksum
from app.core.limits import MIB
from app.core.messages import Code, Refusal, msg
from app.importing.documents.collector import Collector
from app.importing.documents.document import Conversion
from app.importing.documents.formats import READERS, corrupt
from app.importing.documents.markdown import write_markdown
from app.jobs.limited import Ask

MAX_MARKDOWN_BYTES = 10 * MIB


def convert_bytes(ask: Ask, kind: str, data: bytes) -> Conversion:
    reader = import_module(f"{__package__}.{READERS[kind]}")
    collector = Collector(ask)
    try:
        markdown = write_markdown(reader.read(data, collector))
    except RecursionError:
        raise Refusal(Code.FILE_TOO_LARGE, msg("Its elements are nested too deeply.")) from None
    except (Refusal, ImportError):
        raise
    except Exception as error:  # A damaged file can trip a parser in any way.
        raise corrupt(kind) from error
    if (size := len(markdown.encode())) > MAX_MARKDOWN_BYTES:
        message = msg(
            "It makes {size:bytes} of Markdown; the limit is {limit:bytes}. Convert a part of it.",
            size=size,
            limit=MAX_MARKDOWN_BYTES,
        )
        raise Refusal(Code.FILE_TOO_LARGE, message)
    if not markdown:
        raise Refusal(Code.FAILED, msg("It holds no text and no picture that can be kept."))
    return Conversion(markdown, collector.pictures, collector.dropped(), checksum(data))
