"""An Office file: a zip archive of XML parts that point at each other."""

import io
import posixpath
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from app.core.messages import Code, Refusal, msg
from app.importing.documents.formats import encrypted, legacy_office

MAX_PART_MIB = 64
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")


@dataclass(frozen=True)
class _Relation:
    kind: str
    target: str
    external: bool


class Part:
    def __init__(self, archive: ZipFile, name: str) -> None:
        self._archive = archive
        self._name = name

    def read(self) -> bytes:
        # The archive never gives more bytes than it declares.
        if self._archive.getinfo(self._name).file_size > MAX_PART_MIB << 20:
            raise Refusal(
                Code.FILE_TOO_LARGE, msg("A part of it unpacks to more than {limit} MB.", limit=MAX_PART_MIB)
            )
        return self._archive.read(self._name)

    @cached_property
    def xml(self) -> Element:
        """The tree with local names only, which makes the strict and transitional formats alike.

        An attribute that names a relation keeps the prefix `r:`. Of alternatives, the first is kept.
        """
        root = fromstring(self.read())
        for element in root.iter():
            element.tag = _local(element.tag)
            if element.attrib:
                element.attrib = {_local(name): value for name, value in element.attrib.items()}
            if element.tag == "AlternateContent":
                element[:] = element[0][:] if len(element) else []
        return root

    def part(self, relation_id: str | None) -> "Part | None":
        relation = self._relations.get(relation_id or "")
        if relation is None or relation.external:
            return None
        name = posixpath.normpath(posixpath.join("/", posixpath.dirname(self._name), relation.target))[1:]
        found = next((each for each in (name, unquote(name)) if each in self._archive.NameToInfo), None)
        return Part(self._archive, found) if found else None

    def parts(self, kind: str) -> list["Part"]:
        found = (self.part(key) for key, relation in self._relations.items() if relation.kind == kind)
        return [part for part in found if part]

    def find_all(self, kind: str, path: str) -> list[Element]:
        """The elements at a path in the related parts of a kind, such as the styles."""
        return [element for part in self.parts(kind) for element in part.xml.iterfind(path)]

    def url(self, relation_id: str | None) -> str:
        relation = self._relations.get(relation_id or "")
        return relation.target if relation and relation.external else ""

    @cached_property
    def _relations(self) -> dict[str, _Relation]:
        folder, name = posixpath.split(self._name)
        path = posixpath.join(folder, "_rels", f"{name}.rels")
        if path not in self._archive.NameToInfo:
            return {}
        return {
            each.attrib["Id"]: _Relation(
                posixpath.basename(each.attrib["Type"]),
                each.attrib["Target"],
                each.get("TargetMode") == "External",
            )
            for each in Part(self._archive, path).xml
        }


def main_part(data: bytes, root_tag: str) -> Part:
    if data.startswith(_COMPOUND_FILE):
        raise encrypted() if _ENCRYPTED_STREAM in data else legacy_office()
    part = Part(ZipFile(io.BytesIO(data)), "").parts("officeDocument")[0]
    if part.xml.tag != root_tag:
        raise Refusal(Code.FAILED, msg("It is another kind of Office file than its name says."))
    return part


def attribute(element: Element | None, path: str, name: str = "val", default: str = "") -> str:
    """An attribute of the first element at a path, where any step may be missing."""
    found = None if element is None else element.find(path)
    return default if found is None else found.get(name, default)


def is_true(value: str | None) -> bool:
    return value in ("1", "true", "on")


def all_text(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter("t"))


@cache
def _local(name: str) -> str:
    namespace, _, local = name.rpartition("}")
    is_relation = namespace.endswith("/relationships") and "/package/" not in namespace
    return f"r:{local}" if is_relation else local
