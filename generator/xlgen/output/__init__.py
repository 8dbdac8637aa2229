"""The output folder: the record of what xlgen wrote there, its index page, and how it is changed safely."""
