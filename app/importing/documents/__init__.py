"""Turns PDF, Office and HTML documents into Markdown, offline. Start at `convert.convert`."""
