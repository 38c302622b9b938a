"""What belongs to a player and is kept on their device: games, settings and results."""
