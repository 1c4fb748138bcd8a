"""Runs the `clew` command when the package is started as `python -m clew`."""

from clew.cli import main

if __name__ == "__main__":
    main(prog_name="clew")
