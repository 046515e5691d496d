"""What the command line runs besides the window. Only `self_test` uses Qt."""
