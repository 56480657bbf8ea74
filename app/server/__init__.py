"""The team server: the library behind HTTP. It has no rules of its own."""
