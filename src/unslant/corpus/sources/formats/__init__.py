"""One kind of `Source` a file."""
