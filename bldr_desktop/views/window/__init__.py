"""The main window, its menus, and the way between screens."""
