"""Revising text: `fix` and `swap`."""
