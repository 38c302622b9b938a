"""The rules of Klondike, on immutable values. Imports nothing else of ours."""
