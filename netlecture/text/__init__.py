"""JSON and TOML as they are read, and Typst as it is written."""
