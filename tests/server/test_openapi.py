"""Schemathesis drives a real server from its own OpenAPI document."""

import os
import subprocess
import sys
from pathlib import Path

from app.remote.wire import packs, people
from tests.server_support import ServerProcess, batch, edit


def test_the_server_keeps_to_its_openapi_document(tmp_path, database_url):
    with ServerProcess(tmp_path / "server", database_url, "--rate-limit", 0) as server:
        server.add_user("founder", "owner")
        key = server.add_user("owner", "owner", ["db"])
        with server.client(key) as client:
            pack_id = client.call(packs.PACK_ENSURE, packs.InScope()).pack_id
            client.push(batch(pack_id, edit("DUTY.md", "See @a.md"), edit("a.md", "# A")))
        hooks = Path(__file__).with_name("schemathesis_hooks.py")
        environment = {**os.environ, "PACK_ID": pack_id, "SCHEMATHESIS_HOOKS": str(hooks), "PYTHONUTF8": "1"}

        def run(*selection):
            command = [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
                *("--header", f"Fd-App-Key: {key}", "--seed", "1", *selection),
                # Boundary values are tried on PostgreSQL, which is the stricter about them.
                *("--phases", "coverage,fuzzing" if database_url else "fuzzing"),
                *("--max-examples", os.environ.get("SCHEMATHESIS_EXAMPLES", "10")),
                # A well-formed request may still break a rule, and the contract refuses that with 400.
                *("--exclude-checks", "positive_data_acceptance"),
            ]
            done = subprocess.run(command, cwd=tmp_path, env=environment, check=False)
            assert done.returncode == 0

        run("--exclude-path", people.KEY_REVOKE.path)
        run("--include-path", people.KEY_REVOKE.path)  # Last, since it may revoke the key in use.

    assert "Traceback" not in server.log.read_text(encoding="utf-8")
