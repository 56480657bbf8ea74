"""Dutypack: Knowledge Packs for on-call AI agents."""

__version__ = "0.1.0"
