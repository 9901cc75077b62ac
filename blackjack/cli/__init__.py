"""The command line: picking a command, reading its flags, and printing what it finds."""
