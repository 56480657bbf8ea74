"""Our own search terms, the same for pages and queries: Han pairs, stems, and identifiers whole.

SQLite's tokenisers will not do: `unicode61` misses 连接池 inside a sentence, and `trigram` misses 打满.
"""

import re
import threading
import unicodedata
from functools import lru_cache
from operator import add

import Stemmer  # type: ignore[import-not-found]

_HAN = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"  # and kana, which has no spaces either
_LETTER = rf"[^\W_{_HAN}]"
_LONGEST_WORD = 128

CHINESE = "zh"
SPACED = "en"
"""Any language that puts spaces between its words."""

WORD = re.compile(rf"[{_HAN}]+|{_LETTER}++(?:[-_.]{{1,2}}{_LETTER}++)*")
HAN_RUN = re.compile(f"[{_HAN}]+")
_PART_BOUNDARY = re.compile(r"[-_.]+|(?<=[a-z0-9])(?=[A-Z][a-z]{2})|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_VERSION_PREFIX = re.compile(r"^[vV](?=\d+\.\d)")
_IDENTIFIER = re.compile(r"[-_.\d]|.[A-Z]")
_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()


def words(text: str) -> list[str]:
    """Runs of Han characters, and words with the `-`, `_` and `.` that join them into identifiers."""
    return WORD.findall(unicodedata.normalize("NFKC", text))


def terms(text: str) -> list[str]:
    """A text's terms in order, so that a phrase is a run of them."""
    return [term for word in words(text) for term in word_terms(word)]


def word_terms(word: str) -> tuple[str, ...]:
    if is_han(word):
        return tuple(map(add, word, word[1:])) or (word,)
    return _stems(word)


def spellings(text: str) -> set[str]:
    """What `terms` loses: words as written, and each Han character that starts no pair.

    They let an identifier match whole, and a half-typed word or a single character match as a prefix.
    """
    found = set()
    for word in set(words(text)):
        if is_han(word):
            found.add(word[-1])
        else:
            whole = spelling(word)
            found.update((whole, *whole.split("."), *parts(word)))
    return found - {""}


def spelling(word: str) -> str:
    return _VERSION_PREFIX.sub("", word[:_LONGEST_WORD]).lower()


def parts(word: str) -> list[str]:
    """`KubePodNotReady` and `kube_pod_not_ready` have the same parts."""
    return [
        part.lower() for part in _PART_BOUNDARY.split(_VERSION_PREFIX.sub("", word[:_LONGEST_WORD])) if part
    ]


def is_han(word: str) -> bool:
    return not word.isascii() and HAN_RUN.match(word) is not None


def is_identifier(word: str) -> bool:
    """Like `max_connections`, `1.0.21` or `OOMKilled`: it means the same in any language."""
    return not is_han(word) and _IDENTIFIER.search(word) is not None


def han_count(text: str) -> int:
    return 0 if text.isascii() else sum(map(len, HAN_RUN.findall(text)))


@lru_cache(maxsize=1 << 16)
def _stems(word: str) -> tuple[str, ...]:
    with _stemming:
        return tuple(_stemmer.stemWords(parts(word)))
