"""Colour as it prints: ink to Lab through a press profile, and what eyes make of it."""
