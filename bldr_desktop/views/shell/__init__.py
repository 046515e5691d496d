"""Everything around the tables: the window, its menus, and the screens that both games share."""
