"""One module a format version."""
