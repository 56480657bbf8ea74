"""A pack's reviewed pages, filled into a template that the pack keeps."""

from datetime import date
from typing import Any

from app.agent.original import Original
from app.agent.reports.outline import Outline
from app.agent.reports.report import LeftOut, Reader, Report, is_in_folder, left_out_section
from app.agent.reports.template import filled
from app.agent.wording import as_text, link
from app.core import paths
from app.core.messages import Wording, msg
from app.core.resources import RESOURCES
from app.core.scopes import Scope

TEMPLATE_PATH = "templates/progress.liquid"
SUPPLIED_TEMPLATE = RESOURCES / "templates" / "progress.liquid"


def progress_report(
    reader: Reader, scope: Scope, folder: str = "", template: str = "", word: Wording = str
) -> Report:
    """With no `template` it uses the pack's own, or else the supplied one."""
    known = reader.paths(scope)
    template = template or (TEMPLATE_PATH if TEMPLATE_PATH in known else "")
    source = reader.read(scope, template).text if template else SUPPLIED_TEMPLATE.read_text("utf-8")
    reviewed, left_out = [], []
    for path in known:
        if paths.is_markdown(path) and is_in_folder(path, folder) and path not in (paths.CATALOGUE, template):
            original = reader.read(scope, path)
            if (status := original.front_matter.status) == "reviewed":
                reviewed.append(original)
            else:
                reason = msg("Its status is {status}.", status=status) if status else msg("It has no status.")
                left_out.append(LeftOut(original.page, reason))
    values = {
        "scope": as_text(str(scope)),
        "today": str(date.today()),
        "title": word(msg("Progress of {scope}, {today}", scope=as_text(str(scope)), today=date.today())),
        "no_pages": word(msg("No page is reviewed yet.")),
        "pages": list(map(_values, reviewed)),
    }
    text = "\n".join([filled(template, source, values).strip(), *left_out_section(left_out, word)]) + "\n"
    data = {
        "text": text,
        "template": template or None,
        "pages": [{"page": each.page, "citation": str(each.cite())} for each in reviewed],
        "left_out": [each.to_json() for each in left_out],
    }
    return Report(data, text)


def _values(original: Original) -> dict[str, Any]:
    """A template gets a page's lines only with their citations."""
    outline, header = Outline(original), original.front_matter.fields
    sections = [(each.title, [line.to_markdown() for line in each.lines]) for each in outline.sections]
    return {
        **{key: as_text(header.get(key, "")) for key in ("owner", "date", "applies_to")},
        "title": as_text(outline.title),
        "path": as_text(original.path),
        "source": link(original.cite()),
        "lines": [line for _, lines in sections for line in lines],
        "sections": [{"title": as_text(title), "lines": lines} for title, lines in sections],
    }
