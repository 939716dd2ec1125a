"""What the other packages pass to each other: lessons, their timelines, and the manifest."""
