"""The `klondike` command."""
