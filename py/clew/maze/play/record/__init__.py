"""What counts, decided from a record of what happened. The page records, and nothing else decides."""
