"""The seeded experiments behind the lessons. They follow the lessons, and are not a public API."""
