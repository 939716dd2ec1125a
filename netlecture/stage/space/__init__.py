"""Components in three dimensions: surfaces, and paper that folds."""
