"""Reviewing converted documents before they become pages, and distilling them with a model."""
