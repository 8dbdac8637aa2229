"""49 Shades Darker: turn up cards so that one ink rises, judging by their circles alone."""
