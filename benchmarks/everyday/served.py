"""Each HTTP endpoint of `dutypack serve` on SQLite, and each tool of `dutypack mcp`, as a client sees them.

python -m benchmarks.everyday.served WORK
"""

import base64
import os
import sys
import time
import uuid
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import anyio
import httpx2
from mcp import Client, StdioServerParameters

from app.core import secrets
from app.remote.wire.base import KEY_HEADER
from app.remote.wire.search import RECOGNISER
from app.server.endpoints import ROUTES
from benchmarks.everyday.libraries import (
    PAGE,
    QUOTE,
    SHEET,
    TEAM,
    arguments,
    environment,
    fresh_copy,
    print_table,
    runbook,
)
from tests.server_support import ServerProcess, batch, edit

Call = Callable[..., dict]
Times = dict[str, list[float]]
QUERY = "replica lag 连接池"


def read_over_http(call: Call, pack_id: str) -> None:
    for path in ("capabilities", "roster", "audit", "member/info", "account/info", "team/list"):
        call(path)
    call("person/infos", person_ids=[1])
    call("knowledge/get")
    call("knowledge/pack/list")
    call("knowledge/file/list", pack_id=pack_id)
    call("knowledge/file/get", pack_id=pack_id, rel_path=PAGE)
    call("changes")
    call("history", pack_id=pack_id)
    checksums = call("store/list", pack_id=pack_id, makers=[RECOGNISER])["pages"]
    call("content/get", wanted=[{"pack_id": pack_id, "checksum": each} for each in checksums])
    call("store/put", pack_id=pack_id, maker=RECOGNISER, values={checksums[0]: "dGV4dA=="})
    call("store/get", pack_id=pack_id, maker=RECOGNISER, checksums=checksums)
    call("search", query=QUERY)
    call("agent/search", query=QUERY)
    call("agent/fetch", name=f"{TEAM}/{PAGE}")
    call("agent/contents", name=TEAM)
    call("agent/proposals")
    call("agent/decide", pack_id=pack_id, decided={})


def write_over_http(call: Call, pack_id: str, n: int) -> None:
    def encoded(content: bytes) -> str:
        return base64.b64encode(content).decode()

    page = runbook(("http", n), 20_000, 4)
    call("knowledge/file/put", pack_id=pack_id, rel_path="new.md", content_b64=encoded(page))
    call("knowledge/file/delete", pack_id=pack_id, rel_path="new.md")
    first, second, spare = (call("team/add", name=f"{each}-{n}", join=True)["team_id"] for each in "abc")
    call("team/rename", team_id=spare, name=f"spare-{n}")
    call("team/remove", team_id=spare)
    new = call("pack/ensure", team_id=first)["pack_id"]
    call("knowledge/pack/ensure", scope="team", scope_id=first)
    call("content/put", pack_id=new, contents=[encoded(page)])
    leak = f"postgres://ops:{uuid.uuid4().hex}@db.internal/orders"
    [found] = secrets.find(leak)
    edits = batch(new, edit(PAGE, page), edit("leak.md", leak), mark_harmless=[found.fingerprint])
    call("batch", **edits.model_dump(mode="json"))
    call("purge", pack_id=new, fingerprint=found.fingerprint)
    call("pack/switch", enabled={new: False})
    call("pack/move", pack_id=new, team_id=second)
    call("knowledge/pack/update", pack_id=new, scope="team", scope_id=first)
    call("pack/delete", pack_id=new)
    call("pack/restore", pack_id=new)
    call("knowledge/pack/delete", pack_id=new)
    person = call("person/add", name=f"person-{n}")["key"]["person_id"]
    call("person/change", person_id=person, join=[first])
    key = call("key/add", person_id=person)["key"]["key_id"]
    call("key/change", key_id=key, may_publish=True)
    call("key/revoke", key_id=key)
    call("person/remove", person_id=person)


def over_http(home: Path, runs: int) -> Times:
    times: Times = defaultdict(list)

    def call(short: str, /, **body: object) -> dict:
        [path] = ROUTES.keys() & {f"{prefix}/{short}" for prefix in ("", "/safari", "/dutypack/v1")}
        start = time.perf_counter()
        response = client.post(path, json=body)
        times[path].append(time.perf_counter() - start)
        assert response.is_success, (path, response.text)
        return response.json()["data"]

    server = ServerProcess(home, None, "--rate-limit", 10**6)
    key = server.add_user("Admin", "admin", [TEAM])
    with server.open_library() as library:
        pack_id = library.packs.of(library.account.scope(TEAM)).id
    with server, httpx2.Client(base_url=server.url, headers={KEY_HEADER: key}, timeout=60) as client:
        for n in range(runs + 1):
            read_over_http(call, pack_id)
            write_over_http(call, pack_id, n)
    assert times.keys() == ROUTES.keys(), ROUTES.keys() - times.keys()
    return times


def tool_calls(n: int) -> dict[str, dict[str, object]]:
    page, question = f"{TEAM}/{PAGE}", {"sheet": f"s{n}", "question": "Q"}
    body = runbook(("mcp", n), 2_000, 4).decode()
    return {
        "context": {},
        "list": {},
        "search": {"query": QUERY},
        "read": {"page": page},
        "knowledge": {"page": page},
        "documents": {},
        "publish": {"page": f"team-1/new-{n}.md", "body": body, "base_version": 0, "verified_by": "Tried it"},
        "evidence_ask": {"sheet": f"s{n}", "questions": {"Q": "Why?"}},
        "evidence_cite": {**question, "page": page, "quote": QUOTE, "expectation": "Drained"},
        "evidence_run": {
            **question,
            "did": "It",
            "conditions": "Test",
            "observed": "So",
            "as_expected": True,
        },
        "evidence_publish": {"sheet": f"s{n}"},
        "evidence_sheet": {"sheet": SHEET},
        "evidence_recheck": {"sheet": SHEET},
        "report_environments": {"page": f"{TEAM}/environments.md"},
        "report_weekly": {"start": str(date.today() - timedelta(weeks=8)), "end": str(date.today())},
        "report_progress": {"scope": TEAM},
    }


async def over_mcp(home: Path, runs: int) -> Times:
    times: Times = defaultdict(list)
    command = ["-m", "app.main", "mcp", "--team", "team-1", "--allow-write"]
    async with Client(
        StdioServerParameters(command=sys.executable, args=command, env=environment(home))
    ) as agent:
        assert {tool.name for tool in (await agent.list_tools()).tools} == tool_calls(0).keys()
        for n in range(runs + 1):
            for tool, given in tool_calls(n).items():
                start = time.perf_counter()
                result = await agent.call_tool(tool, given)
                times[tool].append(time.perf_counter() - start)
                assert not result.is_error, (tool, result.content)
    return times


if __name__ == "__main__":
    options = arguments(__doc__).parse_args()
    for title, measure in (("Endpoint", over_http), ("Tool", partial(anyio.run, over_mcp))):
        columns = []
        for size in options.sizes:
            with fresh_copy(options.work, size) as copy:
                os.environ |= environment(copy)
                columns.append(
                    {
                        f"`{name}`": f"{median(later) * 1000:,.1f} ({first * 1000:,.0f})"
                        for name, (first, *later) in measure(copy, options.runs).items()
                    }
                )
        print_table([title, *(f"{size}, ms (first call)" for size in options.sizes)], columns)
