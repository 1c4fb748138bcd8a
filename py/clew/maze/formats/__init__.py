"""Read and write mazes as text and as files. `detect.py` is the entry point for reading."""
