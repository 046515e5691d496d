"""Block Rush's blocks in pymunk. No Qt."""
