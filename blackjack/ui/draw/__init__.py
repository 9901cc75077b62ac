"""Drawing. Each function takes data and a size and draws on a canvas, so none needs a terminal."""
