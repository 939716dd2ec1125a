"""Makes captions, slides, the handout and the page from videos and their timelines alone."""
