"""Evidence sheets: the questions of one task, each answered from a cited passage or left to confirm."""
