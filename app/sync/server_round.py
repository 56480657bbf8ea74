"""One round with the server: ask what changed, follow it, then exchange each pack that needs it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from app.core.messages import Refusal, msg
from app.storage import connection as stored
from app.storage.access import Pack
from app.storage.bindings import Binding, Bindings, Kind, Standing
from app.storage.database import now
from app.storage.library import Library
from app.storage.reasons import Reason
from app.sync import review
from app.sync.arrivals import Arrivals, all_packs
from app.sync.carrying import ends_the_round
from app.sync.pack_sync import PackSync
from app.sync.questions import Stop, Topic
from app.sync.remotes.server import Known, RemotePack, Server, Survey
from app.sync.report import Report
from app.sync.roster import Roster, other_server

_FEW_PACKS = 2


class ServerRound:
    def __init__(self, library: Library, server: Server, report: Report, *, thorough: bool) -> None:
        """A `thorough` round also tries again what was held, though nothing has changed since."""
        self._library = library
        self._trusted = library.trusted()
        self._server = server
        self._thorough = thorough
        self._bindings = Bindings(library.database)
        self._roster = Roster(library)
        self._arrivals = Arrivals(library, self._roster)
        self._packs = PackSync(library, server, self._roster, report)

    def run(self) -> None:
        """Raises `Stop` before anything is changed, or a refusal if the server is out of reach."""
        bindings = self._live_bindings()
        survey = self._server.survey(self._known(bindings))
        self._check_same_server(survey, bindings)
        if survey.directory:
            self._roster.adopt(survey.directory)
        if survey.packs or survey.gone:
            self._arrivals.follow(survey)
            self._exchange_all(survey.packs)
        self._send_new_packs()
        self._roster.mirror_memberships()
        outcome = {"synced_at": now(), "trouble": None, "question": None, "unplaced": self._arrivals.unplaced}
        guarded = self._roster.connection.guarded if self._server.guarded is None else self._server.guarded
        stored.amend(self._library.database, guarded=guarded, **outcome)

    def _live_bindings(self) -> list[tuple[Pack, Binding]]:
        """A detached pack in the trash is given up: its deletion must never reach the server."""
        with self._library.database.read():
            packs = all_packs(self._library)
            tied = [(packs[binding.pack_id], binding) for binding in self._bindings.of_kind(Kind.SERVER)]
        live = []
        for pack, binding in tied:
            if binding.is_detached and pack.deleted_at is not None:
                self._bindings.remove(binding)
            elif binding.standing is not Standing.DELETED:
                live.append((pack, binding))
        return live

    def _known(self, bindings: list[tuple[Pack, Binding]]) -> Known:
        approved = review.approvals(self._library)

        def is_due(pack: Pack, binding: Binding) -> bool:
            is_unfinished = (
                binding.flight or binding.answer or any(not reason.paths for reason in binding.held)
            )
            return bool(
                binding.synced_stamp != pack.stamp
                or binding.standing is Standing.VANISHED
                or is_unfinished
                or self._roster.team(pack.scope) != binding.team
                or (self._roster.connection.is_ours and pack.enabled != binding.enabled)
                or pack.id in approved
                or (self._thorough and binding.held)
            )

        return Known(
            {binding.address: binding.mark for _, binding in bindings},
            {binding.address for pack, binding in bindings if is_due(pack, binding)},
            [binding.flight for _, binding in bindings if binding.flight],
            self._roster.connection.directory_mark,
        )

    def _check_same_server(self, survey: Survey, bindings: list[tuple[Pack, Binding]]) -> None:
        connection = self._roster.connection
        is_another = survey.server_id not in (None, connection.server_id)
        if is_another and not bindings and survey.directory:
            for binding in self._bindings.of_kind(Kind.SERVER):  # Those of deleted packs.
                self._bindings.remove(binding)
            self._roster.connection = stored.amend(
                self._library.database, server_id=survey.server_id, teams={}
            )
        elif is_another:
            raise Stop(Reason(Topic.OTHER_SERVER, other_server(connection.url)))
        if survey.rewound:
            message = msg("{url} has gone back to an earlier state, as after a restore.", url=connection.url)
            raise Stop(Reason(Topic.REWOUND_SERVER, message))
        member_of = survey.directory.member_of if survey.directory else connection.member_of
        expected = [
            binding.address
            for pack, binding in bindings
            if binding.standing is Standing.ATTACHED
            and pack.deleted_at is None
            and binding.team in (0, *member_of)
        ]
        if len(expected) >= _FEW_PACKS and all(survey.gone.get(each) == "unknown" for each in expected):
            message = msg(
                "{url} no longer has any of your {count} packs.", url=connection.url, count=len(expected)
            )
            raise Stop(Reason(Topic.EMPTIED_SERVER, message))

    def _exchange_all(self, remotes: Mapping[str, RemotePack]) -> None:
        """Moves go last, since one may take this person's rights away, and need the scope of another."""
        moving = []
        for pack, binding in self._live_bindings():
            if remote := remotes.get(binding.address):
                with self._noting(binding):
                    if pack.deleted_at is not None:
                        self._packs.delete(pack, binding, remote)
                    elif self._packs.exchange(pack, binding, remote, self._arrivals.blocked.get(pack.id)):
                        moving.append((pack, binding))
        while moving:
            refused = [(pack, binding) for pack, binding in moving if not self._packs.move(pack, binding)]
            moving = refused if len(refused) < len(moving) else []

    def _send_new_packs(self) -> None:
        with self._library.database.read():
            bindings = {binding.pack_id: binding for binding in self._bindings.of_kind(Kind.SERVER)}
            packs = self._trusted.packs.list()
        for pack in packs:
            if (binding := bindings.get(pack.id)) and binding.standing is not Standing.DELETED:
                continue
            try:
                binding, remote = (binding and self._packs.restore(binding)) or self._packs.create(pack)
            except Refusal as refusal:
                if ends_the_round(refusal):
                    raise
                self._arrivals.unplaced[str(pack.scope)] = Reason.of(refusal)
            else:
                with self._noting(binding):
                    self._packs.exchange(pack, binding, remote)

    @contextmanager
    def _noting(self, binding: Binding) -> Iterator[None]:
        """One pack's trouble does not stop the others."""
        try:
            yield
        except Refusal as refusal:
            if ends_the_round(refusal):
                raise
            self._bindings.amend(binding, held=[Reason.of(refusal)])
