"""The search pane, the status bar's word on the index, and the search settings."""
