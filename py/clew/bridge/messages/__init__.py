"""Types of message that several bridge calls send to pages, and the functions that build them.

The *bridge* is how a page's JavaScript calls Python, with JSON in and out. Each TypedDict here
describes a piece of that JSON, and the build turns it into a TypeScript type. `protocol.py` has the
messages that every call uses.
"""
