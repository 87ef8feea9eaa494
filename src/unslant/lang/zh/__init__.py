"""Chinese. Every list and pattern here is in simplified characters."""
