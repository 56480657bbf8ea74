import base64
import json
import string
import textwrap

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from app.core import secrets
from app.core.content import LINE_END, checksum
from app.core.secrets import MASK, REMOVED, Eraser, SecretKind
from app.core.secrets.matching import matches
from app.core.secrets.patterns import RULES
from app.storage.keys import KEY_PREFIX
from tests.secret_support import noise, password, private_key, token, url_with

UPPER = string.ascii_uppercase + "234567"
HEX = "0123456789abcdef"


@pytest.mark.parametrize(
    ("template", "value", "kind"),
    [
        ("令牌是{}，请勿外传", token(), SecretKind.TOKEN),
        ("🔥 `{}`", "AK" + "IA" + noise(16, 1, UPPER), SecretKind.TOKEN),
        ('"a\\n{}"', "xo" + "xb-" + noise(40), SecretKind.TOKEN),
        ("{}.", "sk" + "-proj-" + noise(48), SecretKind.TOKEN),
        ("İ AWS_SECRET_ACCESS_KEY={}", noise(20) + "/" + noise(19), SecretKind.TOKEN),
        ("https://api.internal/alerts?app_key={}&page=2", noise(35, 0, HEX), SecretKind.TOKEN),
        ('-H "Authorization: Bearer {}"', noise(40), SecretKind.TOKEN),
        ("https://hooks.sla" + "ck.com/services/T0A1B2C3D/B0A1B2C3D/{}", noise(24), SecretKind.TOKEN),
        (url_with("{}"), "hunter2", SecretKind.URL_PASSWORD),
        (url_with("{}"), "p@ss#w0rd", SecretKind.URL_PASSWORD),
        (url_with("{}"), f"{password()}/{password(1)}", SecretKind.URL_PASSWORD),
        ("git+https://ci:{}@git.internal:8443/ops.git@v1", password(), SecretKind.URL_PASSWORD),
        ("redis://:{}@10.0.0.1:6379/0", password(), SecretKind.URL_PASSWORD),
        ("https://ann@corp.cn:{}@git.internal/x", password(), SecretKind.URL_PASSWORD),
        ("dsn: root:{}@tcp(10.0.0.1:4000)/db", password(), SecretKind.URL_PASSWORD),
        ("**密码：**{}，每季度更换", password(), SecretKind.PASSWORD),
        ('{{"Password": "{}"}}', password(), SecretKind.PASSWORD),
        ("DB_PASSWORD={}", "Winter" + "2026", SecretKind.PASSWORD),
        ("mysql -h db -u root -p{} orders", password(), SecretKind.PASSWORD),
        ("{}\n\nNext step", private_key(), SecretKind.PRIVATE_KEY),
        ("{}\nNext step", private_key().rpartition("\n")[0], SecretKind.PRIVATE_KEY),
        ("client-key-data: {}", base64.b64encode(private_key().encode()).decode(), SecretKind.PRIVATE_KEY),
    ],
    ids=lambda value: "",
)
def test_a_secret_is_found_exactly(template, value, kind):
    text = template.format(value)
    [secret] = secrets.find(text)
    assert (text[secret.start : secret.end], secret.kind) == (value, kind)
    assert secrets.mask(text).replace("\n", "") == template.format(MASK).replace("\n", "")
    assert value not in repr(secret)


@pytest.mark.parametrize(
    "text",
    [
        *map(url_with, ["password", "${DB_PASSWORD}", "$PGPASSWORD", "<password>", "{{pw}}", "****", "密码"]),
        url_with(MASK),
        url_with(REMOVED),
        "http://db.internal:8080/users/@ann and ssh://git@git.internal:22/x",
        "https://[fe80::1]:443?to=ann@corp.cn http://db:8080?to=ann@corp.cn",
        "docker://nginx:1.25@sha256:0a1b and http://host:port/users/ann@corp.cn",
        "AK" + "IAIOSFODNN7EXAMPLE",
        "gh" + "p_" + "x" * 36,
        "sk-learn-pipeline-for-the-nightly-model-refresh",
        "disk-" + noise(40),
        "secret: basic-tidb-cluster-client-secret-v2",
        "token: /var/run/secrets/kubernetes.io/serviceaccount/token",
        "password = os.environ['DB_PASSWORD_2']",
        "password: required",
        "checksum: " + noise(64, 0, HEX),
        private_key(name="CERTIFICATE"),
        base64.b64encode(private_key(name="CERTIFICATE").encode()).decode(),
        "-----BEGIN " + "PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----",
    ],
    ids=lambda text: "",
)
def test_placeholders_and_lookalikes_are_left_alone(text):
    assert secrets.find(text) == []


def test_a_key_has_one_fingerprint_however_it_is_written():
    key = private_key()
    spellings = [key, key.replace("\n", "\r\n"), textwrap.indent(key, "> "), json.dumps({"key": key})]
    assert len({secrets.find(text)[0].fingerprint for text in spellings}) == 1
    assert secrets.find(private_key(1))[0].fingerprint != secrets.find(key)[0].fingerprint


def test_a_harmless_mark_covers_that_secret_only():
    text = f"{token(1)} {token(2)}"
    harmless = {secrets.find(text)[0].fingerprint}
    assert secrets.mask(text, harmless) == f"{token(1)} {MASK}"


def test_masking_also_hides_a_bare_copy_but_no_ordinary_word():
    text = f"{url_with(password())} {url_with('monitoring')} Type {password()} for monitoring."
    assert secrets.mask(text).endswith(f"Type {MASK} for monitoring.")


def test_masked_configs_still_parse():
    text = f"url: {url_with(password())}\nkey: |\n{textwrap.indent(private_key(), '  ')}\nport: 1\n"
    assert yaml.safe_load(secrets.mask(text)) == {"url": url_with(MASK), "key": f"{MASK}\n", "port": 1}
    assert json.loads(secrets.mask(json.dumps({"key": private_key()}))) == {"key": MASK}


def test_a_purged_page_may_be_written_back_but_a_masked_one_may_not():
    text = f"{token(1)} {token(2)}"
    erased = Eraser(secrets.find(text)[:1]).erase(text)
    assert erased == f"{REMOVED} {token(2)}"
    assert not secrets.holds_mask(erased)
    assert secrets.holds_mask(secrets.mask(text))


PIECES = [token(), url_with(password()), private_key(), "连接池", "🔥", "İ", "password:", "@a.md", "://"]


@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", "\n", "\r\n", "，"])), max_size=12))
def test_masking_leaves_no_secret_and_moves_no_line(pieces):
    text = "".join(piece + gap for piece, gap in pieces)
    masked = secrets.mask(text)
    assert secrets.find(masked) == []
    assert not any(value in masked for value in (token(), password(), private_key().split()[5]))
    assert LINE_END.findall(masked) == LINE_END.findall(text)


@pytest.mark.parametrize(
    "table",
    [
        "| Env | Note | DB password |\n|:--|---|--:|\n| a || In the vault |\n| b | x\\|y1234567 | `{}` |\n",
        "\ufeff环境 | 登录密码\r\n--- | ---\r\nb | {}\r\n",
        "- Accounts\n\n  | **Password** | Host |\n  |-|-|\n  |{}|db-12345678|",
    ],
)
def test_a_password_under_its_column_heading_is_found(table):
    assert [secret.value for secret in secrets.find(table.format(password()))] == [password()]


@given(st.lists(st.sampled_from([*PIECES, " ", "\u212a", "\ud800", "API_KEY=", "key", "sk-", noise(40)])))
def test_one_pass_finds_what_each_rule_finds_alone(pieces):
    text = "".join(pieces)
    lowered = text.replace("İ", "i").lower()
    alone = [
        (rule, match.span())
        for rule in RULES
        for match in rule.pattern.finditer(lowered if rule.any_case else text)
    ]
    assert [(rule, match.span()) for rule, match in matches(text)] == alone


def test_our_own_server_keys_are_found():
    key = KEY_PREFIX + checksum(b"seed")
    assert [secret.value for secret in secrets.find(f"Connect with {key}.")] == [key]
