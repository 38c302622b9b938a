"""The game as the page runs it: a message goes in, and effects and a view come out."""
