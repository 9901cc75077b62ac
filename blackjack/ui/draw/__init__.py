"""Pure layout: data and a size go in, a canvas comes out. No terminal is needed."""
