//! The XML format.

use curbcut_sokoban_levels::{Cause, FileError, Refusal, read};

use crate::{ONE, TWO, boards, collection, titles};

const ROWS: &str = "<L>#####</L><L>#@$.#</L><L>#####</L>";

const FILE: &str = r#"
<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels xmlns:xsi="urn:schema" xsi:schemaLocation="SokobanLev.xsd">
  <Title>Nuts &amp; bolts & more</Title>
  <Description>
#####
#@$.#
#####
  </Description>
  <LevelCollection Copyright="Me">
    <!-- <Level Id="old"><L>###</L></Level> -->
    <Level Id="&lt;b&gt;caf&#xe9;" Width="99" Height="1">
      <L> #####</L>
      <L> #&#64;$.#</L>
      <L><![CDATA[ #####]]></L>
    </Level>
    <Level Id="Nobody">
      <L>#####</L>
    </Level>
    <Level Id="Empty"/>
    <Level Id='4'><L>6#</L><L>#p-b.#</L><L>6#</L><L/></Level>
  </LevelCollection>
</SokobanLevels>
"#;

fn file_of(levels: &str) -> String {
    format!("<SokobanLevels>\n{levels}\n</SokobanLevels>")
}

#[test]
fn levels_titles_and_refusals_come_from_the_elements() {
    let read = collection(FILE);
    assert_eq!(read.title, "Nuts & bolts & more");
    let levels: Vec<_> = read
        .levels
        .iter()
        .map(|level| (level.number(), level.title(), level.to_string()))
        .collect();
    assert_eq!(levels, [(1, "<b>café", ONE.to_owned()), (4, "", TWO.to_owned())]);
    let no_player = |number, line| Refusal { number, line, cause: Cause::NoPlayer };
    assert_eq!(read.refused, [no_player(2, 18), no_player(3, 20)]);
}

#[test]
fn a_title_outranks_an_id() {
    let levels = format!(
        r#"<Level Id="a" Name="A">{ROWS}</Level><Level Id="z"><Title>Z</Title>{ROWS}</Level>"#
    );
    assert_eq!(titles(&file_of(&levels)), ["A", "Z"]);
}

#[test]
fn an_empty_row_does_not_split_a_board() {
    let file = file_of(&format!("<Level>{ROWS}<L></L><L>##</L></Level>"));
    assert_eq!(boards(&file), [format!("{ONE}-\n##\n")]);
}

#[test]
fn entities_that_the_file_defines_are_not_expanded() {
    let levels = file_of(&format!(r#"<Level Id="&big;">{ROWS}</Level>"#));
    assert_eq!(titles(&format!(r#"<!DOCTYPE a [<!ENTITY big "many">]>{levels}"#)), ["&big;"]);
}

#[test]
fn broken_xml_is_an_error_that_names_the_line() {
    for file in [
        format!("<SokobanLevels>\n<Level>{ROWS}</Level>"),
        file_of(&format!("<Level>{ROWS}</Other>")),
        file_of(&format!("<Level>{ROWS}<Level>{ROWS}</Level></Level>")),
        file_of(&format!("<Level Id=1>{ROWS}</Level>")),
        file_of(ROWS),
        file_of(&"<a>".repeat(100_000)),
    ] {
        let error = read(file.as_bytes()).unwrap_err();
        assert_eq!(error, FileError::BadXml { line: 2 }, "{file:.99}");
        assert_eq!(error.to_string(), "The file's XML is broken or cut short at line 2.");
    }
}
