"""How each state of sync reads and looks."""

from typing import NamedTuple

from app.qt.text import ago, tr, worded
from app.qt.widgets import Tone
from app.sync.status import REVIEW, PackStatus, State, Status

_LISTED_AT_MOST = 5
_TONES = {
    State.STOPPED: Tone.ERROR,
    State.CONFLICT: Tone.ERROR,
    State.DETACHED: Tone.WARNING,
    State.HELD: Tone.WARNING,
    State.PENDING: Tone.INFO,
    State.FAILING: Tone.ERROR,
    State.OFFLINE: Tone.WARNING,
    State.SYNCED: Tone.SUCCESS,
}


class Badge(NamedTuple):
    text: str
    tone: Tone
    tooltip: str
    """Plain text."""


def of_pack(status: PackStatus) -> Badge:
    lines = [worded(question.message) for question in status.questions]
    if status.conflicts:
        lines.append(tr("In conflict: {paths}", paths=status.conflicts))
    lines += (worded(reason.message) for reason in status.held[:_LISTED_AT_MOST])
    if status.is_behind:
        lines.append(tr("There are changes that have not been sent yet."))
    if status.folder:
        lines.append(tr("Linked to {folder}", folder=status.folder.address))
    server = Status(status.connection)
    return _badge(status.state, [*lines, *_about_server(server), *map(worded, server.notes())])


def of_all(status: Status) -> Badge | None:
    if (state := status.state) is None:
        return None
    text, tone, tooltip = _badge(state, _about_server(status))
    packs, server = status.packs.values(), status.connection
    if state is State.CONFLICT:
        text = tr("{count:# conflict|# conflicts}", count=sum(len(each.conflicts) for each in packs))
    elif state is State.HELD and (
        count := sum(bool(why.path) and why.code != REVIEW for each in packs for why in each.held)
    ):
        text = tr("{count:# file|# files} held back", count=count)
    elif state is State.PENDING and (count := awaiting_review(status)):
        text = tr("{count:# change|# changes} to review", count=count)
    elif state is State.SYNCED and server and server.synced_at:
        text = tr("Synced {when}", when=ago(server.synced_at))
    elif state is State.OFFLINE and server and server.synced_at:
        text = tr("Offline, last synced {when}", when=ago(server.synced_at))
    return Badge(text, tone, tooltip)


def awaiting_review(status: Status) -> int:
    return sum(reason.code == REVIEW for each in status.packs.values() for reason in each.held)


def last_sync(status: Status) -> str:
    when = status.connection and status.connection.synced_at
    return tr("Last synced {when}.", when=ago(when)) if when else tr("Not synced yet.")


def _about_server(status: Status) -> list[str]:
    if (server := status.connection) is None:
        return []
    return [
        *(worded(reason.message) for reason in (server.question, server.trouble) if reason),
        last_sync(status),
    ]


def _badge(state: State, lines: list[str]) -> Badge:
    names = {
        State.STOPPED: tr("Needs a decision"),
        State.CONFLICT: tr("Conflict"),
        State.DETACHED: tr("Detached"),
        State.HELD: tr("Held"),
        State.PENDING: tr("Pending"),
        State.FAILING: tr("Cannot sync"),
        State.OFFLINE: tr("Offline"),
        State.SYNCED: tr("Synced"),
    }
    return Badge(names[state], _TONES[state], "\n".join(lines))
