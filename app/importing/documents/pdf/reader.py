"""Reads a PDF page by page, and sends its scanned pages through text recognition."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from liteparse import LiteParse
from liteparse.types import ParsedPage, ParseError

from app.core.messages import Code, Refusal, msg
from app.importing.documents.blocks import Block, Inline, Paragraph, join_code_lines
from app.importing.documents.collector import Collector
from app.importing.documents.document import Progress
from app.importing.documents.formats import corrupt, encrypted
from app.importing.documents.losses import Loss
from app.importing.documents.pdf.lines import Line, Typography, blocks_of, rejoined
from app.importing.documents.pdf.page import flow_of

MAX_PAGES = 2000
MAX_SCANNED_PAGES = 200
_PAGES_AT_A_TIME = 10
_MARGIN = 0.08  # of the page's height
_STAMP_LENGTH = 200  # a scan may carry this much real text, such as a date or a watermark
_SCAN_PIXELS = 2000  # along the longer side
_PAGE_NUMBER = re.compile(
    r"[-– ]*(?:page |第 ?)?\d{1,4}(?: ?(?:/|of) ?\d{1,4})?(?: ?页)?[-– ]*", re.IGNORECASE
)
_NO_CHARACTER = re.compile(r"[\x00-\x1f\ue000-\uf8ff\ufffd]")
_COMMENTS = ("text", "freetext", "highlight", "underline", "strikeout")


@dataclass(frozen=True)
class _Page:
    number: int
    width: float
    height: float
    flow: Sequence[Line | Block]
    is_scanned: bool

    @property
    def lines(self) -> list[Line]:
        return [each for each in self.flow if isinstance(each, Line)]

    def may_have_wrapped(self, line: Line, below: Line) -> bool:
        margin = self.width - min(each.left for each in self.lines)
        is_deliberate = line.text.endswith(("\\", "|", ";"))
        return not is_deliberate and line.right + below.first_word_width > margin

    @property
    def marginal_lines(self) -> list[Line]:
        top, bottom = _MARGIN * self.height, (1 - _MARGIN) * self.height
        return [line for line in self.lines if line.bottom < top or line.top > bottom]


def read(data: bytes, collector: Collector) -> list[Block]:
    start = data.find(b"%PDF-", 0, 1024)
    if start < 0:
        raise corrupt("pdf")
    data = data[start:]
    try:
        pages = list(_pages(data, collector))
    except ParseError as error:
        raise (encrypted() if "password" in str(error).lower() else corrupt("pdf")) from error
    scans = _recognise(data, [page for page in pages if page.is_scanned], collector)
    typography = Typography([line for page in pages for line in page.lines])
    repeats = Counter(key for page in pages for key in set(map(_without_numbers, page.marginal_lines)))
    blocks: list[Block] = []
    for page in pages:
        furniture = [
            line
            for line in page.marginal_lines
            if _PAGE_NUMBER.fullmatch(line.text)
            or (repeats[_without_numbers(line)] > max(1, len(pages) / 2) and not typography.level(line))
        ]
        for line in furniture:
            collector.lose(Loss.MARGIN, line.text)
        for line, below in pairwise(page.lines):
            if line.is_code and below.is_code and page.may_have_wrapped(line, below):
                collector.lose(Loss.WRAPPED_CODE, line.text)
        body = blocks_of([each for each in page.flow if each not in furniture], typography, page.width)
        following = [*scans.get(page.number, []), *body]
        if blocks and following and (whole := rejoined(blocks[-1], following[0])):
            blocks[-1], following = whole, following[1:]
        blocks += following
    return join_code_lines(blocks)


def _without_numbers(line: Line) -> tuple[str, int]:
    """What a running header has in common from page to page."""
    return re.sub(r"\d+", "", line.text), round(line.top)


def _pages(data: bytes, collector: Collector) -> Iterator[_Page]:
    parser = LiteParse(
        ocr_enabled=False,
        quiet=True,
        max_pages=MAX_PAGES,
        output_format="markdown",
        keep_headers_footers=True,  # its own guess also takes headings that differ only by a number
        preserve_very_small_text=True,
        continue_on_page_error=True,
        extract_blocks=True,
        extract_images=True,
        extract_annotations=True,
        extract_form_fields=True,
        emit_word_boxes=True,
        include_complexity=True,
    )
    for batch in parser.parse_batches(data, _PAGES_AT_A_TIME):
        if batch.total_pages > MAX_PAGES:
            raise Refusal(Code.FILE_TOO_LARGE, msg("It has more than {limit:,} pages.", limit=MAX_PAGES))
        collector.report(Progress(batch.end_page, batch.total_pages))
        pictures: dict[str, list[Inline]] = {}
        for image in batch.result.images:
            pictures[image.id] = pictures.get(image.duplicate_of or "") or collector.picture(image.bytes)
        for error in batch.result.page_errors:
            collector.lose(Loss.UNREADABLE_PAGE, str(error.page_num))
        for page in batch.result.pages:
            _note_losses(page, collector)
            is_garbled = _is_garbled(page)
            own = [image.id for image in batch.result.images if image.page == page.page_num]
            flow = flow_of(page, {name: pictures[name] for name in own})
            if is_garbled:
                flow = [each for each in flow if isinstance(each, Paragraph)]
            yield _Page(page.page_num, page.width, page.height, flow, is_garbled or _is_scanned(page))


def _is_garbled(page: ParsedPage) -> bool:
    """Whether its fonts do not say which characters they draw. liteparse's own test suspects commands."""
    text = "".join(page.text.split())
    return len(_NO_CHARACTER.findall(text)) > len(text) / 3


def _is_scanned(page: ParsedPage) -> bool:
    length, signs = len("".join(page.text.split())), page.complexity
    return not length or bool(
        signs and length < _STAMP_LENGTH and (signs.full_page_image or signs.image_coverage > 0.5)
    )


def _note_losses(page: ParsedPage, collector: Collector) -> None:
    for note in page.annotations or []:
        if note.subtype == "fileattachment":
            collector.lose(Loss.OBJECT)
        elif note.subtype in _COMMENTS and note.contents:
            collector.lose(Loss.COMMENT, note.contents)
    for field in page.form_fields or []:
        if (field.value or "") not in page.text:
            collector.lose(Loss.CONTROL, field.value or "")
    layout = page.complexity and page.complexity.layout
    if layout and layout.figure_count > layout.ruled_table_count:
        collector.lose(Loss.DRAWING, f"p. {page.page_num}")


def _recognise(data: bytes, pages: Sequence[_Page], collector: Collector) -> dict[int, list[Block]]:
    if len(pages) > MAX_SCANNED_PAGES:
        raise Refusal(
            Code.FILE_TOO_LARGE, msg("It has more than {limit} scanned pages.", limit=MAX_SCANNED_PAGES)
        )
    recognised = {}
    for done, page in enumerate(pages):
        collector.report(Progress(done, len(pages), recognising=True))
        renderer = LiteParse(
            ocr_enabled=False,
            quiet=True,
            target_pages=str(page.number),
            extract_screenshots=True,
            dpi=72 * _SCAN_PIXELS / max(page.width, page.height),
        )
        [shot] = renderer.parse(data).screenshots
        if not shot.is_solid_fill:
            from app.importing.documents.pdf.scans import as_jpeg, recognised_blocks  # It loads OCR.

            known_text = "".join(line.text for line in page.lines)
            blocks = recognised_blocks(shot.image_bytes, shot.width, known_text)
            # The page itself is kept too: for its diagrams, and to check the text against.
            recognised[page.number] = [*blocks, Paragraph(collector.picture(as_jpeg(shot.image_bytes)))]
            collector.lose(Loss.SCANNED_PAGE, str(page.number))
    return recognised
