"""The curses screens. Each reads keys, acts on them and shows a layout."""
