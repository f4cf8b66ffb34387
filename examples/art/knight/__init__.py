"""The knight: a rigged low-poly model, built and animated by code."""
