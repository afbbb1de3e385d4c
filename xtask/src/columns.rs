//! Rewrites a table of records as one list for each field. Values of one kind then stand together,
//! which makes the table about a sixth smaller once it is compressed. `Files::parsed` in
//! `crates/game` turns it back.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

/// Returns `{"columns": {field: [value, …]}}`, with `null` where a record lacks the field. Returns
/// `None` if the table is not a list of records.
pub fn of(table: &Value) -> Option<Value> {
    let records: Vec<_> = table.as_array()?.iter().map(Value::as_object).collect::<Option<_>>()?;
    let fields: BTreeSet<_> = records.iter().flat_map(|record| record.keys()).collect();
    let column = |field: &String| {
        let values = records.iter().map(|record| record.get(field).cloned().unwrap_or_default());
        (field.clone(), values.collect())
    };
    let columns: Map<_, _> = fields.into_iter().map(column).collect();
    (!columns.is_empty()).then(|| json!({ "columns": columns }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_records_becomes_columns_and_nothing_else_does() {
        let table = json!([{ "name": "ant", "level": 2 }, { "name": "bee" }]);
        let columns = json!({ "columns": { "level": [2, null], "name": ["ant", "bee"] } });
        assert_eq!(of(&table), Some(columns));
        for other in [json!({ "rules": {} }), json!([[1, 2]]), json!([])] {
            assert_eq!(of(&other), None);
        }
    }
}
