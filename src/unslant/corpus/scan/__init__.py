"""`unslant scan`: one pass that checks every row, and one for each cleaned copy."""
