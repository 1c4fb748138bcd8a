"""Make an animated GIF of a game. This needs Pillow, so it is never sent to the browser."""
