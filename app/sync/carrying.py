"""One exchange of files for a pack in the library, with its outcome stored for whoever shows the status."""

from collections.abc import Sequence
from functools import partial

from app.core.messages import Code, Refusal
from app.importing.pictured import read_images
from app.remote.errors import OFFLINE, UNAUTHORIZED
from app.storage.access import Pack
from app.storage.bindings import Binding, Bindings, Kind
from app.storage.library import Library
from app.storage.reasons import Reason
from app.storage.secrets import HarmlessMarks
from app.sync import review
from app.sync.exchange import Exchange
from app.sync.gate import SecretGate
from app.sync.ledger import PackLedger
from app.sync.questions import Stop
from app.sync.remotes.base import Remote
from app.sync.report import Item, Report

_ENDS_THE_ROUND = (OFFLINE, UNAUTHORIZED, Code.LIBRARY_UNAVAILABLE)


def ends_the_round(refusal: Refusal) -> bool:
    """Any other refusal concerns one pack, and the rest go on."""
    return refusal.code in _ENDS_THE_ROUND


def carry(
    library: Library,
    pack: Pack,
    binding: Binding,
    remote: Remote,
    report: Report,
    *,
    read_only: Refusal | None = None,
    also_held: Sequence[Reason] = (),
) -> Binding:
    """Returns the binding as it is afterwards. `also_held` is what else of the pack could not travel."""
    waits = binding.kind is Kind.SERVER and review.is_on(library)
    approved = review.approvals(library).get(pack.id, [])
    gate = SecretGate(HarmlessMarks(library.trusted().access).of(pack.id), partial(read_images, library.home))
    exchange = Exchange(
        PackLedger(library, binding),
        remote,
        gate,
        answer=binding.answer,
        approved=set(approved) if waits else None,
        read_only=read_only,
    )
    done = exchange.progress
    try:
        stamp = exchange.run()
    except Stop as stop:
        outcome: dict[str, object] = {"question": stop.question, "answer": None}
    except Refusal as refusal:
        if ends_the_round(refusal):
            raise
        outcome = {"held": [*also_held, Reason.of(refusal)]}
    else:
        outcome = {
            "synced_stamp": stamp,
            "mark": remote.mark,
            "held": [*also_held, *(Reason.of(why, path) for path, why in sorted(done.held.items()))],
            "question": None,
            "answer": binding.answer if done.held else None,
        }
        if approved and binding.kind is Kind.SERVER:
            review.spend(library, pack.id, approved)
    finally:
        for items, paths in (
            (report.pushed, done.pushed),
            (report.pulled, done.pulled),
            (report.merged, done.merged),
        ):
            items += (Item(str(pack.scope), path) for path in sorted(paths))
    if all(getattr(binding, name) == value for name, value in outcome.items()):
        return Bindings(library.database).find(pack.id, binding.kind) or binding  # A commit wakes every view.
    return Bindings(library.database).amend(binding, **outcome)
