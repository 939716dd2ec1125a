"""`netlecture watch`: a page that shows each step of a lesson as soon as it is edited."""
