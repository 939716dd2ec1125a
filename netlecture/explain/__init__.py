"""The lesson that `netlecture explain` makes from a network file."""
