//! The player's language: in the game, the voice, the screen reader and what is drawn.

use super::desk::{DIRECT, Desk, prefer};
use super::games::*;
use super::look::resize;
use crate::shell::Target;
use crate::{Choice, CurbcutPlugin, CurrentScreen, Words};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use curbcut::host::{Effect, Input, Notice};
use curbcut::{About, Button, Catalogue, Command, Direction, Item, Reply, Screen};

const TO_LANGUAGES: [&str; 3] = ["pause", "settings", "curbcut:languages"];

fn label_bell(words: Res<Words>, mut screen: ResMut<CurrentScreen>, mut bell: Single<&mut Choice>) {
    let rope = Item::new("rope", words.phrase("rope"));
    screen.0 = Screen::new("tower", words.phrase("title")).item(rope);
    bell.0 = Item::new("ring", words.phrase("ring"));
}

/// Its Spanish lacks the rope.
fn bell_in(system: &[&str], parameters: &[&str]) -> Desk {
    let words = Catalogue::new("en", "title = Bell\nring = Ring\nrope = Rope")
        .with_translation("es", "title = Campana\nring = Tocar");
    let about = About::new("bell", "Bell").words(&words);
    let plugin = CurbcutPlugin::new(about, Screen::new("tower", "Bell")).parameters(parameters);
    let mut desk = noting(plugin, |app| {
        prefer(app, system);
        hang_bell(app).add_systems(Update, label_bell.run_if(resource_changed::<Words>));
    });
    desk.rest();
    desk
}

impl Desk {
    fn activate(&mut self, ids: &[&str]) {
        for &id in ids {
            let now = self.now();
            crate::host::input(self.world(), now, Input::Activate(id.into()));
            self.rest();
        }
    }

    /// Each with its language.
    fn utterances(&mut self) -> Vec<String> {
        self.wait(5000);
        let spoken = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Speak(it) => Some(format!("{}: {}", it.language, it.text)),
            _ => None,
        });
        spoken.collect()
    }

    fn drawn_texts(&mut self) -> Vec<String> {
        self.world().query::<&Text>().iter(self.app.world()).map(|text| text.0.clone()).collect()
    }

    /// The drawn texts that have a letter which no font has.
    fn texts_with_boxes(&mut self) -> Vec<String> {
        let has_box = |block: &ComputedTextBlock| {
            let mut runs = block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs()));
            runs.any(|run| run.clusters().any(|it| it.glyphs().any(|glyph| glyph.id == 0)))
        };
        let mut texts = self.world().query::<(&Text, &ComputedTextBlock)>();
        texts.iter(self.app.world()).filter(|it| has_box(it.1)).map(|it| it.0.0.clone()).collect()
    }

    fn language_of(&mut self, name: &str) -> String {
        self.find(name).unwrap().1.language().unwrap().into()
    }
}

#[test]
fn the_first_language_is_the_systems_and_each_phrase_is_spoken_in_its_own() {
    let mut desk = bell_in(&["xx", "es-MX", "en"], &["scheme=direct", "speech=voice"]);
    assert_eq!(desk.utterances(), ["es: Campana", "en: Rope"]);
    desk.tap(KeyCode::ArrowDown);
    assert_eq!(desk.utterances(), ["es: Tocar"]);
}

#[test]
fn a_change_of_language_reaches_a_game_of_entities_and_goes_back() {
    let mut desk = bell_in(&["en"], &DIRECT);
    for (language, label) in [("es", "Tocar"), ("en", "Ring")] {
        desk.activate(&TO_LANGUAGES);
        desk.activate(&[&format!("curbcut:language.{language}"), "curbcut:back", "continue"]);
        assert!(desk.drawn_texts().contains(&label.into()), "{:?}", desk.drawn_texts());
    }
}

#[test]
fn a_reader_is_told_each_nodes_language_and_no_mark_is_drawn_or_read() {
    let mut desk = bell_in(&["es"], &DIRECT);
    assert_eq!(["Tocar", "Rope"].map(|name| desk.language_of(name)), ["es", "en"]);
    let rope = desk.world().resource::<Words>().phrase("rope");
    desk.answer(Reply::new().say(format!("Toma: {rope}")));
    desk.frames(4, 300);

    let mut nodes = desk.world().query::<&AccessibilityNode>();
    let nodes: Vec<_> = nodes.iter(desk.world()).map(|node| node.0.clone()).collect();
    let has =
        |text, language| nodes.iter().any(|it| (it.value(), it.language()) == (text, language));
    assert!(has(Some("Toma: "), Some("es")) && has(Some("Rope"), Some("en")));
    let read = nodes.iter().flat_map(|it| [it.label(), it.value(), it.description()]).flatten();
    let all: String = read.map(String::from).chain(desk.drawn_texts()).collect();
    assert!(all.contains("Toma: Rope") && !all.contains('\u{e0001}'), "{all:?}");
}

#[test]
fn a_desktops_notice_is_in_the_players_language() {
    let words = Catalogue::parse("language = pt\ndesktop-no-browser = Só no navegador").unwrap();
    let plugin = CurbcutPlugin::new(About::new("a", "A"), Screen::new("a", "A"));
    let mut desk = noting(plugin.words(words).parameters(DIRECT), |_| {});
    let told = |desk: &mut Desk| {
        let now = desk.now();
        crate::host::notify(desk.world(), now, Notice::NoBrowser);
        desk.rest();
        curbcut::host::plain(desk.caption()).into_owned()
    };
    assert_eq!(told(&mut desk), "Só no navegador");
    desk.activate(&TO_LANGUAGES);
    desk.activate(&["curbcut:language.en", "curbcut:back", "continue"]);
    assert_eq!(told(&mut desk), "That opens only in a browser");
}

#[test]
fn in_arabic_menus_are_mirrored_and_the_pad_and_the_directions_are_not() {
    let is_left_of =
        |desk: &mut Desk, one: &str, other: &str| desk.middle_of(one).x < desk.middle_of(other).x;
    for (language, is_mirrored) in [("lang=en", false), ("lang=ar", true)] {
        let items = ["a", "b", "c", "d"].map(|id| Item::new(id, "باب"));
        let screen = Screen::new("s", "S").grid(2, 2).items(items);
        let commands = [Command::new("look", "Look"), Command::new("hint", "Hint")];
        let screen = commands.iter().cloned().fold(screen, Screen::command);
        let mut desk = bare(screen, &["scheme=direct", language], |_| {});
        assert_eq!(is_left_of(&mut desk, "b", "a"), is_mirrored);
        assert_eq!(is_left_of(&mut desk, "hint", "look"), is_mirrored);
        assert_eq!(desk.middle_of("pause").x < 640.0, is_mirrored);
        desk.tap(if is_mirrored { KeyCode::ArrowLeft } else { KeyCode::ArrowRight });
        assert_eq!(desk.highlight(), Some("b"));

        let ways = [Direction::Left, Direction::Right];
        let commands = ways.map(Command::toward).into_iter().chain(commands);
        let walk = commands.fold(Screen::new("w", "W"), Screen::command);
        desk.world().insert_resource(CurrentScreen(walk));
        desk.rest();
        assert!(is_left_of(&mut desk, "look", "hint"), "{language}");
        for phase in
            [bevy::input::touch::TouchPhase::Started, bevy::input::touch::TouchPhase::Canceled]
        {
            desk.finger(1, phase, Vec2::ONE);
        }
        let [left, right] = ways.map(|way| desk.area(&Target::Pad(Button::Toward(way))).unwrap());
        assert!(640.0 < left.center().x && left.center().x < right.center().x, "{language}");
    }
}

#[test]
fn accents_arabic_and_japanese_have_their_letters() {
    let labels = ["Größe, niño, œuf", "\u{2068}Ana\u{2069}، افتح الباب", "「ゲーム」を続ける。"];
    let items = labels.map(|label| Item::new(label, label));
    let mut desk = bare(Screen::new("s", labels.join(" ")).items(items), &DIRECT, |_| {});
    assert!(labels.iter().all(|&label| desk.drawn_texts().contains(&label.into())));
    assert_eq!(desk.texts_with_boxes(), [""; 0]);
    // No font has a character that Unicode has yet to assign.
    desk.answer(Reply::new().say("a\u{50000}"));
    assert_eq!(desk.texts_with_boxes(), ["a\u{50000}"]);
}

#[test]
fn the_shells_pages_fit_and_have_their_letters_in_every_language() {
    let mut faults = Vec::new();
    for language in ["de", "ar", "ja"] {
        for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
            let mut desk = letters(&["scheme=direct", &format!("lang={language}")]);
            resize(&mut desk, width, height);
            for id in TO_LANGUAGES {
                desk.activate(&[id]);
                let found = [desk.layout_faults(), desk.texts_with_boxes()].concat();
                faults.extend(found.iter().map(|it| format!("{language}, {width}, {id}: {it}")));
            }
            assert!(desk.view().screen.contains("languages"));
        }
    }
    assert_eq!(faults, [""; 0]);
}
