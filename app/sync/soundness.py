"""Whether YAML or JSON parses and names each key once. A merge by lines can break either."""

import json
from typing import Any

from app.core import paths
from app.core.content import BOM


def is_sound(path: str, content: bytes) -> bool:
    """Any other kind of file is."""
    text = content.decode().removeprefix(BOM)
    match paths.extension(path):
        case "json":
            return _is_sound_json(text)
        case "yaml" | "yml":
            return _is_sound_yaml(text)
    return True


def _is_sound_json(text: str) -> bool:
    def distinct(members: list[tuple[str, Any]]) -> None:
        if len(dict(members)) < len(members):
            raise ValueError

    try:
        json.loads(text, object_pairs_hook=distinct, parse_int=len)
    except (ValueError, RecursionError):
        return False
    return True


def _is_sound_yaml(text: str) -> bool:
    """Only nodes are built, so any tag and any number of documents are fine."""
    import yaml  # Slow to import.

    try:
        # The loader written in C would overflow the stack on deep nesting.
        waiting = list(yaml.compose_all(text, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError):
        return False
    seen = set()
    while waiting:
        if id(node := waiting.pop()) in seen:  # An alias.
            continue
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            keys = [
                key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<"
            ]
            if len(set(keys)) < len(keys):
                return False
            waiting += (value for _, value in node.value)
    return True
