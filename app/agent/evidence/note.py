"""Publishing a sheet's verified rows, and only those, to a pack as a note."""

import json
import re
from dataclasses import dataclass, replace
from datetime import date

from app.agent import publishing
from app.agent.conversation import Conversation
from app.agent.evidence.exports import run_lines, source_lines
from app.agent.evidence.sheet import Sheet, State
from app.agent.evidence.sheets import Sheets, for_agents
from app.agent.publishing import Outcome, Submission
from app.agent.wording import as_text
from app.core import paths, secrets
from app.core.changes import Base, ChangeSet, Put, Receipt
from app.core.content import checksum
from app.core.messages import Code, Refusal, Wording, msg
from app.storage.access import Pack
from app.storage.library import Library

NOTHING_VERIFIED = "nothing_verified"
_NOTES_REMEMBERED = 50


@dataclass(frozen=True)
class Note:
    text: str
    verified_by: str


def default_path(sheet: Sheet) -> str:
    stem = re.sub(r"[\W_]+", "-", sheet.name.lower()).strip("-")
    return f"evidence/{stem or 'note'}.md"


def note_of(sheet: Sheet, word: Wording = str) -> Note:
    rows = [(question, finding) for question, finding in sheet.findings() if finding.state is State.VERIFIED]
    if not rows:
        raise Refusal(NOTHING_VERIFIED, msg("Only verified rows are published, and this sheet has none yet."))
    header = {"title": sheet.name, "applies_to": sheet.version, "date": date.today().isoformat()}
    lines = [
        "---",
        *(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in header.items() if value),
    ]
    lines += [
        "---",
        "",
        f"# {as_text(sheet.name)}",
        "",
        word(msg("Each answer was tried. It holds under the conditions given.")),
    ]
    for question, finding in rows:
        lines += ["", f"## {as_text(question.text)}", ""]
        lines += (line for source in finding.grounds for line in source_lines(source, sheet.version, word))
        lines += run_lines(finding.run, word) if finding.run else ()
    text = "\n".join(lines).replace(secrets.MASK, secrets.REMOVED) + "\n"
    return Note(text, f"the runs of the evidence sheet “{sheet.name}” ({len(rows)} verified)")


def publish_as_person(
    library: Library, name: str, pack: Pack, path: str = "", word: Wording = str
) -> Receipt:
    with library.database.write():
        note, path, base = _prepare(library, Sheets(library).get(name, lock=True), pack, path, word)
        put = Put(path, note.text.encode(), base or Base.ABSENT)
        return library.commit(ChangeSet(pack.id, [put], note=publishing.note(note.verified_by)))


def publish_as_agent(conversation: Conversation, name: str, path: str = "") -> Outcome:
    library = conversation.library
    sheet = for_agents(Sheets(library).get(name), conversation.shelf)  # May ask the server, so unlocked.
    with library.database.write():
        note, path, base = _prepare(library, sheet, library.packs.find(conversation.home), path)
        page = f"{conversation.home_now()}/{path}"
        return conversation.publish(Submission(page, note.text, note.verified_by, base_checksum=base))


def _prepare(
    library: Library, sheet: Sheet, pack: Pack | None, path: str, word: Wording = str
) -> tuple[Note, str, str | None]:
    """The note, its path, and the checksum of the earlier note that it replaces. Call it inside a write."""
    note, path = note_of(sheet, word), paths.clean(path or default_path(sheet))
    base = (
        next((page.checksum for page in library.pages.list(pack.id) if page.path == path), None)
        if pack
        else None
    )
    if base and base not in sheet.published:
        message = msg("{path} holds text that this sheet did not write. Choose another path.", path=path)
        raise Refusal(Code.CONFLICT, message)
    written = checksum(note.text.encode())
    Sheets(library).change(
        sheet.name,
        lambda stored: replace(stored, published=(*stored.published, written)[-_NOTES_REMEMBERED:]),
    )
    return note, path, base
