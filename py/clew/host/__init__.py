"""What only a computer of one's own can do: files, processes, serving. Never sent to a browser."""
