"""The framed parts of the table: the seats, the prompt, the log and what opens over them."""
