import pytest

from app.core.messages import Refusal
from app.importing.distilling.client import ModelClient
from app.importing.distilling.endpoint import Endpoint
from app.jobs.limited import Cancelled
from tests.importing.distilling.stand_in import Answer, Stream, serving

TURNS = [{"role": "user", "content": "Hello"}]


def complete(server, on_text=len, **options):
    return ModelClient(Endpoint(server.url, "small"), **options).complete(TURNS, on_text, 100)


def test_a_reply_streams(server):
    server.script = [Stream("连接池打满\u2028了 again")]
    seen = []
    assert complete(server, seen.append) == seen[-1] == "连接池打满\u2028了 again"
    assert seen[0] == "连接池打满"
    assert server.requests == [{"model": "small", "messages": TURNS, "stream": True}]
    assert server.keys == [None]


def test_a_server_that_cannot_stream(server):
    server.script = [Answer(200, {"choices": [{"message": {"content": "Whole"}, "finish_reason": "stop"}]})]
    assert complete(server) == "Whole"


@pytest.mark.parametrize(
    ("reply", "code", "cause"),
    [
        (Stream("Half", "length"), "cut_off", "model’s limit"),
        (Stream("Half", "content_filter"), "cut_off", "filter"),
        (Stream("Half", None), "cut_off", "connection ended"),
        (Stream("again " * 50), "cut_off", "kept writing"),
        (Stream("Half", error="out of memory"), "failed", "out of memory"),
        (Answer(401, {"error": {"message": "bad key"}}), "unauthorized", "bad key"),
        (Answer(404, {"error": "model 'small' not found"}), "failed", "not found"),
        (Answer(429, []), "failed", "busy"),
        (Answer(400, {"error": {"message": "exceeds the context size"}}), "failed", "Lower the context"),
        (Answer(502, "<html>", {}), "failed", "error 502"),
        (Answer(200, "<html>", {"Content-Type": "text/html"}), "failed", "OpenAI-compatible"),
        (Answer(200, {"hello": 1}), "failed", "OpenAI-compatible"),
    ],
)
def test_failures_name_their_cause(server, reply, code, cause):
    server.script = [reply]
    with pytest.raises(Refusal, match=cause) as refusal:
        complete(server)
    assert refusal.value.code == code


def test_a_redirect_is_not_followed(server):
    with serving() as other:
        server.script = [Answer(307, {}, {"Location": f"{other.url}/chat/completions"})]
        with pytest.raises(Refusal, match="307"):
            complete(server)
        assert other.requests == []


def test_a_server_that_is_down():
    with serving() as server:
        pass
    with pytest.raises(Refusal, match="cannot be reached"):
        complete(server)


def test_a_silent_server_is_given_up(server):
    server.script = [Stream("", stall=True)]
    with pytest.raises(Refusal, match="stopped answering"):
        complete(server, silence_seconds=0.2)


def test_cancelling_does_not_wait_for_the_next_word(server):
    server.script = [Stream("", stall=True)]
    with pytest.raises(Cancelled):
        complete(server, cancelled=lambda: bool(server.requests))


def test_the_key_is_sent_and_never_quoted_back(server, keys):
    endpoint = Endpoint(server.url, "small", has_key=True)
    keys[endpoint.key_name] = "open-sesame"
    server.script = [Answer(401, {"error": {"message": "open-sesame is wrong"}})]
    assert ModelClient(endpoint).models() == ["large", "small"]
    with pytest.raises(Refusal) as refusal:
        ModelClient(endpoint).complete(TURNS, len, 100)
    assert server.keys == ["Bearer open-sesame"] * 2
    assert "open-sesame" not in str(refusal.value)
