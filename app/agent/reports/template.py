"""Filling a template that anyone in a team may have written.

Liquid calls nothing and, with no loader, reads no file. A worker process bounds its time and memory.
"""

from typing import Any

from app.core.content import BOM, LINE_END
from app.core.messages import Refusal, msg
from app.jobs.limited import Ask, Limits, run_limited

BAD_TEMPLATE = "bad_template"
_LIMITS = Limits(seconds=20, mebibytes=512)
_MAX_ITERATIONS = 1_000_000


def filled(name: str, source: str, values: dict[str, Any]) -> str:
    try:
        return run_limited(_render, LINE_END.sub("\n", source.removeprefix(BOM)), values, limits=_LIMITS)
    except Refusal as refusal:
        raise Refusal(
            BAD_TEMPLATE, msg("{template}: {cause}", template=name, cause=refusal.message)
        ) from None


def _render(_ask: Ask, source: str, values: dict[str, Any]) -> str:
    from liquid import Environment
    from liquid.exceptions import LiquidError

    class Bounded(Environment):
        loop_iteration_limit = _MAX_ITERATIONS

    try:
        return Bounded().from_string(source).render(**values)
    except LiquidError as error:
        line = source.count("\n", 0, error.token.start_index) + 1 if error.token else 1
        raise Refusal(
            BAD_TEMPLATE, msg("Line {line}: {cause}.", line=line, cause=str(error.message))
        ) from None
