"""Managing the server's people, teams and keys."""
