"""Editors for the roster, the bestiary and worlds."""
