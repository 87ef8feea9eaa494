"""The checker, and one file per rule."""
