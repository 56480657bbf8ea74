"""`index.db`: everything in it is derived from the library, and it may be deleted at any time."""
