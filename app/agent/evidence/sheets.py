"""Working on one person's sheets. The window, the commands and the MCP tools all come through here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from app.agent.citation import Citation
from app.agent.evidence.quoting import locate
from app.agent.evidence.sheet import Question, Run, Sheet, Source
from app.agent.reading import BAD_ARGUMENT
from app.agent.shelf import Shelf
from app.core import paths, secrets
from app.core.content import LINE_END
from app.core.messages import Code, Message, Refusal, msg
from app.core.scopes import clean_name
from app.storage.database import now
from app.storage.evidence import SheetRecords
from app.storage.library import Library

MAX_QUESTIONS = 1000
MAX_ENTRIES = 50
"""Of sources, and of runs, for one question."""
MAX_TEXT_CHARACTERS = 4000
QUOTE_NOT_FOUND = "quote_not_found"


class Sheets:
    """Each method that changes a sheet returns it as it then is."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._records = SheetRecords(library.access)

    def names(self) -> list[str]:
        return self._records.names()

    def get(self, name: str, *, lock: bool = False) -> Sheet:
        if record := self._records.get(name, lock=lock):
            return Sheet.from_record(record)
        raise Refusal(
            Code.NOT_FOUND, msg("You have no evidence sheet named {name}.", name=paths.printable(name))
        )

    def create(self, name: str, version: str = "") -> Sheet:
        return self.add(Sheet(clean_name(name), _version(version)))

    def ensure(self, name: str, version: str = "") -> Sheet:
        """The sheet of this name, created if need be. One for another version is refused."""
        if not self._records.get(name):
            return self.create(name, version)
        sheet = self.get(name)
        if _version(version) not in ("", sheet.version):
            raise Refusal(Code.CONFLICT, msg("The sheet {name} concerns another version.", name=sheet.name))
        return sheet

    def add(self, sheet: Sheet) -> Sheet:
        if not self._records.add(sheet.name, sheet.to_record()):
            raise Refusal(
                Code.CONFLICT, msg("You already have an evidence sheet named {name}.", name=sheet.name)
            )
        return sheet

    def amend(self, name: str, new_name: str, version: str) -> Sheet:
        with self._library.database.write():
            return self.add(replace(self.delete(name), name=clean_name(new_name), version=_version(version)))

    def delete(self, name: str) -> Sheet:
        """Returns what it held, which `add` puts back."""
        with self._library.database.write():
            sheet = self.get(name, lock=True)
            self._records.remove(name)
            return sheet

    def ask(self, name: str, asked: Sequence[tuple[str, str]]) -> Sheet:
        """Each question as its name, which may be empty, and its text."""
        _check_count(len(asked), MAX_QUESTIONS)
        checked = [
            (label.strip() and clean_name(label), _typed(text, msg("The question"))) for label, text in asked
        ]

        def extended(sheet: Sheet) -> Sheet:
            sheet = sheet.with_asked(checked)
            _check_count(len(sheet.questions), MAX_QUESTIONS)
            return sheet

        return self.change(name, extended)

    def drop(self, name: str, question: str) -> Sheet:
        def without(sheet: Sheet) -> Sheet:
            doomed = sheet.question(question)
            return replace(sheet, questions=tuple(each for each in sheet.questions if each is not doomed))

        return self.change(name, without)

    def cite(self, name: str, question: str, page: str, quote: str, expectation: str) -> Sheet:
        """`page` is a page's name, id or citation. Citing a page again replaces its earlier passage."""
        source = self._source(page, quote, _typed(expectation, msg("The expectation")))

        def with_source(asked: Question, _sheet: Sheet) -> Question:
            others = [each for each in asked.sources if each.page_id != source.page_id]
            _check_count(len(others) + 1, MAX_ENTRIES)
            return replace(asked, sources=(*others, source))

        return self._change_question(name, question, with_source)

    def uncite(self, name: str, question: str, page: str) -> Sheet:
        """`page` is a page's name as it was cited, or its id."""

        def without_source(asked: Question, _sheet: Sheet) -> Question:
            kept = tuple(each for each in asked.sources if page not in (each.page_id, each.cited.page))
            if kept == asked.sources:
                message = msg("{name} does not cite {page}.", name=asked.name, page=paths.printable(page))
                raise Refusal(Code.NOT_FOUND, message)
            return replace(asked, sources=kept)

        return self._change_question(name, question, without_source)

    def record_run(
        self, name: str, question: str, did: str, conditions: str, observed: str, *, as_expected: bool
    ) -> Sheet:
        told = (
            _typed(did, msg("What was done")),
            _typed(conditions, msg("The conditions")),
            _typed(observed, msg("What happened")),
        )

        def with_run(asked: Question, sheet: Sheet) -> Question:
            _check_count(len(asked.runs) + 1, MAX_ENTRIES)
            expectation, author = asked.finding(sheet.version).expectation, self._library.account.me().name
            run = Run(*told, as_expected, expectation, sheet.version, author, now())
            return replace(asked, runs=(*asked.runs, run))

        return self._change_question(name, question, with_run)

    def change(self, name: str, edit: Callable[[Sheet], Sheet]) -> Sheet:
        """One transaction, so that a person and an agent can work on a sheet at once."""
        with self._library.database.write():
            sheet = edit(self.get(name, lock=True))
            self._records.update(name, sheet.to_record())
            return sheet

    def _change_question(
        self, name: str, question: str, edit: Callable[[Question, Sheet], Question]
    ) -> Sheet:
        return self.change(name, lambda sheet: sheet.with_question(edit(sheet.question(question), sheet)))

    def _source(self, page: str, quote: str, expectation: str) -> Source:
        _check_length(quote, msg("The quoted passage"))
        original, hint = Shelf(self._library).fetch(page), Citation.parse(page)
        start = original.lines.start(hint.line - 1) if hint and hint.line else 0
        if not (span := locate(quote, original.text, start)):
            message = msg(
                "That passage does not occur in version {version} of {page}. Copy it exactly.",
                version=original.version,
                page=original.page,
            )
            raise Refusal(QUOTE_NOT_FOUND, message)
        return Source(
            expectation=expectation,
            quote=LINE_END.sub("\n", original.text[slice(*span)]),
            citation=str(original.cite(original.lines.position(span[0])[0])),
            page_id=original.page_id,
            pack_id=original.pack_id,
            status=original.front_matter.status,
            applies_to=list(original.front_matter.applies_to),
        )


def for_agents(sheet: Sheet, shelf: Shelf) -> Sheet:
    """Without the sources from packs that are now switched off, and with the rest masked as of now."""
    here, on_server = {pack.id for pack in shelf.packs()}, cache(shelf.offers)

    def is_available(source: Source) -> bool:
        return source.pack_id in here if source.pack_id else on_server(source.cited.scope)

    def screened(question: Question) -> Question:
        sources = filter(is_available, question.sources)
        masked = (replace(each, quote=shelf.masked(each.pack_id, each.quote)) for each in sources)
        return replace(question, sources=tuple(masked))

    return replace(sheet, questions=tuple(map(screened, sheet.questions)))


def _version(version: str) -> str:
    return version.strip() and clean_name(version)


def _typed(text: str, what: Message) -> str:
    """Sheets are exported, published and read by agents, so a secret must not get into one."""
    text = "\n".join(map(paths.printable, text.expandtabs().strip().splitlines()))
    _check_length(text, what)
    if secrets.find(text):
        raise Refusal(Code.SECRET, msg("{what}: this holds a likely secret. Leave that out.", what=what))
    return text


def _check_length(text: str, what: Message) -> None:
    if not 0 < len(text.strip()) <= MAX_TEXT_CHARACTERS:
        message = msg("{what}: give 1 to {limit:,} characters.", what=what, limit=MAX_TEXT_CHARACTERS)
        raise Refusal(BAD_ARGUMENT, message)


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        message = msg(
            "A sheet holds at most {questions:,} questions, each with at most {entries} sources and runs.",
            questions=MAX_QUESTIONS,
            entries=MAX_ENTRIES,
        )
        raise Refusal(BAD_ARGUMENT, message)
