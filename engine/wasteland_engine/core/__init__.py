"""What both games share: dice, explanations, refusals, limits, and how a type is declared."""
