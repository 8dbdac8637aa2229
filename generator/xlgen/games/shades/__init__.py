"""49 Shades Darker: turn up cards so that one ink rises, judging by their circles alone."""

ABOUT = "A card game about seeing colour. Turn over your cards so that one ink rises, judging by their circles alone."
