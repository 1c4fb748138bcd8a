"""The code that follows a visitor's function to make it a program. It is read as text."""
