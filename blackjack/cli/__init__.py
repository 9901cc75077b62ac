"""The command line: arguments, and one small module a command."""
