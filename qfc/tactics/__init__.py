"""Bots, and the games they play on the rules engine to forecast a quest. All of it is pure."""
