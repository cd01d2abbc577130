"""What the one whose turn it is may do, for an app to offer as buttons."""
