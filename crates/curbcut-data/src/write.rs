//! Writes values as JSON.

use crate::spelling::camel;

/// What can be written as JSON.
pub trait Write {
    /// Appends it.
    fn write(&self, json: &mut String);

    /// Whether a field that holds it is left out.
    fn is_absent(&self) -> bool {
        false
    }
}

/// A value as JSON text.
pub fn write(value: &dyn Write) -> String {
    let mut json = String::new();
    value.write(&mut json);
    json
}

/// An object, by its fields' names in Rust and their values.
pub struct Object<'a>(pub &'a [(&'a str, &'a dyn Write)]);

impl Object<'_> {
    /// What JSON calls an enum's variant.
    pub fn tag(variant: &str) -> String {
        crate::spelling::in_camel(variant)
    }
}

impl Write for Object<'_> {
    fn write(&self, json: &mut String) {
        json.push('{');
        for (name, value) in self.0.iter().filter(|(_, value)| !value.is_absent()) {
            json.push_str(if json.ends_with('{') { "\"" } else { ",\"" });
            json.extend(camel(name).map(char::from));
            json.push_str("\":");
            value.write(json);
        }
        json.push('}');
    }
}
