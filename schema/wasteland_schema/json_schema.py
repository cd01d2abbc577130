"""The engine's types as JSON Schema, in the dialect of OpenAPI 3.1 or 3.0."""

from typing import Any

from wasteland_engine.core.dice_reader import MAX_LENGTH
from wasteland_engine.core.limits import DEFAULT_LIMITS
from wasteland_engine.core.model import Notation, Seed
from wasteland_schema.descriptions import SNAPSHOT_INPUT, described
from wasteland_schema.envelope import input_fields
from wasteland_schema.names import input_name
from wasteland_schema.shapes import Field, Shape, description_of, fields_of, has_snapshot

Json = dict[str, Any]

_TYPES = {int: "integer", float: "number", bool: "boolean", str: "string", tuple: "array"}
_BOUNDS = {str: ("minLength", "maxLength"), tuple: ("minItems", "maxItems")}


class Schemas:
    """Writes schemas, and gathers the named ones that they refer to."""

    def __init__(self, *, legacy: bool) -> None:
        self.named: dict[str, Json] = {}
        self._legacy = legacy

    def of(self, shape: Shape, *, is_input: bool, nullable: bool = False) -> Json:
        if shape.is_model or shape.is_choice:
            schema = self._reference(shape, is_input)
        else:
            schema = {"type": _TYPES[shape.base]}
            if shape.base is float:
                schema["format"] = "double"  # or a generated client may hold it in 32 bits
            if shape.item:
                schema["items"] = self.of(shape.item, is_input=is_input, nullable=shape.item.optional)
            if is_input:
                schema |= self._bounds(shape)
        return self._or_null(schema) if nullable else schema

    def _reference(self, shape: Shape, is_input: bool) -> Json:
        name = input_name(shape.base) if is_input and shape.is_model else shape.base.__name__
        if name not in self.named:
            if shape.is_choice:
                schema = {"type": "string", "enum": [member.value for member in shape.base]}
            else:
                schema = self._object(shape.base, is_input)
            self.named[name] = {"description": description_of(shape.base), **schema}
        return {"$ref": f"#/components/schemas/{name}"}

    def _object(self, model: type, is_input: bool) -> Json:
        fields = input_fields(model) if is_input else fields_of(model)
        properties = {field.json_name: self._property(field, is_input) for field in fields}
        if not is_input:
            required = [field for field in fields if field.default is not None or not field.nullable]
        elif has_snapshot(model):
            properties["snapshot"] = {"description": SNAPSHOT_INPUT, "type": "string"}
            required = []
        else:
            required = [field for field in fields if field.required]
        schema: Json = {"type": "object", "properties": properties}
        if required:
            schema["required"] = [field.json_name for field in required]
        # A result stays open, so that a field added later breaks no client.
        return schema | {"additionalProperties": False} if is_input else schema

    def _property(self, field: Field, is_input: bool) -> Json:
        # Null in an input only means "left out". To declare it would complicate every generated type.
        nullable = not is_input and field.nullable and field.default is not None
        schema = self.of(field.shape, is_input=is_input, nullable=nullable)
        if self._legacy and "$ref" in schema:
            schema = {"allOf": [schema]}  # 3.0 ignores whatever stands beside a reference
        return {"description": described(field, with_default=is_input), **schema}

    def _bounds(self, shape: Shape) -> Json:
        if shape.marker(Seed) and not self._legacy:
            return {"type": ["string", "integer"]}
        bounds = shape.bounds(DEFAULT_LIMITS) or (shape.marker(Notation) and (1, MAX_LENGTH))
        return (
            dict(zip(_BOUNDS.get(shape.base, ("minimum", "maximum")), bounds, strict=True)) if bounds else {}
        )

    def _or_null(self, schema: Json) -> Json:
        if "$ref" not in schema:
            return schema | ({"nullable": True} if self._legacy else {"type": [schema["type"], "null"]})
        if not self._legacy:
            return {"anyOf": [schema, {"type": "null"}]}
        target = self.named[schema["$ref"].rpartition("/")[2]]
        return {"type": target["type"], "nullable": True, "allOf": [schema]}
