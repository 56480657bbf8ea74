"""Bringing files and documents into a pack, and taking a pack out."""
