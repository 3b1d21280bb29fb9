"""The library's Alembic revisions; installed as `qfc_migrations`."""
