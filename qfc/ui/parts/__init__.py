"""Pieces that several screens share. Unlike the kit, they know the game and the library."""
