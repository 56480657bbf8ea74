"""The configuration with which each common MCP host reaches Dutypack."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from app.core.messages import Message, msg
from app.core.scopes import Scope

KEY_PLACEHOLDER = "YOUR_KEY"
_NAME = "dutypack"
_HEADERS = {"Authorization": f"Bearer {KEY_PLACEHOLDER}"}


@dataclass(frozen=True)
class Launch:
    """How a host starts `dutypack mcp`. The names are those of most hosts' files."""

    command: str
    args: list[str]
    env: dict[str, str]


def launch(home: Path, scope: Scope, *, may_publish: bool) -> Launch:
    """With full paths, since a host starts it in its own folder and with few of the user's variables."""
    script = shutil.which(_NAME, path=sysconfig.get_path("scripts"))
    command, *arguments = [script] if script else [sys.executable, "-P", "-m", "app.main"]
    arguments += ["mcp", *([] if scope.is_shared else [f"--team={scope}"]), *["--allow-write"] * may_publish]
    return Launch(command, arguments, {"DUTYPACK_HOME": str(home)})


def address(server_url: str, scope: Scope) -> str:
    return f"{server_url}/mcp" + ("" if scope.is_shared else f"?{urlencode({'team': str(scope)})}")


@dataclass(frozen=True)
class Host:
    name: str
    instruction: Message
    local: Callable[[Launch], str]
    remote: Callable[[str], str] | None
    """None if its file cannot name a server's address."""


def _json(key: str, entry: object) -> str:
    return json.dumps({key: {_NAME: entry}}, indent=2, ensure_ascii=False)


def _toml(**values: object) -> str:
    """JSON's strings and arrays are also TOML's."""

    def written(value: object) -> str:
        if isinstance(value, dict):
            return "{ " + ", ".join(f"{key} = {written(each)}" for key, each in value.items()) + " }"
        return json.dumps(value, ensure_ascii=False)

    return "\n".join(
        [f"[mcp_servers.{_NAME}]", *(f"{key} = {written(value)}" for key, value in values.items())]
    )


def _claude_code(*arguments: str) -> str:
    words = ["claude", "mcp", "add", "--scope", "user", *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _usual(how: Launch) -> str:
    return _json("mcpServers", vars(how))


HOSTS = (
    Host(
        "Claude Code",
        msg("Run this in a terminal."),
        lambda how: _claude_code(
            _NAME, *(f"--env={k}={v}" for k, v in how.env.items()), "--", how.command, *how.args
        ),
        lambda url: _claude_code(
            "--transport", "http", _NAME, url, "--header", f"Authorization: Bearer {KEY_PLACEHOLDER}"
        ),
    ),
    Host("Claude Desktop", msg("Add this to {file}.", file="claude_desktop_config.json"), _usual, None),
    Host(
        "Codex",
        msg("Add this to {file}.", file="~/.codex/config.toml"),
        lambda how: _toml(**vars(how)),
        lambda url: _toml(url=url, http_headers=_HEADERS),
    ),
    Host(
        "Cursor",
        msg("Add this to {file}.", file="~/.cursor/mcp.json"),
        _usual,
        lambda url: _json("mcpServers", {"url": url, "headers": _HEADERS}),
    ),
    Host(
        "Gemini CLI",
        msg("Add this to {file}.", file="~/.gemini/settings.json"),
        _usual,
        lambda url: _json("mcpServers", {"httpUrl": url, "headers": _HEADERS}),
    ),
    Host(
        "VS Code",
        msg("Add this to {file}.", file=".vscode/mcp.json"),
        lambda how: _json("servers", {"type": "stdio", **vars(how)}),
        lambda url: _json("servers", {"type": "http", "url": url, "headers": _HEADERS}),
    ),
)
