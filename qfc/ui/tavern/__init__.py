"""The tavern's screens. Import them only when the tavern or a trial is opened."""
