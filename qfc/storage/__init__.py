"""The library: one SQLite file behind repositories and a unit of work."""
