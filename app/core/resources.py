"""Where the files that ship with the app are: beside the `app` package, in a checkout and in a wheel."""

from pathlib import Path

RESOURCES = Path(__file__).parents[2] / "resources"
