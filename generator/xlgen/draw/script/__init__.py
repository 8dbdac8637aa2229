"""Shapes text in any script, and breaks it into lines."""
