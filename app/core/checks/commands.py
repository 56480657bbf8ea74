"""Characters that word processors and chat tools put into commands, and that a shell does not understand."""

import re
from collections.abc import Iterator

from app.core import markdown, paths
from app.core.checks.problem import Splice
from app.core.content import BOM, Lines

_STRAIGHT = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"}
_BLANKS = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_ZERO_WIDTH = "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_SUSPECT = re.compile(f"[{''.join(_STRAIGHT)}{_BLANKS}{_ZERO_WIDTH}\u200c\u200d]")
_SUSPECT_IN_STRING = re.compile(f"[{_ZERO_WIDTH}]")
_SHELL_TOKEN = re.compile(
    r"""(?<!\S)#[^\r\n]*"""
    r"""|(?<!<)<<-? *["']?(?P<end>[A-Za-z_]\w*+)(?s:.*?)(?:^[ \t>]*+(?P=end)\b|\Z)"""
    rf"""|\\[ -~]|(?P<string>"(?:[^"\\]|\\.)*+"|'[^'\r\n]*+')|{_SUSPECT.pattern}""",
    re.M,
)
_SQL_COMMENT = re.compile(r"--[^\r\n]*")
_SHELLS = frozenset({"sh", "bash", "zsh", "ksh", "shell"})
_SHEBANG = re.compile(r"\ufeff?#![^\r\n]*\b(?:ba|z|k|da)?sh\b")
_PROGRAMS = (
    "ansible apt apt-get awk aws az bash cat cd chmod chown cp curl dig docker echo etcdctl export find "
    "gcloud git grep helm java jq journalctl kill kubectl ls make mkdir mv mysql mysqldump nc npm openssl "
    "ping pip ps psql python python3 redis-cli rm rsync scp sed sh ssh sudo systemctl tail tar terraform "
    "tiup wget yum"
)
# Where nothing says that code is a command: a prompt, a well-known program, or a word and then an option.
_COMMAND = re.compile(
    rf"(?:^|(?<=\r))[ \t>]*(?:\$ |\./\w|(?:{_PROGRAMS.replace(' ', '|')})[\s{_ZERO_WIDTH}]"
    r"|[a-z][\w.-]*+(?:\s[a-z][\w.-]*+){0,2}\s--?[A-Za-z])(?:\\\r?\n|[^\r\n])*",
    re.M,
)
_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})([^`\r\n]+)\1(?!`)")


def is_shell_script(path: str, text: str) -> bool:
    return paths.extension(path) in _SHELLS or (not paths.is_markdown(path) and bool(_SHEBANG.match(text)))


def faults_in_script(text: str) -> Iterator[Splice]:
    """Each character to replace. In a string, a comment or a here-document, curly quotes are just text."""
    if not _SUSPECT.search(text):
        return
    for token in _SHELL_TOKEN.finditer(text):
        if token["string"]:
            for fault in _SUSPECT_IN_STRING.finditer(text, *token.span()):
                yield Splice(*fault.span(), "")
        elif _SUSPECT.fullmatch(token[0]):
            yield Splice(*token.span(), " " if token[0] in _BLANKS else _STRAIGHT.get(token[0], ""))


def faults_in_page(text: str) -> Iterator[Splice]:
    if _SUSPECT.search(text, text.startswith(BOM)):
        for offset, command in _commands(text):
            for start, end, replacement in faults_in_script(command):
                yield Splice(offset + start, offset + end, replacement)


def _commands(text: str) -> Iterator[tuple[int, str]]:
    lines = Lines(text)
    read_to = 0
    for token in markdown.iter_blocks(text):
        if token.type not in ("fence", "code_block", "inline") or not token.map or token.map[1] <= read_to:
            continue
        read_to = token.map[1]
        start = lines.start(token.map[0] + (token.type == "fence"))
        block = text[start : lines.start(read_to)]
        language = next(iter(token.info.lower().split()), "")
        if token.type == "inline":
            spans = _CODE_SPAN.finditer(block)
            yield from ((start + span.start(2), span[2]) for span in spans if _COMMAND.match(span[2]))
        elif language in _SHELLS:
            yield start, block
        elif language in ("sql", "mysql"):
            yield start, _SQL_COMMENT.sub(lambda comment: " " * len(comment[0]), block)
        elif language in ("", "console", "shell-session", "text"):
            yield from ((start + command.start(), command[0]) for command in _COMMAND.finditer(block))
