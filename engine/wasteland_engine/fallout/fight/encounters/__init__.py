"""Picking opponents for a party: a rough guess at their strength, and then a search by simulation."""
