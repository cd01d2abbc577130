"""Write the GraphQL schema and the two OpenAPI descriptions, which are derived from the engine's types."""

import json
from pathlib import Path

from wasteland_schema.graphql.schema import strawberry_schema
from wasteland_schema.openapi import document

ROOT = Path(__file__).resolve().parent.parent


def generated() -> dict[str, str]:
    """The text of each file, by its path."""
    return {
        "schema/schema.graphql": strawberry_schema().as_str() + "\n",
        "openapi/openapi.json": json.dumps(document("3.1"), indent=1, ensure_ascii=False) + "\n",
        "openapi/openapi-3.0.json": json.dumps(document("3.0"), indent=1, ensure_ascii=False) + "\n",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        (ROOT / path).write_text(text, encoding="utf-8")
