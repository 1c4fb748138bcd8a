"""The referee's and the judge's adapters for a page, where a program is code in the sandbox."""
