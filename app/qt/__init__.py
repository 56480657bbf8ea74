"""What all of the window shares: theme, icons, wording, the operation runner and small widgets."""
