"""The source editor and the preview. `pane.EditorPane` is the way in."""
