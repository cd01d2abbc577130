"""Write the JSON Schema of a conformance case."""

import json

from wasteland_conformance.cases import CASE_SCHEMA, Case


def case_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Case.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    CASE_SCHEMA.write_text(case_schema())
