//! Rewrites a table of records as one list for each field. Values of one kind then stand together,
//! which makes the table about a sixth smaller once it is compressed. `Files::parsed` in
//! `crates/game` turns it back.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

/// Turns a list of records into `{"by_field": {field: [gaps, values]}}`, and so too every such list in an
/// object. Each gap is the number of records without the field before the next value. There are none if
/// every record has it.
pub fn of(json: &Value) -> Value {
    match json {
        Value::Object(parts) => parts.iter().map(|(key, part)| (key.clone(), of(part))).collect(),
        Value::Array(records) if !records.is_empty() && records.iter().all(is_a_record) => {
            let keys = records.iter().filter_map(Value::as_object).flat_map(Map::keys);
            let fields: BTreeSet<_> = keys.collect();
            let columns = fields.into_iter().map(|field| (field.clone(), column(records, field)));
            json!({ "by_field": columns.collect::<Value>() })
        }
        other => other.clone(),
    }
}

fn is_a_record(json: &Value) -> bool {
    json.as_object().is_some_and(|fields| !fields.is_empty())
}

fn column(records: &[Value], field: &str) -> Value {
    let (mut gaps, mut values, mut gap) = (Vec::new(), Vec::new(), 0);
    for record in records {
        match record.get(field) {
            Some(value) => {
                gaps.push(std::mem::take(&mut gap));
                values.push(value);
            }
            None => gap += 1,
        }
    }
    if values.len() == records.len() {
        gaps.clear();
    }
    json!([gaps, values])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_records_becomes_columns_and_nothing_else_does() {
        let table = json!([{ "name": "ant" }, { "name": "bee", "level": null }]);
        let columns =
            json!({ "by_field": { "level": [[1], [null]], "name": [[], ["ant", "bee"]] } });
        assert_eq!(of(&table), columns);
        assert_eq!(of(&json!({ "new": table })), json!({ "new": columns }));
        for other in [json!({ "rules": {} }), json!([[1, 2]]), json!([]), json!([{}])] {
            assert_eq!(of(&other), other);
        }
    }
}
