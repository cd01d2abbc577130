"""The table of operations, and the JSON, GraphQL and OpenAPI that are derived from it."""
