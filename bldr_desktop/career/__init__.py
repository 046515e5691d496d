"""What is worked out from results. No Qt and no I/O."""
