//! Schemas of strings whose values come from a registry. None of this is in the WebAssembly.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::catalog::Platform;
use crate::options::RuleSetting;
use crate::rules;

macro_rules! choice {
    ($name:ident, $values:expr) => {
        pub struct $name;

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "enum": $values.collect::<Vec<_>>() })
            }
        }
    };
}

choice!(IssueCode, rules::all().map(|rule| rule.code));
choice!(PlatformName, Platform::ALL.iter().map(|platform| platform.name()));

pub fn rule_settings(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "propertyNames": generator.subschema_for::<IssueCode>(),
        "additionalProperties": generator.subschema_for::<RuleSetting>(),
    })
}
