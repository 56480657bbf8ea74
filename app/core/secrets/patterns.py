"""What secrets look like.

Every pattern starts with a literal that all of its matches start with, since only those places are tried,
and every repeat is bounded or possessive. The group `secret`, or else the whole match, is the secret.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from app.core.messages import Message, msg
from app.core.secrets import plausible


class SecretKind(StrEnum):
    PRIVATE_KEY = "private_key"
    TOKEN = "token"
    URL_PASSWORD = "url_password"
    PASSWORD = "password"

    @property
    def warning(self) -> Message:
        match self:
            case SecretKind.PRIVATE_KEY:
                return msg("This looks like a private key.")
            case SecretKind.TOKEN:
                return msg("This looks like an access token or API key.")
            case SecretKind.URL_PASSWORD:
                return msg("This looks like a password in a URL.")
            case SecretKind.PASSWORD:
                return msg("This looks like a password.")


@dataclass(frozen=True)
class Rule:
    kind: SecretKind
    source: str
    accepts: Callable[[str], bool]
    any_case: bool = False
    """The pattern is run on the text in lower case."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Compiled when a text first holds its literal, which for most rules is never."""
        return re.compile(self.source, re.ASCII)


def _word(prefix: str) -> str:
    """A literal at the start of a word. An escaped line end, as in JSON, also ends the word before."""
    literal = re.escape(prefix)
    return rf"{literal}(?:(?<![A-Za-z0-9]{literal})|(?<=\\[nrt]{literal}))"


_ALNUM = "[A-Za-z0-9]"
_SLUG = r"[\w-]"
_BASE64 = "[A-Za-z0-9+/=]"

_PROVIDER_TOKENS = {
    "A": r"(?:(?:KIA|SIA)[A-Z0-9]{16}\b|Iza[\w-]{35,}+|KID[A-Za-z0-9]{32,}+|TATT3[\w=-]{100,}+"
    r"|GE-SECRET-KEY-1[A-Z0-9]{58})",  # AWS, Google, Tencent Cloud, Atlassian, age
    "LTAI": rf"{_ALNUM}{{12,}}+",  # Alibaba Cloud
    "GOCSPX-": rf"{_SLUG}{{28,}}+",  # Google OAuth
    "ya29.": rf"{_SLUG}{{40,}}+",
    "gh": rf"[pousr]_{_ALNUM}{{30,}}+",
    "dpk_": "[0-9a-f]{64}",  # Our own server
    "github_pat_": r"\w{40,}+",
    "gl": r"(?:(?:pat|rt|dt|ptt)-[\w-]{20,}+(?:\.[\w-]++)*+|sa_\w{32,}+|c_[\w+/=]{32,}+)",  # GitLab, Grafana
    "xox": rf"[abeprs]-{_SLUG}{{20,}}+",  # Slack
    "xapp-": rf"\d-{_SLUG}{{20,}}+",
    "sk": rf"(?:_(?:live|test)_{_ALNUM}{{16,}}+|-{_SLUG}{{32,}}+)",  # Stripe; OpenAI, Anthropic, DeepSeek
    "rk_live_": rf"{_ALNUM}{{16,}}+",
    "SG.": rf"{_SLUG}{{22}}\.{_SLUG}{{43,}}+",  # SendGrid
    "npm_": rf"{_ALNUM}{{36,}}+",
    "pypi-AgE": rf"{_SLUG}{{50,}}+",
    "dckr_pat_": rf"{_SLUG}{{27,}}+",
    "dop_v1_": "[0-9a-f]{64}",  # DigitalOcean
    "h": rf"(?:f_{_ALNUM}{{34,}}+|v[sb]\.{_SLUG}{{24,}}+)",  # Hugging Face, Vault
    "eyJ": rf"(?<![_-]eyJ){_SLUG}{{10,}}+\.eyJ{_SLUG}{{10,}}+\.{_SLUG}{{20,}}+",  # A signed JSON Web Token
}
_WEBHOOKS = (
    r"hooks\.slack\.com/services/T\w{6,20}/B\w{6,20}/(?P<secret>\w{20,}+)",
    r"/open-apis/bot/v2/hook/(?P<secret>[0-9a-f-]{36})",  # Feishu and Lark
    r"/cgi-bin/webhook/send\?key=(?P<secret>[0-9a-f-]{36})",  # WeCom
)

# Between the lines of a key: indentation, quotes, comment marks, or line ends escaped inside a string.
_GAP = r"""(?:[\s>#"',|*]|\\{1,2}[nr]|\\|<br ?/?>){0,200}+"""
_KEY_NAME = "[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
_KEY_HEADERS = rf"(?:{_GAP}[A-Z][A-Za-z-]{{2,20}}: [^\r\n\\]{{0,200}}+){{0,4}}+"
_KEY_END = rf"(?:{_GAP}{_BASE64}{{1,15}}+){{0,2}}{_GAP}-----END {_KEY_NAME}|{_GAP}{_BASE64}{{1,15}}(?<==)"
_PRIVATE_KEY = rf"-----BEGIN {_KEY_NAME}{_KEY_HEADERS}(?:{_GAP}{_BASE64}{{16,}}+)++(?:{_KEY_END})?"

# `name = value`, also as YAML, JSON, bold text or Chinese writes it.
_GIVEN = r"""(?:\\?["'`]|\*\*)?[ \t]{0,40}+(?::=|=>|[:=：]|是|为)(?:\*\*)?[ \t]{0,40}+(?:\\?["'`])?"""
_KEY_VALUE = r"(?P<secret>[\w+/~-](?:\.?[\w+/~-]){19,2000}+={0,2})(?![(\[]|\.\.\.)"
_PASSWORD_VALUE = r"""(?P<secret>(?:(?![\\"'`,;|]|&\w{1,30}=)[!-~]){8,128}+)"""
_KEY_QUALIFIERS = ("api", "app", "access", "secret", "account", "auth", "private", "integration", "routing")
_QUALIFIED_KEY = "|".join(f"(?<={word}key)|(?<={word}[_ -]key)" for word in _KEY_QUALIFIERS)
_URL_USER = r"(?:[\w.%+~${}-]|@(?=[\w.-]{1,64}:\D)){0,128}+"
_NO_PORT = r"(?!\d{1,5}[,?#/)\]|])"
_HOST = r"(?!sha256:)(?=[\w\[${<(])"
_DSN_PASSWORD = r"(?P<secret>[!#-.0-9;-_a-~]{1,64})"
_URL_PASSWORD = r"""(?P<secret>(?:(?!["`<>]|@[\w.-]{1,255}+(?::\d++)?[,?/])[!-~]){1,256})"""

RULES = (
    Rule(SecretKind.PRIVATE_KEY, _PRIVATE_KEY, plausible.key_block),
    Rule(SecretKind.PRIVATE_KEY, rf"LS0tLS1CRUdJTi{_BASE64}{{100,}}+", plausible.encoded_key),
    *(
        Rule(SecretKind.TOKEN, _word(prefix) + rest, plausible.token)
        for prefix, rest in _PROVIDER_TOKENS.items()
    ),
    *(Rule(SecretKind.TOKEN, pattern, plausible.token) for pattern in _WEBHOOKS),
    Rule(
        SecretKind.URL_PASSWORD, rf"://{_URL_USER}:{_NO_PORT}{_URL_PASSWORD}@{_HOST}", plausible.url_password
    ),
    Rule(SecretKind.URL_PASSWORD, rf":(?<=\w:){_DSN_PASSWORD}@tcp\(", plausible.url_password),  # Go's MySQL
    *(
        Rule(SecretKind.TOKEN, pattern + _KEY_VALUE, plausible.generated, any_case=True)
        for pattern in (
            rf"key(?:{_QUALIFIED_KEY}){_GIVEN}",
            rf"token{_GIVEN}",
            rf"secret{_GIVEN}",
            rf"密钥{_GIVEN}",
            "bearer ",
            r"authorization: (?:basic|token) ",
        )
    ),
    *(
        Rule(SecretKind.PASSWORD, pattern + _PASSWORD_VALUE, plausible.password, any_case=True)
        for pattern in (
            rf"pass(?:word|wd|phrase|(?<=_pass)){_GIVEN}",
            rf"pwd{_GIVEN}",
            rf"密码{_GIVEN}",
            r"""identified by ['"]""",
            r"""mysql[^\r\n]{0,200}? -p['"]?""",
            r"""redis-cli[^\r\n]{0,200}? -a ['"]?""",
            r"""curl[^\r\n]{0,200}? (?:-u|--user) ['"]?[\w.@-]{1,64}:""",
        )
    ),
)
