"""The whole chronicle, and the ways back into it."""
