import pytest

from app.core.messages import Refusal
from app.importing.distilling.endpoint import Endpoint, EndpointSettings, base_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" localhost:11434 ", "http://localhost:11434/v1"),
        ("https://llm.example/api/v4/", "https://llm.example/api/v4"),
        ("llm.example/v1/chat/completions", "https://llm.example/v1"),
    ],
)
def test_addresses_as_people_paste_them(typed, url):
    assert base_url(typed) == url


@pytest.mark.parametrize("typed", ["ftp://llm.example", "https://me:pw@llm.example", "two words"])
def test_wrong_addresses(typed):
    with pytest.raises(Refusal, match="address alone"):
        base_url(typed)


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("http://127.0.0.1:8080/v1", "on this computer"),
        ("https://localhost.example/v1", "leave this computer for"),
        ("http://gpu.example/v1", "unencrypted"),
    ],
)
def test_the_destination_is_named(url, words):
    assert url in str(Endpoint(url).destination)
    assert words in str(Endpoint(url).destination)


def test_the_key_is_in_the_keyring_and_stays_with_its_address(library, keys, home):
    settings = EndpointSettings(library)
    assert settings.load() is None
    settings.save("llm.example", "small", 4096)
    settings.save_key(" open-sesame\n")
    assert settings.save("llm.example", "large", 4096).key() == "open-sesame"
    assert not any(
        b"open-sesame" in file.read_bytes() for file in home.glob("library.db*") if "shm" not in file.name
    )

    assert settings.save("other.example", "large", 4096).key() == ""
    assert keys == {}
    assert settings.save("", "large", 4096) is settings.load() is None


def test_no_key_travels_over_plain_http(library, keys):
    settings = EndpointSettings(library)
    settings.save("http://gpu.example", "small", 4096)
    with pytest.raises(Refusal, match="Plain HTTP"):
        settings.save_key("open-sesame")
    assert keys == {}
