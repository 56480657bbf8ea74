"""Readers for the Office Open XML formats, straight from their XML."""
