"""What several calls send to a page, and how it is written."""
