"""The site: settings, routing, the command line and one-process mode."""
