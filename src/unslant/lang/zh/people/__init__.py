"""Biographies and CVs: their frames, and blinding them."""
