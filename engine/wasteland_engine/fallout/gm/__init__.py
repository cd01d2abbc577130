"""The GM's hand: damage and conditions that come from the story, and not from an action."""
