"""Texas hold'em for two, at a fixed limit."""
