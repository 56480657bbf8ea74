"""Putting an image's recognised text into the page that shows it, for agents that get text only."""

import re

from app.core import markdown
from app.core.content import LINE_END, Lines
from app.core.messages import Code, Refusal, msg
from app.core.references import Kind, Targets, scan
from app.search.results import ImageMatch
from app.storage.library import Library

_BACKTICKS = re.compile("`+")


def insert_recognised_text(
    library: Library, pack_id: str, path: str, image: ImageMatch
) -> tuple[int | None, int]:
    """Add the text below the block that shows the image. Returns the change's id, if any, and the line."""
    page, content = library.pages.read(pack_id, path)
    text = content.decode()
    lines = Lines(text)
    mentions = scan(text, path, Targets([image.path]))
    shown = next((each for each in mentions if each.kind is Kind.IMAGE and each.target == image.path), None)
    if shown is None:
        raise Refusal(Code.NOT_FOUND, msg("{path} no longer shows {image}.", path=path, image=image.path))

    line = lines.position(shown.start)[0]
    blocks = (token.map for token in markdown.parse_blocks(text) if token.level == 0 and token.map)
    after = lines.start(next((end for start, end in blocks if start < line <= end), line))
    before, rest = text[:after], text[after:]
    ending = found[0] if (found := LINE_END.search(text)) else "\n"
    # In a code block nothing that was recognised can turn into a reference, a link or a heading.
    fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(image.text))])
    block = ending.join([f"{fence}text", *image.text.split("\n"), fence, ""])
    if rest.lstrip().startswith(block):
        return None, line
    while not before.endswith(ending * 2):
        before += ending
    gap = ending if rest and not LINE_END.match(rest) else ""
    receipt = library.save(pack_id, path, f"{before}{block}{gap}{rest}".encode(), base=page.checksum)
    return receipt.change_id, len(LINE_END.findall(before)) + 1
