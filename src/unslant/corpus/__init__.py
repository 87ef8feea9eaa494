"""Whole corpora: reading them in a stream, auditing, cleaning, mining and annotating them."""
