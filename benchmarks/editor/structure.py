"""Compares the renderer with cmark-gfm, GitHub's parser, and with the checker, on folders of real pages.

python benchmarks/editor/structure.py CORPUS --cmarkgfm ENVIRONMENT/bin/python
"""

import argparse
import json
import subprocess
from html.parser import HTMLParser
from pathlib import Path

from app.core import front_matter
from app.core.references import Targets, scan
from app.core.rendering.live import LivePage
from app.core.rendering.renderer import Renderer, render_file

BLOCKS = {"p", "ul", "ol", "li", "pre", "blockquote", "table", "tr", "th", "td", "hr", "details", "summary"}
BLOCKS |= {f"h{level}" for level in range(1, 7)}
PEER = """
import json, sys, cmarkgfm
unsafe = cmarkgfm.cmark.Options.CMARK_OPT_UNSAFE
render = cmarkgfm.github_flavored_markdown_to_html
json.dump([render(text, unsafe) for text in json.load(sys.stdin)], sys.stdout)
"""


class Structure(HTMLParser):
    """Each block's start and end, and the exact text of code blocks."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.events: list[str] = []
        self._code: list[str] | None = None
        self._tight = False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag == "p" and ("class", "tight") in attrs:  # GitHub writes no <p> in a tight list.
            self._tight = True
        elif tag in BLOCKS:
            self.events.append(tag)
        if tag == "pre":
            self._code = []

    def handle_startendtag(self, tag, attrs):
        self.handle_starttag(tag, attrs)

    def handle_data(self, data):
        if self._code is not None:
            self._code.append(data)

    def handle_endtag(self, tag):
        if tag == "pre":
            self.events.append("".join(self._code or ()).rstrip("\n"))
            self._code = None
        if tag == "p" and self._tight:
            self._tight = False
        elif tag in BLOCKS:
            self.events.append(f"/{tag}")


def preview_links(text: str, path: str, targets: Targets) -> set[tuple[str, str]]:
    """Piece by piece, as the preview renders."""
    page = LivePage(text.split("\n"))
    page.parse_to(len(page.rows))
    renderer = Renderer(path, targets, page.definitions())
    trees = (page.render(index, renderer) for index in range(len(page.pieces)))
    return {
        (each.mention.kind, each.mention.target) for tree in trees for each in tree.walk() if each.mention
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cmarkgfm", required=True, help="The Python of an environment that has cmarkgfm.")
    options = parser.parse_args()
    files = {
        file.relative_to(options.corpus).as_posix(): file.read_text("utf-8")
        for file in options.corpus.rglob("*.md")
    }
    bodies = [text[front_matter.body_start(text) :] for text in files.values()]
    peer = subprocess.run(
        [options.cmarkgfm, "-c", PEER],
        input=json.dumps(bodies),
        text=True,
        stdout=subprocess.PIPE,
        check=True,
    )
    targets = Targets(files)
    other_blocks, other_links = [], []
    for (path, text), body, theirs in zip(files.items(), bodies, json.loads(peer.stdout), strict=True):
        if Structure(render_file("\n" + body, path, targets).html()).events != Structure(theirs).events:
            other_blocks.append(path)
        if preview_links(text, path, targets) != {
            (each.kind, each.target) for each in scan(text, path, targets)
        }:
            other_links.append(path)
    for title, others in (
        ("Blocks equal cmark-gfm's", other_blocks),
        ("Links equal the checker's", other_links),
    ):
        print(f"{title} in {len(files) - len(others)} of {len(files)} files", *sorted(others), sep="\n  ")


if __name__ == "__main__":
    main()
