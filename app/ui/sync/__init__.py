"""Sync in the window: its status, its settings, and the dialogs where a person decides."""
