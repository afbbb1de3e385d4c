//! A JSON Schema as a TypeScript type.

use serde_json::Value;

pub fn declaration(name: &str, schema: &Value) -> String {
    format!("\n{}export type {name} = {};\n", comment(schema, ""), type_of(schema, ""))
}

fn comment(schema: &Value, indent: &str) -> String {
    let text = schema["description"].as_str().filter(|text| !text.is_empty());
    text.map(|text| format!("{indent}/** {} */\n", text.replace('\n', " "))).unwrap_or_default()
}

fn type_of(schema: &Value, indent: &str) -> String {
    let union = |members: &[Value], of: &dyn Fn(&Value) -> String| {
        members.iter().map(of).collect::<Vec<_>>().join(" | ")
    };
    if let Some(path) = schema["$ref"].as_str() {
        path.rsplit('/').next().unwrap_or(path).to_owned()
    } else if let Some(value) = schema.get("const") {
        value.to_string()
    } else if let Some(values) = schema["enum"].as_array() {
        union(values, &Value::to_string)
    } else if let Some(members) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        union(members, &|member| type_of(member, indent))
    } else if let Some([only]) = schema["allOf"].as_array().map(Vec::as_slice) {
        type_of(only, indent)
    } else if let Some(kinds) = schema["type"].as_array() {
        union(kinds, &|kind| of_kind(kind, schema, indent))
    } else {
        of_kind(&schema["type"], schema, indent)
    }
}

fn of_kind(kind: &Value, schema: &Value, indent: &str) -> String {
    match (kind.as_str(), &schema["items"]) {
        (Some("integer"), _) => "number".to_owned(),
        (Some("array"), Value::Array(members)) => {
            let members: Vec<_> = members.iter().map(|member| type_of(member, indent)).collect();
            format!("[{}]", members.join(", "))
        }
        (Some("array"), item) => format!("Array<{}>", type_of(item, indent)),
        (Some("object"), _) => object(schema, indent),
        (Some(plain), _) => plain.to_owned(),
        (None, _) => "unknown".to_owned(),
    }
}

fn object(schema: &Value, indent: &str) -> String {
    let Some(properties) = schema["properties"].as_object() else {
        return format!("Record<string, {}>", type_of(&schema["additionalProperties"], indent));
    };
    let inner = format!("{indent}  ");
    let mut text = "{\n".to_owned();
    for (key, property) in properties {
        let key = Value::from(key.as_str());
        let is_required = schema["required"].as_array().is_some_and(|keys| keys.contains(&key));
        let mark = if is_required { "" } else { "?" };
        text += &comment(property, &inner);
        text += &format!("{inner}{key}{mark}: {};\n", type_of(property, &inner));
    }
    text + indent + "}"
}
