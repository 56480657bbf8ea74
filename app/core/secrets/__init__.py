"""Likely secrets: finding them, and hiding them from whatever leaves this computer."""

from app.core.secrets.detect import Secret, find
from app.core.secrets.hide import MASK, REMOVED, Eraser, holds_mask, mask
from app.core.secrets.patterns import SecretKind

__all__ = ["MASK", "REMOVED", "Eraser", "Secret", "SecretKind", "find", "holds_mask", "mask"]
