"""What the chat apps share. Each adds a `Workspace` for its API, and its own tools."""
