"""What the world's scripts demand: glyphs, marks, direction, and the places where a line may end."""
