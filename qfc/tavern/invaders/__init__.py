"""Invaders: the field and its waves, the power-ups, and the game that steps them."""
