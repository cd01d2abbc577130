"""Making a character, and checking one."""
