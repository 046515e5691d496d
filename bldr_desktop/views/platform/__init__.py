"""What touches the operating system: single instance, signals, crashes, languages and sound."""
