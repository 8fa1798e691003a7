"""The coach on the site: reviews of finished matches, and hints in practice."""
