"""Can this position be won by someone who knows every card? Imports only the engine."""

from game.solver.search import Answer, Search, Verdict, solve

__all__ = ["Answer", "Search", "Verdict", "solve"]
