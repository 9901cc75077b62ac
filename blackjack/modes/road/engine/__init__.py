"""The road's rules and catalogues. They know nothing of screens or saves."""
