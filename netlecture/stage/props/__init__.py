"""Pictures made for particular lessons. They follow those lessons, and are not a public API."""
