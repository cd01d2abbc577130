"""The HTTP service and its command line."""

from importlib.metadata import version

VERSION = version("wasteland-rules")
