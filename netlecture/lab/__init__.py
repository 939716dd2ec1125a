"""Set-ups for the lab: from a lesson's lab.toml, and those that every course has."""
