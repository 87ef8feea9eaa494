"""The encoder and its shipped weights."""
