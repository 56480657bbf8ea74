"""What the server gives agents: MCP, and the endpoints that desktops use on their behalf."""
