"""The table as geometry and gestures: numbers in, intents out. It draws and words nothing."""

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, PILES, STOCK, Card, Pile

# The names of what lies on the table: all that the page knows of the engine.
__all__ = ["COLUMNS", "DECK", "FOUNDATIONS", "PILES", "STOCK", "Card", "Pile"]
