"""Training the token heads: `python -m unslant.training.tagger --help`."""
