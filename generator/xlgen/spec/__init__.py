"""Reading specs: from bytes as people save them to checked values that remember their place."""
