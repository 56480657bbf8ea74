"""Reading what the user typed or pasted."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from app.core import paths
from app.search import tokens
from app.search.results import MAX_QUERY_CHARACTERS

_SHORT_QUERY_WORDS = 3
_MOST_WORDS_TYPED = 6
_MOST_RESPELT = 12
_PLAIN_WORD = re.compile("[A-Za-z][a-z]{2,15}")
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|「([^」]+)」')
_STOP_WORDS = frozenset(
    tokens.terms(
        "a an and are as at be by can do does for from has have how i if in is it its my of on or that the "
        "this to was what when where which why with you your 怎么 么办 如何 什么 为什"
    )
)


@dataclass(frozen=True)
class Term:
    text: str
    needle: str
    """How any word that has this term begins, for finding it in a page."""
    is_prefix: bool = False
    is_identifier: bool = False
    is_respelling: bool = False

    @property
    def expression(self) -> str:
        """For FTS5. A term holds no quotation mark, so nothing that is typed is read as syntax."""
        return f'"{self.text}"' + "*" * self.is_prefix


@dataclass(frozen=True)
class Query:
    text: str
    words: list[str]
    terms: list[Term]
    unfinished: Term | None
    """The last word as a prefix, if nothing follows it."""
    quoted: list[str]

    @classmethod
    def read(cls, typed: str) -> Self:
        typed = typed[:MAX_QUERY_CHARACTERS].encode(errors="replace").decode()
        words = tokens.words(typed)
        is_short = len(words) <= _SHORT_QUERY_WORDS
        terms = {term.text: term for word in words for term in _terms(word, is_short)}
        telling = [term for term in terms.values() if term.text not in _STOP_WORDS]
        unfinished = None
        if words and typed.endswith(words[-1]) and len(words[-1]) > 1 and not tokens.is_han(words[-1]):
            last = tokens.spelling(words[-1])
            unfinished = Term(last, last, is_prefix=True, is_identifier=tokens.is_identifier(words[-1]))
        text = paths.nfc(" ".join(typed.split()))
        return cls(text, words, telling or list(terms.values()), unfinished, _phrases(typed, len(words)))

    @property
    def is_short(self) -> bool:
        return len(self.words) <= _SHORT_QUERY_WORDS

    @property
    def length(self) -> float:
        """In English words, or as many as the Chinese would take."""
        return sum(
            0.6 if tokens.is_han(term) else 1 for word in self.words for term in tokens.word_terms(word)
        )

    @property
    def identifier(self) -> str | None:
        """The query, if it is one identifier and nothing else."""
        is_one = len(self.words) == 1 and tokens.is_identifier(self.words[0])
        return tokens.spelling(self.words[0]) if is_one else None

    @property
    def respellings(self) -> list[Term]:
        """Each word as two, and each two as one: one author's "hotspot" is another's "hot spot"."""
        plain = [word.lower() if _PLAIN_WORD.fullmatch(word) else "" for word in self.words[:_MOST_RESPELT]]
        apart = [f"{word[:cut]} {word[cut:]}" for word in plain for cut in range(3, len(word) - 2)]
        joined = [first + second for first, second in pairwise(plain) if first and second]
        return [Term(" ".join(tokens.terms(each)), each, is_respelling=True) for each in apart + joined]

    @property
    def language(self) -> str:
        return tokens.CHINESE if tokens.han_count(self.text) else tokens.SPACED

    @property
    def file_name(self) -> str:
        """The query as the name of a file, which may have been copied as a reference."""
        return paths.identity(self.text.strip('"`').lstrip("@"))


def _phrases(typed: str, word_count: int) -> list[str]:
    """What the user has quoted, and not the values that a pasted alert quotes, as in `job="api"`."""
    phrases = []
    for found in _QUOTED.finditer(typed):
        phrase = "".join(filter(None, found.groups()))
        before, after = typed[: found.start()].rstrip()[-1:], typed[found.end() : found.end() + 1]
        is_name = word_count > _MOST_WORDS_TYPED and " " not in phrase and phrase.isascii()
        if not (is_name or before in ("=", ":") or after == ":"):
            phrases.append(phrase)
    return phrases


def _terms(word: str, in_short_query: bool) -> list[Term]:
    stems = tokens.word_terms(word)
    if tokens.is_han(word):
        return [Term(pair, pair, is_prefix=in_short_query and len(pair) == 1) for pair in stems]
    is_identifier = tokens.is_identifier(word)
    found = [
        Term(stem, _shared_start(stem, part), is_identifier=is_identifier and len(stems) == 1)
        for stem, part in zip(stems, tokens.parts(word), strict=True)
    ]
    if len(stems) > 1:
        found.append(Term(tokens.spelling(word), tokens.spelling(word), is_identifier=True))
    return found


def _shared_start(stem: str, word: str) -> str:
    """A stem is not always how its word begins: that of "query" is "queri"."""
    while not word.startswith(stem):
        stem = stem[:-1]
    return stem
