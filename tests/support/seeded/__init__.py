"""What makes a test's server do the same on every run, on a machine of any speed. None of it is installed."""

# While the data folder has a file of this name, UNO windows run by the real clock.
REAL_WINDOWS = "real-windows"
