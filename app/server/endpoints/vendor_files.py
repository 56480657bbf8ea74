"""The vendor's endpoints for single files. They know nothing of attachments."""

import base64
from collections.abc import Sequence

from app.core import paths
from app.core.changes import ChangeSet, Delete, Page, Put
from app.core.messages import Code, Refusal, msg
from app.core.scopes import SHARED
from app.remote.errors import ErrorCode
from app.remote.wire import vendor
from app.remote.wire.base import Nothing
from app.server.caller import Caller
from app.server.endpoints.vendor_packs import described
from app.server.routes import Routes
from app.storage.access import Event, Pack
from app.storage.library import Library
from app.storage.served import Served

routes = Routes()
_CONTENT_TYPES = {
    "md": "text/markdown",
    "markdown": "text/markdown",
    "yaml": "text/yaml",
    "yml": "text/yaml",
    "json": "application/json",
    "sh": "text/x-sh",
}


@routes.serves(vendor.GET)
def get(caller: Caller, _request: Nothing) -> vendor.PackWithFiles:
    """The account's pack with its files. It is created if there is none."""
    library, pack_id = caller.library, _pack_id(caller, None)
    with library.database.read():
        [pack] = described(library, [library.packs.get(pack_id)])
        return vendor.PackWithFiles(pack=pack, files=_files(library, pack_id, _texts(library, pack_id)))


@routes.serves(vendor.FILE_LIST)
def list_files(caller: Caller, request: vendor.InPack) -> vendor.FileList:
    """All files of a pack."""
    library, pack_id = caller.library, _pack_id(caller, request.pack_id)
    with library.database.read():
        files = _files(library, pack_id, _texts(library, pack_id))
        return vendor.FileList(files=files, total=len(files), version=library.packs.get(pack_id).version)


@routes.serves(vendor.FILE_GET)
def get_file(caller: Caller, request: vendor.GetFile) -> vendor.FileContent:
    """One file with its content. `file` is null if there is none at that path."""
    library, pack_id = caller.library, _pack_id(caller, request.pack_id)
    with library.database.read():
        version = library.packs.get(pack_id).version
        if (page := _text_at(library, pack_id, request.rel_path)) is None:
            return vendor.FileContent(version=version)
        content = base64.b64encode(library.pages.read(pack_id, page.path)[1]).decode()
        return vendor.FileContent(
            file=_files(library, pack_id, [page])[0], content_b64=content, version=version
        )


@routes.serves(vendor.FILE_PUT)
def put_file(caller: Caller, request: vendor.PutFile) -> vendor.Written:
    """Write one file. A stale `expected_version` gives HTTP 200 with the status `conflict`."""
    library, pack_id = caller.library, _pack_id(caller, request.pack_id)
    with library.database.write() as connection:
        pack = library.access.writable(connection, pack_id)
        path, content = paths.clean(request.rel_path), _decoded(request.content_b64)
        if conflict := _conflict(pack, request):
            return conflict
        receipt = library.commit(ChangeSet(pack_id, [Put(path, content)]))
        if receipt.change_id is None:  # The contract counts a write of the same bytes too.
            library.access.record(connection, pack, Event.WRITTEN, version=pack.version + 1)
        Served(library.access).set_content_type(receipt.pages[path].id, request.content_type)
        caller.audit("file.put", pack_id, path)
        [file] = _files(library, pack_id, [receipt.pages[path]])
    unresolved = (notice for notice in receipt.warnings if notice.code == Code.UNRESOLVED_REFERENCE)
    warnings = [vendor.FileWarning(code=notice.code, ref=notice.ref) for notice in unresolved]
    return vendor.Written(version=pack.version + 1, file=file, warnings=warnings or None)


@routes.serves(vendor.FILE_DELETE)
def delete_file(caller: Caller, request: vendor.DeleteFile) -> vendor.Written:
    """Put one file in the trash. One that others reference needs `force`."""
    library, pack_id = caller.library, _pack_id(caller, request.pack_id)
    with library.database.write() as connection:
        pack = library.access.writable(connection, pack_id)
        page = _text_at(library, pack_id, request.rel_path)
        if conflict := _conflict(pack, request):
            return conflict
        if page is None:
            return vendor.Written(version=request.expected_version or 0)
        referrers = library.pages.snapshot(pack_id).referrers([page.path]) if request.force else []
        receipt = library.commit(ChangeSet(pack_id, deletes=[Delete(page.path)], force=request.force))
        caller.audit("file.delete", pack_id, page.path)
    warnings = [vendor.FileWarning(code="still_referenced_by", refs=referrers)] if referrers else None
    return vendor.Written(version=receipt.pack_version, warnings=warnings)


def _pack_id(caller: Caller, given: str | None) -> str:
    """With none given it is the account's pack, which even a member's read creates."""
    if given:
        return given
    if pack := caller.library.packs.find(SHARED):
        return pack.id
    with caller.library.database.write():
        pack = caller.library.trusted().packs.ensure(SHARED)
        caller.audit("pack.create", pack.id)
        return pack.id


def _conflict(pack: Pack, request: vendor.WriteFile) -> vendor.Written | None:
    if request.expected_version in (None, 0, pack.version):
        return None
    message = msg(
        "The pack was changed in the meantime, and is now at version {version}.", version=pack.version
    )
    return vendor.Written(status="conflict", version=pack.version, message=str(message))


def _decoded(content_b64: str) -> bytes:
    try:  # Go's decoder passes over line ends, and the `base64` command writes them.
        return base64.b64decode(content_b64.replace("\n", "").replace("\r", ""), validate=True)
    except ValueError:
        raise Refusal(ErrorCode.INVALID_PARAMETER, msg("content_b64 is not Base64.")) from None


def _texts(library: Library, pack_id: str) -> list[Page]:
    return [page for page in library.pages.list(pack_id) if not page.attachment]


def _text_at(library: Library, pack_id: str, path: str) -> Page | None:
    path = paths.clean(path)
    return next((page for page in _texts(library, pack_id) if page.path == path), None)


def _files(library: Library, pack_id: str, pages: Sequence[Page]) -> list[vendor.File]:
    facts = Served(library.access).file_facts([page.id for page in pages])
    return [
        vendor.File(
            file_id=page.id,
            pack_id=pack_id,
            rel_path=page.path,
            content_type=facts[page.id].content_type
            or _CONTENT_TYPES.get(paths.extension(page.path), "text/plain"),
            size_bytes=page.size,
            checksum=page.checksum,
            updated_by=facts[page.id].author_id,
            updated_at_ms=page.updated_at,
        )
        for page in pages
    ]
