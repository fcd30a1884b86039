//! The JSON Schema of plans and traces, from the tables that validation reads. It is not in the WebAssembly.

use serde_json::{Map, Value, json};

use crate::catalog::shapes::plan::{PLAN, TRACE};
use crate::catalog::shapes::{Field, Shape, Type};

pub fn json_schema() -> Value {
    let (mut plan, mut trace) = (of_shape(&PLAN), of_shape(&TRACE));
    plan["properties"]["request"]["required"] = json!(["model", "max_tokens"]);
    trace["properties"]["plan"] = json!({ "$ref": "#/definitions/plan" });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "turnlint plan or trace",
        "description": "The shape alone. What a plan must state depends on its request, which turnlint checks.",
        "oneOf": [{ "$ref": "#/definitions/plan" }, { "$ref": "#/definitions/trace" }],
        "definitions": { "plan": plan, "trace": trace },
    })
}

fn of_shape(shape: &Shape) -> Value {
    let properties: Map<_, _> = shape.fields.iter().map(|field| (field.name.to_owned(), of_field(field))).collect();
    let required: Vec<_> = shape.fields.iter().filter(|field| field.required).map(|field| field.name).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn of_field(field: &Field) -> Value {
    let mut schema = of_type(field.ty);
    if !field.doc.is_empty() {
        schema["description"] = field.doc.into();
    }
    schema
}

fn of_type(ty: &Type) -> Value {
    match *ty {
        Type::Bool => json!({ "type": "boolean" }),
        Type::Int(least, most) => json!({ "type": "integer", "minimum": least, "maximum": most }),
        Type::Str => json!({ "type": "string" }),
        Type::Enum(values) => json!({ "type": "string", "enum": values }),
        Type::Json => json!({ "type": "object" }),
        Type::Object(shape) => of_shape(shape),
        Type::Map(value) => json!({ "type": "object", "additionalProperties": of_type(value) }),
        Type::List(item, u32::MAX) => json!({ "type": "array", "items": of_type(item) }),
        Type::List(item, most) => json!({ "type": "array", "items": of_type(item), "maxItems": most }),
        _ => json!({}),
    }
}
