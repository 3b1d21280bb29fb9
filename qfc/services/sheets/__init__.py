"""The roster and the bestiary as spreadsheets."""
