"""One campaign, whole, to and from one file."""
