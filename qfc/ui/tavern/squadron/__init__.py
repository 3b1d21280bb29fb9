"""Squadron Scramble's table."""
