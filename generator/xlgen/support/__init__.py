"""What the work needs and no user sees: processes, progress bars, limits and the bundled files."""
