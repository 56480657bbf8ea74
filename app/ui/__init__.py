"""The main window: the pack list, and the panes around the inspector."""
