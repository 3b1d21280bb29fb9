"""Picking a campaign up again."""
