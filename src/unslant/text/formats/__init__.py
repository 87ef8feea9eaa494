"""Import paths that the first release documented. The code is in `unslant.formats`."""
