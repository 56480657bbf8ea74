"""Speaks the chat API of OpenAI, which Ollama, llama.cpp and most hosted services also offer."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any, TypeVar

import httpx2

from app.core.messages import Code, Message, Refusal, msg
from app.importing.distilling.endpoint import Endpoint
from app.jobs.limited import Cancelled
from app.remote.causes import plain_cause
from app.remote.errors import UNAUTHORIZED

CUT_OFF = "cut_off"
SILENCE_SECONDS = 300.0  # a model on a laptop may read for minutes before its first word
_WATCH_EVERY = 0.05
_LONGEST_CAUSE = 300

Result = TypeVar("Result")
Turn = dict[str, str]


class ModelClient:
    """Every failure is a `Refusal`. A call ends with `Cancelled` as soon as `cancelled()` is true."""

    def __init__(
        self,
        endpoint: Endpoint,
        cancelled: Callable[[], bool] = lambda: False,
        silence_seconds: float = SILENCE_SECONDS,
    ) -> None:
        self.endpoint = endpoint
        self._key = endpoint.key()
        self._cancelled = cancelled
        self._timeout = httpx2.Timeout(silence_seconds, connect=10)

    def models(self) -> list[str]:
        return self._run(self._models())

    def complete(self, turns: Sequence[Turn], on_text: Callable[[str], object], longest: int) -> str:
        """The whole reply. `on_text` gets it as far as it has come, each time that it grows."""
        return self._run(self._complete(turns, on_text, longest))

    def _run(self, call: Coroutine[Any, Any, Result]) -> Result:
        # A blocking read cannot be interrupted on every system; a task can.
        async def watched() -> Result:
            task = asyncio.create_task(call)
            while not task.done():
                if self._cancelled():
                    task.cancel()
                    await asyncio.gather(task, return_exceptions=True)
                    raise Cancelled
                await asyncio.wait([task], timeout=_WATCH_EVERY)
            return task.result()

        host = self.endpoint.host
        try:
            return asyncio.run(watched())
        except httpx2.ReadTimeout:
            message = msg("{host} stopped answering.", host=host)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            message = msg("{url} cannot be reached: {cause}", url=host, cause=plain_cause(error))
        except (httpx2.NetworkError, httpx2.RemoteProtocolError):
            raise _broken_off() from None
        except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError):
            message = msg("{url} does not answer like an OpenAI-compatible server.", url=self.endpoint.url)
        raise Refusal(Code.FAILED, message)

    @asynccontextmanager
    async def _request(self, method: str, path: str, body: object = None) -> AsyncIterator[httpx2.Response]:
        async with (
            httpx2.AsyncClient(
                headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
                timeout=self._timeout,
                trust_env=not self.endpoint.is_local,  # "On this computer" must not mean through a proxy.
            ) as http,
            http.stream(method, self.endpoint.url + path, json=body) as response,
        ):
            if not response.is_success:  # Redirects too: the text goes only where the user was told.
                await response.aread()
                raise self._rejection(response)
            yield response

    async def _models(self) -> list[str]:
        async with self._request("GET", "/models") as response:
            return sorted(str(model["id"]) for model in json.loads(await response.aread())["data"] or [])

    async def _complete(self, turns: Sequence[Turn], on_text: Callable[[str], object], longest: int) -> str:
        reply, finish = "", None
        body = {"model": self.endpoint.model, "messages": turns, "stream": True}
        async with (
            self._request("POST", "/chat/completions", body) as response,
            aclosing(_events(response)) as events,
        ):
            async for event in events:
                if event is None:
                    finish = finish or "stop"
                    break
                if event.get("error"):
                    raise Refusal(Code.FAILED, msg("The model failed: {cause}", cause=self._cause(event)))
                for choice in event["choices"] or []:
                    finish = choice.get("finish_reason") or finish
                    if text := (choice.get("delta") or choice.get("message") or {}).get("content"):
                        reply += text
                        on_text(reply)
                if len(reply) > longest:
                    raise Refusal(CUT_OFF, msg("The model kept writing far past the length of the source."))
        _check_finish(finish)
        return reply

    def _rejection(self, response: httpx2.Response) -> Refusal:
        host, status, cause = self.endpoint.host, response.status_code, response.reason_phrase
        with suppress(ValueError, AttributeError):
            cause = self._cause(response.json()) or cause
        if status in (401, 403):
            message = msg(
                "{host} wants another key. Check it in the settings. ({cause})", host=host, cause=cause
            )
            return Refusal(UNAUTHORIZED, message)
        return Refusal(Code.FAILED, _advice(status, host, cause))

    def _cause(self, answer: dict[str, Any]) -> str:
        error = answer.get("error") or answer.get("message") or ""
        text = str(error.get("message", error) if isinstance(error, dict) else error)
        return (text.replace(self._key, "…") if self._key else text)[:_LONGEST_CAUSE]


async def _events(response: httpx2.Response) -> AsyncGenerator[dict[str, Any] | None, None]:
    """None marks the end. A server that cannot stream answers with one event."""
    if "json" in response.headers.get("content-type", ""):
        yield json.loads(await response.aread())
        yield None
        return
    async for event in httpx2.EventSource(response):
        if event.data:
            yield None if event.data == "[DONE]" else json.loads(event.data)


def _advice(status: int, host: str, cause: str) -> Message:
    if status == 404:
        return msg("{host} does not know that address or model. ({cause})", host=host, cause=cause)
    if status == 429:
        return msg("{host} is busy, or its quota is used up. Try later. ({cause})", host=host, cause=cause)
    if "context" in cause.lower():
        return msg("The text did not fit. Lower the context size in the settings. ({cause})", cause=cause)
    return msg("{host} answered with error {status}. ({cause})", host=host, status=status, cause=cause)


def _check_finish(reason: str | None) -> None:
    if reason is None:
        raise _broken_off()
    if reason == "length":
        message = msg("The reply was cut off at the model’s limit. A lower context size makes shorter parts.")
        raise Refusal(CUT_OFF, message)
    if reason == "content_filter":
        raise Refusal(CUT_OFF, msg("The reply was cut off by the service’s content filter."))


def _broken_off() -> Refusal:
    return Refusal(CUT_OFF, msg("The reply was cut off: the connection ended before it did."))
