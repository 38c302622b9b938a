"""Advice that rests on proof: tips, the way back from a lost position, and the finish."""
