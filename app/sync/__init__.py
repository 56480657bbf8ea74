"""Keeping packs in step with a server and with linked folders."""
