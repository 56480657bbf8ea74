"""Writes spans as Markdown. Agents read the source, so only what would turn into markup is escaped."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from app.core import secrets
from app.importing.documents.blocks import Inline, Picture, Span, Style, text_of

_MARKUP = re.compile(
    r"""
      \\(?=[!-/:-@\[-`{-~]|[ ]*$)       # a backslash that would escape, or break the line
    | `
    | (?<![ ])\* | \*(?![ ])            # a lone star, as in a crontab, is safe
    | (?<![^\W_])_ | _(?![^\W_])        # so is the underscore of an identifier
    | ~(?=~) | (?<=~)~
    | <(?=[A-Za-z/!?]|[^\s<>]+@)
    | &(?=\#?\w+;)
    | (?<=\])[(:]
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKUP_IN_LABEL = re.compile(_MARKUP.pattern + r"| [\[\]]", _MARKUP.flags)
_UNSAFE_IN_TARGET = re.compile(r"[\s()<>\\|]")
_MARKS = {"strike": "~~{}~~".format, "bold": "**{}**".format, "italic": "*{}*".format}
_PLAIN = Style()
_LAYERS = ("link", *_MARKS, "code")


def write_inline(content: Sequence[Inline]) -> str:
    """Markdown in which a newline stands for a line break."""
    is_plain = all(isinstance(part, Span) and part.style == _PLAIN for part in content)
    return _escaped(text_of(content), _MARKUP) if is_plain else _write(content, _LAYERS, _MARKUP)


def code_spans(text: str) -> str:
    """One for each line."""
    if "\n" in text and any("\n" in secret.value for secret in secrets.find(text)):
        return _escaped(text, _MARKUP)  # Backticks between its lines would disguise a private key.
    return "\n".join(_around(line, _code_span) for line in text.split("\n"))


def longest_backtick_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _write(content: Sequence[Inline], layers: Sequence[str], markup: re.Pattern[str]) -> str:
    """Groups neighbours by one layer of style after another, so that marks nest and never abut."""
    if not layers:
        return "".join(
            "".join(_picture(part) for part in parts if isinstance(part, Picture))
            if pictures
            else _escaped(text_of(list(parts)), markup)
            for pictures, parts in groupby(content, lambda part: isinstance(part, Picture))
        )
    layer, inner = layers[0], layers[1:]
    written = []
    for value, group in groupby(content, lambda part: _style(part, layer)):
        parts = list(group)
        if not value:
            written.append(_write(parts, inner, markup))
        elif layer == "link":
            if written and written[-1].endswith("!"):  # or the link would become a picture
                written[-1] = written[-1][:-1] + r"\!"
            written.append(_link(parts, str(value), inner))
        elif layer == "code":
            written.append(code_spans(text_of(parts)))
        else:
            lines = _write(parts, inner, markup).split("\n")
            written.append("\n".join(_around(line, _MARKS[layer]) for line in lines))
    return "".join(written)


def _style(part: Inline, layer: str) -> str | bool:
    return False if isinstance(part, Picture) else getattr(part.style, layer) or False


def _edges(text: str) -> tuple[str, str, str]:
    core = text.strip()
    start = text.index(core)
    return text[:start], core, text[start + len(core) :]


def _escaped(text: str, markup: re.Pattern[str]) -> str:
    """A likely secret stays as it is: with a backslash in it, it would be neither reported nor masked."""
    if not markup.search(text):
        return text
    kept = {offset for secret in secrets.find(text) for offset in range(secret.start, secret.end)}
    return markup.sub(lambda found: found[0] if found.start() in kept else "\\" + found[0], text)


def _around(line: str, mark: Callable[[str], str]) -> str:
    """Markdown wants the white space outside the marks."""
    before, core, after = _edges(line)
    return before + mark(core) + after if core else line


def _code_span(text: str) -> str:
    ticks = "`" * (longest_backtick_run(text) + 1)
    padding = " " if "`" in (text[0], text[-1]) else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _link(parts: Sequence[Inline], target: str, layers: Sequence[str]) -> str:
    before, label, after = _edges(_write(parts, layers, _MARKUP_IN_LABEL).replace("\n", " "))
    if not label:
        return after
    if text_of(parts).strip() == target and re.fullmatch(r"https?://[^\s<>]+", target):
        return f"{before}<{target}>{after}"
    return f"{before}[{label}]({_target(target)}){after}"


def _picture(picture: Picture) -> str:
    description = _MARKUP_IN_LABEL.sub(r"\\\g<0>", " ".join(picture.description.split()))
    return f"![{description}]({_target(picture.target)})"


def _target(url: str) -> str:
    return _UNSAFE_IN_TARGET.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), url)
