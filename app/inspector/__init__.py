"""One open pack: its files, usage, uploads, history and problems."""
