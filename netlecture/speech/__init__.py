"""From caption text to sound."""
