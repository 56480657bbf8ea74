"""The warnings that a save gives. None of them stops it."""

from collections.abc import Collection, Iterator

from app.core import paths, secrets
from app.core.content import Lines
from app.core.messages import Code, Message, Notice, msg
from app.core.references import Targets, scan


def unresolved(target: str) -> Message:
    return msg("@{target} points to no file of this pack.", target=target)


def on_save(path: str, text: str, targets: Targets, harmless: Collection[str] = ()) -> Iterator[Notice]:
    missing = scan(text, path, targets, lambda mention: mention.is_unresolved_reference)
    for target in dict.fromkeys(mention.target for mention in missing):
        yield Notice(Code.UNRESOLVED_REFERENCE, unresolved(target), path, target)
    if found := secrets.find(text, harmless):
        lines = Lines(text)
        for fingerprint, secret in {secret.fingerprint: secret for secret in found}.items():
            message = msg(
                "Line {line}: {warning} The file stays on this computer until you remove it or mark it as "
                "harmless.",
                line=lines.position(secret.start)[0],
                warning=secret.kind.warning,
            )
            yield Notice(Code.SECRET, message, path, fingerprint)


def on_naming(path: str, targets: Targets) -> Iterator[Notice]:
    if notice := paths.windows_notice(path):
        yield notice
    if paths.is_near_catalogue(path) and paths.CATALOGUE not in targets.paths:
        message = msg("Agents do not take {path} for the catalogue. Rename it to DUTY.md.", path=path)
        yield Notice(Code.NEAR_CATALOGUE, message, path)
