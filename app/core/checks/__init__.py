"""What is wrong with a pack, and how to put it right. No problem ever stops a save."""

from app.core.checks.checker import Checker, in_order
from app.core.checks.problem import Check, Problem, Severity

__all__ = ["Check", "Checker", "Problem", "Severity", "in_order"]
