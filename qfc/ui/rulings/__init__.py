"""The Tactician's rulings: menus for the quick ones, dialogs for those that need values."""
