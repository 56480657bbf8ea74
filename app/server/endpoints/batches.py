"""Our endpoints for pushing."""

from app.core import paths
from app.core.changes import Origin
from app.core.content import checksum
from app.core.limits import MAX_ATTACHMENT_BYTES, check_size
from app.core.messages import Code, Refusal, msg
from app.remote.errors import OTHER_SERVER
from app.remote.wire import packs as wire
from app.remote.wire.base import Nothing
from app.server import states
from app.server.caller import Caller
from app.server.endpoints.changes import stored_content
from app.server.replay import Replay
from app.server.routes import Routes
from app.server.vetting import ContentOf, Vetting, check_no_secret
from app.storage.batches import Batches
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks
from app.storage.served import Served

routes = Routes()


@routes.serves(wire.BATCH)
def apply_batch(caller: Caller, batch: wire.Batch) -> wire.BatchResult:
    """Change any number of a pack's files and attachments, all or none.

    Each edit names the page as its sender last saw it. If any cannot be applied, the reply lists them all and
    nothing changes. Sending a batch again does no harm. Deleting a referenced file needs no force here, since
    the sender has asked its user.
    """
    library, pack_id = caller.library, batch.pack_id
    batches, marks = Batches(library.access), HarmlessMarks(library.access)
    with library.database.write() as connection:
        if batch.server_id not in (None, Served(library.access).server_id()):
            raise Refusal(OTHER_SERVER, msg("This is not the server that the batch was made for."))
        library.access.writable(connection, pack_id)
        if (page_ids := batches.applied([batch.batch_id], [pack_id]).get(batch.batch_id)) is not None:
            return wire.BatchResult(refused=[], page_ids=page_ids, pack=states.pack_state(library, pack_id))

        content_of = _content_source(library, batch)
        harmless = marks.of(pack_id).union(batch.mark_harmless).difference(batch.unmark_harmless)
        if refusals := Vetting(library.pages.list(pack_id), batch.edits, content_of, harmless).refused:
            refused = [
                wire.RefusedEdit(index=index, code=refusal.code, message=str(refusal))
                for index, refusal in sorted(refusals.items())
            ]
            return wire.BatchResult(refused=refused, page_ids=[], pack=states.pack_state(library, pack_id))

        if batch.mark_harmless or batch.unmark_harmless:
            marks.change(pack_id, add=harmless, remove=batch.unmark_harmless, origin=Origin.SYNC)
        Replay(library, pack_id, content_of).apply(batch.edits)
        state = states.pack_state(library, pack_id)
        ids = {page.path: page.page_id for page in state.pages or ()}
        page_ids = [ids[paths.clean(edit.path)] if edit.checksum else None for edit in batch.edits]
        batches.remember(batch.batch_id, pack_id, page_ids)
        caller.audit("batch", pack_id, _summary(batch))
        return wire.BatchResult(refused=[], page_ids=page_ids, pack=state)


@routes.serves(wire.CONTENT_PUT)
def put_contents(caller: Caller, upload: wire.Upload) -> Nothing:
    """Send content ahead of a batch that is too large for one request. It waits for a day."""
    library = caller.library
    harmless = HarmlessMarks(library.access).of(upload.pack_id).union(upload.mark_harmless)
    for content in upload.contents:
        check_size(checksum(content), len(content), MAX_ATTACHMENT_BYTES)
        check_no_secret(checksum(content), content, harmless)
    with caller.writing("content.put", upload.pack_id, f"{sum(map(len, upload.contents))} B"):
        Batches(library.access).upload(upload.pack_id, upload.contents)
    return Nothing()


def _content_source(library: Library, batch: wire.Batch) -> ContentOf:
    sent = {checksum(content): content for content in batch.contents}

    def content_of(digest: str) -> bytes:
        content = sent.get(digest)
        if content is None:
            content = stored_content(library, batch.pack_id, digest)
        if content is None:
            content = Batches(library.access).uploaded(batch.pack_id, digest)
        if content is None:
            message = msg("The content with the checksum {checksum} was not sent.", checksum=digest)
            raise Refusal(Code.REVISION_UNAVAILABLE, message)
        return content

    return content_of


def _summary(batch: wire.Batch) -> str:
    def described(edit: wire.Edit) -> str:
        if edit.checksum is None:
            return f"-{edit.path}"
        if edit.base is None:
            return f"+{edit.path}"
        return edit.path if edit.base.path == edit.path else f"{edit.base.path} → {edit.path}"

    marks = [f"+harmless:{each}" for each in batch.mark_harmless]
    marks += [f"-harmless:{each}" for each in batch.unmark_harmless]
    return ", ".join([*map(described, batch.edits), *marks])
