"""The Main Game screen."""
