"""The calls, each of which is named after its module here and its function."""
