"""The map: a pack drawn outward from its catalogue."""

from app.inspector.map.view import MapView

__all__ = ["MapView"]
