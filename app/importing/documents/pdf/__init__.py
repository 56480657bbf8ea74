"""Reads PDF. A page holds only placed text, so its structure is worked out from fonts and positions."""
