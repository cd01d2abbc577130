"""A corpus of cases that tests any implementation of these rules, and its runner."""
