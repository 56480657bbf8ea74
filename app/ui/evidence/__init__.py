"""Evidence sheets and reports."""
