"""Sentences, markup, files and edits."""
