"""The way into a group, its home page, and the pages with which it looks after itself."""
