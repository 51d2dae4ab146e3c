"""Small servers that speak the real apps' APIs, for the embedded stack."""
