"""The window: one folder a screen, all built from the kit."""
