"""A file for each command, named after it. Each imports what it needs when it runs, so that --help is instant."""
