"""The pages: views, templates, CSS and ES modules."""
