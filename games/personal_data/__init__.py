"""Everything that the site holds about one person: handing it over, and erasing it."""
