"""What a desktop and a server say to each other, and the client that says it."""
