"""The token heads: small models that answer for each word, and not for a whole sentence."""

from pathlib import Path

SHIPPED = Path(__file__).with_name("weights")
