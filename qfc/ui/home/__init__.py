"""The first screen: continue, begin or find a campaign."""
