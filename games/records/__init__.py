"""A match as a document: its entries, the exported file, verifying one, and stepping through one."""
