"""Telling a real credential from the placeholders and samples that documentation is full of."""

import base64
import re
from itertools import pairwise

_STAND_IN = re.compile(
    r"example|sample|placeholder|redacted|change_?-?me|your[_-]|x{5}|0{12}|\*\*\*|\.\.\."
    r"|secret_(?:masked|removed)",
    re.I,
)
_COUNTING = re.compile("abcdefg|12345678", re.I)
_VARIABLE = re.compile(r"\$[{(]|\{\{|^\$[A-Za-z_]+\d?$|^%\w+%$|^%(?:\(\w+\))?[sv]$|^[{<\[(].*[}>\])]$")
_NAMES_ITSELF = re.compile(
    r"(?:[a-z]{0,12}[_-]|my|your|the|db|user|root|admin|new|some)?"
    r"(?:p(?:ass(?:word|wd)?|wd?)?|secret|token|(?:api_?)?key)(?:[_-]here|\d)?|[xyz]+|\*+",
    re.I,
)
_WELL_KNOWN = frozenset({"admin", "bar", "guest", "mysql", "postgres", "root", "test", "tiger", "user"})
_CODE = re.compile(r"[A-Za-z_][\w.]*[(\[].*|[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+|[~.]?/[\w./-]+|\w+://.*")
_WORDS = re.compile(
    r"(?:(?:[a-z]{2,}+|[A-Z][a-z]{2,}+|[A-Z]{2,}+)\d{0,2}+[_./:-]?|v?\d{1,4}[_./-])++(?:(?<!\d)\d\d?)?"
)
_KEY_LINE = re.compile(r"[A-Za-z0-9+/=]{16,}")
_ESCAPED_LINE_END = re.compile(r"\\[nr]")
_SHORTEST_OPEN_KEY = 40


def key_lines(block: str) -> list[str]:
    """The lines of base64 in a private key, however it was indented, quoted or escaped."""
    return _KEY_LINE.findall(_ESCAPED_LINE_END.sub(" ", block))


def key_block(block: str) -> bool:
    """Documentation shows a key's first few letters, and then dots."""
    body = "".join(key_lines(block))
    return (block.endswith("-----") or len(body) >= _SHORTEST_OPEN_KEY) and bool(body.strip("xX"))


def encoded_key(value: str) -> bool:
    """Kubernetes keeps keys and certificates alike in base64."""
    return b"PRIVATE KEY" in base64.b64decode(value[:64].replace("=", "A"))


def token(value: str) -> bool:
    """For a value whose prefix already says what it is."""
    is_phrase = sum(map(value.count, "-_/.")) >= 3 and _WORDS.fullmatch(value)
    return not is_phrase and not _STAND_IN.search(value)


def generated(value: str) -> bool:
    """For a value that only its name gives away: it must look as if a machine made it."""
    is_written = _COUNTING.search(value) or _WORDS.fullmatch(value) or _CODE.fullmatch(value.lstrip("/"))
    return token(value) and not is_written and _restlessness(value) > 0.2


def url_password(value: str) -> bool:
    is_stand_in = _STAND_IN.search(value) or _VARIABLE.search(value) or _NAMES_ITSELF.fullmatch(value)
    is_path = "/" in value and _restlessness(value) < 0.3
    return not is_stand_in and not is_path and value.lower() not in _WELL_KNOWN


def password(value: str) -> bool:
    """`password:` is as often followed by a word, a variable or a path, so this asks for more."""
    is_mixed = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    is_written = _CODE.fullmatch(value) or _WORDS.fullmatch(value.rstrip(".:)]}*"))
    return (is_mixed or _restlessness(value) > 0.35) and not is_written and url_password(value)


def _restlessness(value: str) -> float:
    """How often a character is of another class than the one before it. Words seldom change class."""
    classes = [(letter.isdigit(), letter.isupper()) for letter in value[:200] if letter.isalnum()]
    return sum(one != other for one, other in pairwise(classes)) / max(len(classes), 1)
