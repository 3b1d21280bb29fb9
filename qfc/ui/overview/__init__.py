"""A campaign at a glance: its road and its party."""
