"""GraphQL: the Strawberry schema, and the cached plans that answer most requests without it."""
