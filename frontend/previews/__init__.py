"""What a link to the site unfurls as, and the picture of a result."""
