"""The embedding model: which ones there are, how one is installed, and how it is run."""
