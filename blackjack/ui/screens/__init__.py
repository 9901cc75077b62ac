"""The curses screens. Each reads keys, changes the sitting and shows a layout."""
