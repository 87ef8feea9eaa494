"""The HTTP API, and the editor that runs on it."""
