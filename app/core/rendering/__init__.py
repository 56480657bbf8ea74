"""Markdown to a tree of safe HTML, which the preview draws and the export writes out."""
