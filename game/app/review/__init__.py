"""What the review shows beside the table. `modes/reviewing.py` drives it."""
