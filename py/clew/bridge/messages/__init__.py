"""Types of message that several bridge calls send to pages, and the functions that build them."""
