"""What `inspect` and `explain` say about a network file. Nothing here imports Manim."""
