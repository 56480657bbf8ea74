"""Scripts for working on Dutypack. They are not part of the wheel."""
