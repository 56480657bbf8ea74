"""The preview. It draws the renderer's tree itself, and lays out only the pieces that are in view."""
