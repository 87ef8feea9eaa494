"""The papers' experiments and our own, run through the public functions."""
