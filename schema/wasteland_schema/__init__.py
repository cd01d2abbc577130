"""The table of operations, and the JSON, GraphQL and OpenAPI that are derived from it."""

from wasteland_schema.running import call

__all__ = ["call"]
