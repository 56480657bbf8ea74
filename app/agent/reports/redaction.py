"""Keeping credentials out of a report. Unlike the secret gate, this errs on the side of hiding."""

import re

from app.core import secrets

REDACTED = "[redacted]"
_WORDS = (
    r"(?:pass(?:word|wd|phrase)?|pwd|token|secret|credentials?|(?:api|app|access|private|ssh)?[ _-]?key|auth"
    r"|sig(?:nature)?|ak|sk)s?"
)
_NAMES_A_SECRET = rf"(?:(?<![a-z])|(?-i:(?=[A-Z][a-z]))){_WORDS}(?![a-z])|密码|口令|令牌|[密秘私]钥|凭[据证]"
_SECRET_HEADER = re.compile(_NAMES_A_SECRET, re.I)
_ACCOUNT_HEADER = re.compile(r"account|login|user|[账帐][号户]|用户|登录", re.I)
# Each keeps its first group and hides the rest.
_IN_TEXT = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(://)(?:[^\s/@:]{0,256}:\S{1,256}|[^\s/@:]{1,256})(?=@)",
        r"(?<![^\s(])([\w.-]{1,64}:)(?!//)\S{1,256}(?=@[\w(\[])",
        rf"""((?:{_NAMES_A_SECRET})["']?\s{{0,8}}[:=：是为]\s{{0,8}})(?:"[^"]*"|'[^']*'|[^\s&;，；]+)""",
        r"((?:bearer|basic|--password|--token) )[^\s;，；]{4,}",
        r"((?:密码|口令)\s)[!-~]+",
        r"(mysql\b.{0,200}? -p|redis-cli\b.{0,200}? -a |curl\b.{0,200}? -u )\S+",
    )
]
_AFTER_USER_NAME = re.compile(r"(\s?[/:：／]\s?)\S.*")


def redacted(header: str, value: str) -> str:
    """A table's cell, under its column's header."""
    if value and _SECRET_HEADER.search(header):
        return REDACTED
    value = secrets.mask(value)
    for pattern in _IN_TEXT:
        value = pattern.sub(rf"\1{REDACTED}", value)
    if _ACCOUNT_HEADER.search(header) and "://" not in value:
        value = _AFTER_USER_NAME.sub(rf"\1{REDACTED}", value)
    return value.replace(secrets.MASK, REDACTED)
