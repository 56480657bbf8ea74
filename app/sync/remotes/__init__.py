"""The places that a pack is kept in step with: our server, a hosted one, and a folder."""
