"""Forecasts and balancing in the window."""
