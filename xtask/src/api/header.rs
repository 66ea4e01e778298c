//! Reads the API out of the C header.

use super::{Lines, on_one_line, pattern};

/// Each constant, type and function. A field has its place, since a struct may grow only at its end.
pub fn declarations(header: &str) -> Lines {
    let code = pattern(r"(?s:/\*.*?\*/)|//.*").replace_all(header, "");
    let mut lines = Lines::new();
    let structs = pattern(r"typedef struct (\w+) \{([^}]*);\s*\} \w+;");
    for found in structs.captures_iter(&code) {
        for (place, field) in found[2].split(';').enumerate() {
            lines.insert(format!("struct {}: field {place:02} {}", &found[1], on_one_line(field)));
        }
    }
    let code = structs.replace_all(&code, "");
    let others = pattern(r"(?m)^#define \w+ +\S.*|^\w[^;{]*;");
    let parameter_name = pattern(r" ?(\**)\b\w+([,)])");
    for found in others.find_iter(&code).map(|found| on_one_line(found.as_str())) {
        lines.insert(parameter_name.replace_all(&found.replace("(void)", "()"), "$1$2").into());
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn constants_fields_and_functions_are_listed_without_comments() {
        let header = "#define GUARD\n#define ONE 1 // why\n/* gone();\nlater; */\n\
                      typedef struct Event {\n  int kind;\n  // What; where\n  char *id;\n} Event;\n\
                      extern \"C\" {\nint open(int a,\n         char **b);\n}";
        assert_eq!(
            Vec::from_iter(super::declarations(header)),
            [
                "#define ONE 1",
                "int open(int, char**);",
                "struct Event: field 00 int kind",
                "struct Event: field 01 char *id",
            ]
        );
    }
}
