"""The road: five dealers in one night."""
