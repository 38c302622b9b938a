"""Klondike Solitaire: the rules, a solver, a coach and the page that plays them."""
