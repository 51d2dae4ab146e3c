"""Statistics and everything that shows them."""
