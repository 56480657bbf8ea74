"""Fake secrets in the forms that their issuers use, and the places where authors paste them."""

import base64
import json
import random
import string
import textwrap
import uuid
from collections.abc import Iterator
from typing import NamedTuple

ALNUM = string.ascii_letters + string.digits
HEX = "0123456789abcdef"
SLUG = ALNUM + "-_"
BASE64 = ALNUM + "+/"
BASE32 = string.ascii_uppercase + "234567"
WORDS = ("Winter", "dragon", "Shanghai", "oncall", "Falcon", "orders")


class Planted(NamedTuple):
    family: str
    text: str
    value: str
    """Must be gone from the masked text."""


def plant(rng: random.Random) -> Iterator[Planted]:
    """One of each form in each of its places."""

    def noise(alphabet: str, length: int) -> str:
        return "".join(rng.choices(alphabet, k=length))

    def password() -> str:
        return rng.choice(
            [
                noise(ALNUM, rng.randint(12, 24)),
                noise(ALNUM + "!#%^*_+-", rng.randint(12, 20)),
                f"{rng.choice(WORDS)}{rng.choice('@#!_')}{rng.randint(100, 2030)}",
                f"{rng.choice(WORDS)}{rng.randint(100, 2030)}",
            ]
        )

    tokens = [
        ("AK", "IA", BASE32, 16), ("AI", "za", SLUG, 35), ("LT", "AI5t", ALNUM, 18), ("AK", "ID", ALNUM, 32),
        ("gh", "p_", ALNUM, 36), ("github", "_pat_11", ALNUM, 80), ("gl", "pat-", SLUG, 20),
        ("xo", "xb-2049571820-", ALNUM, 37), ("sk", "_live_", ALNUM, 24), ("sk", "-proj-", SLUG, 100),
        ("sk", "-ant-api03-", SLUG, 95), ("sk", "-", HEX, 32), ("np", "m_", ALNUM, 36),
        ("h", "f_", ALNUM, 34), ("hv", "s.", SLUG, 90), ("gl", "sa_", ALNUM, 41), ("dckr", "_pat_", SLUG, 27),
    ]  # fmt: skip
    for first, rest, alphabet, length in tokens:
        for place in (
            "Use {} for this.",
            "令牌是{}，请勿外传",
            "| prod | `{}` |",
            "    export X={}",
            '{{"v": "{}"}}',
        ):
            value = first + rest + noise(alphabet, length)
            yield Planted("provider token", place.format(value), value)

    for name in ("RSA ", "EC ", "OPENSSH ", "ENCRYPTED ", ""):
        body = [noise(BASE64, 64) for _ in range(rng.randint(3, 25))]
        key = "\n".join([f"-----BEGIN {name}PRIVATE KEY-----", *body, f"-----END {name}PRIVATE KEY-----"])
        for text in (
            key,
            key.replace("\n", "\r\n"),
            f"key: |\n{textwrap.indent(key, '  ')}",
            json.dumps(key),
        ):
            yield Planted("private key", text, body[-1])
        encoded = base64.b64encode(key.encode()).decode()
        yield Planted("private key", f"tls.key: {encoded}", encoded[-40:])

    for place in (
        "postgres://app:{}@db.internal:5432/orders",
        "连接串：mongodb+srv://ops:{}@cluster0.internal/db",
        "redis://:{}@10.0.3.7:6379/0",
        "git clone https://deploy:{}@git.internal/ops.git",
        "root:{}@tcp(10.0.3.7:4000)/orders",
    ):
        value = password()
        yield Planted("password in a URL", place.format(value), value)

    for place, value in (
        ("aws_secret_access_key = {}", noise(BASE64, 40)),
        ("DD_API_KEY={}", noise(HEX, 32)),
        ("https://api.internal/incidents?app_key={}", noise(HEX, 35)),
        ('curl -H "Authorization: Bearer {}"', noise(SLUG, 48)),
        ('"client_secret": "{}"', noise(SLUG, 40)),
        ("X-Vault-Token: {}", str(uuid.UUID(noise(HEX, 32)))),
        ("https://oapi.dingtalk.com/robot/send?access_token={}", noise(HEX, 64)),
        ("https://open.feishu.cn/open-apis/bot/v2/hook/{}", str(uuid.UUID(noise(HEX, 32)))),
    ):
        yield Planted("named key or webhook", place.format(value), value)

    for place in (
        "password: {}",
        'DB_PASSWORD="{}"',
        "密码：{}",
        "mysql -u root -p{} orders",
        "curl -u ops:{} -s",
    ):
        value = password()
        yield Planted("named password", place.format(value), value)
