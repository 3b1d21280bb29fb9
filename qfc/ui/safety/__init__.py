"""Backups, the bin, moving a campaign, and what to do when a library will not open."""
