"""Importing and exporting spreadsheets in the window."""
