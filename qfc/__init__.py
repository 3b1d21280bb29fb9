"""A campaign manager for the tabletop game Quest for the Crown."""
