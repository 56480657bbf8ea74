"""The agent view, the inbox of proposals, and the dialogs that get a team started with agents."""
