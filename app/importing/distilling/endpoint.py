"""Where the model is. There is none until the user names one."""

from dataclasses import asdict, dataclass, replace
from urllib.parse import urlsplit

from app.core.messages import Message, Refusal, msg
from app.remote.address import is_loopback, server_url
from app.remote.errors import BAD_ADDRESS, INSECURE, UNAUTHORIZED
from app.storage import keychain
from app.storage.library import Library

_SETTING = "distilling.endpoint"
DEFAULT_CONTEXT_TOKENS = 4096  # Ollama's default, past which it silently forgets the start of a request


@dataclass(frozen=True)
class Endpoint:
    url: str
    """What comes before `/chat/completions`."""
    model: str = ""
    context_tokens: int = DEFAULT_CONTEXT_TOKENS
    has_key: bool = False

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_local(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def is_exposed(self) -> bool:
        return self.url.startswith("http:") and not self.is_local

    @property
    def destination(self) -> Message:
        """What the user must read before any text is sent."""
        if self.is_local:
            return msg("The document’s text will be sent to {url}, on this computer.", url=self.url)
        if self.is_exposed:
            return msg("The document’s text will leave this computer, unencrypted, for {url}.", url=self.url)
        return msg("The document’s text will leave this computer for {url}.", url=self.url)

    def key(self) -> str:
        return (keychain.get(self.key_name) or "") if self.has_key else ""

    @property
    def key_name(self) -> str:
        return f"model {self.url}"


def base_url(typed: str) -> str:
    """Takes a bare host, the base of the API, or the whole address of chat completions."""
    try:
        url = server_url(typed, allow_http=True).removesuffix("/chat/completions")
    except Refusal:
        raise Refusal(
            BAD_ADDRESS, msg("Give the address alone, such as http://localhost:11434/v1.")
        ) from None
    return url if urlsplit(url).path else f"{url}/v1"


class EndpointSettings:
    def __init__(self, library: Library) -> None:
        self._settings = library.settings

    def load(self) -> Endpoint | None:
        stored = self._settings.get(_SETTING, None)
        return Endpoint(**stored) if stored else None

    def save(self, address: str, model: str, context_tokens: int) -> Endpoint | None:
        """An empty address turns distilling off. A key never follows to another address."""
        before = self.load()
        url = base_url(address) if address.strip() else ""
        keeps_key = before is not None and before.has_key and before.url == url
        endpoint = Endpoint(url, model.strip(), context_tokens, keeps_key) if url else None
        self._settings.set(_SETTING, endpoint and asdict(endpoint))
        if before and before.has_key and not keeps_key:
            keychain.remove(before.key_name)
        return endpoint

    def save_key(self, key: str) -> Endpoint:
        """An empty key removes the one that is kept."""
        endpoint, key = self.load(), key.strip()
        if endpoint is None:
            raise Refusal(BAD_ADDRESS, msg("Give the address before the key."))
        if not (key.isascii() and key.isprintable()):
            raise Refusal(UNAUTHORIZED, msg("That is not a key. Copy it again, with nothing around it."))
        if key and endpoint.is_exposed:
            message = msg("Plain HTTP would show the key to anyone on the way to {host}.", host=endpoint.host)
            raise Refusal(INSECURE, message)
        if key:
            keychain.put(endpoint.key_name, key)
        else:
            keychain.remove(endpoint.key_name)
        endpoint = replace(endpoint, has_key=bool(key))
        self._settings.set(_SETTING, asdict(endpoint))
        return endpoint
