"""The ways in which a chart can be laid out in its file. Each turns lines of cells into hands with their moves."""
