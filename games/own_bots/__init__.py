"""An author's bot, which is one function. It runs only on the author's own machine. No Django."""
