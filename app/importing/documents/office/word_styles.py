"""What a Word document keeps beside its text: styles that inherit, and the counters of its lists."""

import re
from collections import defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from app.importing.documents.office.package import Part, attribute


class Styles:
    def __init__(self, document: Part) -> None:
        self._styles = {each.get("styleId"): each for each in document.find_all("styles", "style")}

    def lineage(self, style_id: str) -> list[Element]:
        """A style and those that it is based on, nearest first."""
        lineage: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in lineage:
            lineage.append(style)
            style_id = attribute(style, "basedOn")
        return lineage


def inherited(lineage: list[Element], path: str, name: str = "val") -> str:
    """The nearest setting of a property. One that is merely present counts as switched on."""
    for element in lineage:
        if (found := element.find(path)) is not None:
            return found.get(name, "1")
    return ""


def is_named(lineage: list[Element], pattern: str) -> re.Match[str] | None:
    matches = (re.search(pattern, attribute(style, "name"), re.IGNORECASE) for style in lineage)
    return next(filter(None, matches), None)


@dataclass(frozen=True)
class Marker:
    number: int | None
    label: str
    """The number with those of its parents, as in "3.2"."""


class Numbering:
    """Counts as Word does, so that step 4 is still step 4 after a code block or a picture."""

    def __init__(self, document: Part) -> None:
        found = document.find_all("numbering", "*")
        self._lists = {each.get("numId"): each for each in found if each.tag == "num"}
        self._definitions = {each.get("abstractNumId"): each for each in found if each.tag == "abstractNum"}
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next(self, list_id: str, depth: int) -> Marker | None:
        if (instance := self._lists.get(list_id)) is None:
            return None
        definition_id = attribute(instance, "abstractNumId")
        override = instance.find(f"lvlOverride[@ilvl='{depth}']")
        levels = [] if override is None else override.findall("lvl")
        if (definition := self._definitions.get(definition_id)) is not None:
            levels += definition.findall(f"lvl[@ilvl='{depth}']")
        counts = self._counts[definition_id]
        for deeper in [level for level in counts if level > depth]:
            del counts[deeper]
        restart = attribute(override, "startOverride") if (list_id, depth) not in self._begun else ""
        self._begun.add((list_id, depth))
        if restart or depth not in counts:
            counts[depth] = int(restart or inherited(levels, "start") or 1)
        else:
            counts[depth] += 1
        kind = inherited(levels, "numFmt")
        if kind == "none":
            return None
        if kind == "bullet" or not levels:
            return Marker(None, "")
        label = re.sub(r"%(\d)", lambda at: str(counts.get(int(at[1]) - 1, 1)), inherited(levels, "lvlText"))
        return Marker(counts[depth], label)
