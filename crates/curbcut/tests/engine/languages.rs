//! The player's language: where it comes from, how it is changed, and which voice says what.

use crate::voices::voices;
use curbcut::host::{Driver, Effect, Input, Languages, Session, runs};
use curbcut::testing::{Player, Sim};
use curbcut::{About, Action, Catalogue, Dialogue, Game, Item, Reply, Screen};

const SPANISH: &str = "language-name = Español\npause = Pausa\nsettings = Ajustes\n\
    languages = Idioma\ntrial-prompt = Elige Mantener.\nselected = Has elegido { $label }\n\
    languages-voiceless = No hay voz.\nfirst-run = ¿Cómo juegas?";
const ARABIC: &str = "language-name = العربية\nselected = اخترت { $label }";
const GAME: &str =
    "title = Bell\nring = Ring\nrest = Rest\nrung = Rung { $count }\none = One\ntwo = Two";
const JUEGO: &str = "title = Campana\nring = Tocar\nrung = Toque { $count }\none = Uno\ntwo = Dos";
const TO_SPANISH: [&str; 3] = ["settings", "curbcut:languages", "curbcut:language.es"];

#[derive(Clone)]
struct Bell {
    words: Catalogue,
    has_files: bool,
    talks: bool,
    rings: u32,
}

fn bell() -> Bell {
    let words = Catalogue::new("en", GAME).with_translation("es", JUEGO);
    Bell { words, has_files: true, talks: false, rings: 0 }
}

fn plain_bell() -> Bell {
    Bell { has_files: false, ..bell() }
}

impl Game for Bell {
    fn about(&self) -> About {
        let about = About::new("bell", "Bell");
        if self.has_files { about.words(&self.words) } else { about }
    }

    fn screen(&self) -> Screen {
        let (screen, words) = (Screen::new("tower", self.words.phrase("title")), &self.words);
        if self.talks {
            let talk =
                Dialogue::new("done").line("", words.phrase("one")).line("", words.phrase("two"));
            return screen.dialogue(talk);
        }
        screen.grid(2, 1).items(["ring", "rest"].map(|id| Item::new(id, words.phrase(id))))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Language(words) => self.words = words,
            Action::Choose(id) if id == "ring" => {
                self.rings += 1;
                return Reply::new().say(self.words.fill("rung", &[("count", &self.rings)]));
            }
            _ => {}
        }
        Reply::new()
    }
}

fn at_hand() -> Languages {
    Catalogue::default().with_translation("es", SPANISH).with_translation("ar", ARABIC).into()
}

fn on_request() -> Languages {
    Languages::default().offer("es", "Español").offer("de", "Deutsch")
}

fn arrival() -> Input {
    Input::Language { language: "es".into(), shell: Some(SPANISH.into()), game: None }
}

fn label<'a>(sim: &'a Sim<Bell>, id: &str) -> &'a str {
    &sim.node(id).unwrap().label
}

fn click(sim: &mut Sim<Bell>, ids: &[&str]) {
    ids.iter().for_each(|id| sim.click(id));
}

/// Each utterance from now until the voice is quiet, after the name of its voice or its language.
fn heard(sim: &mut Sim<Bell>) -> Vec<String> {
    while sim.is_speaking() && sim.advance() {}
    let line = |effect| match effect {
        Effect::Speak(it) => Some(format!("{}: {}", it.voice.unwrap_or(it.language), it.text)),
        _ => None,
    };
    sim.take_effects().into_iter().filter_map(line).collect()
}

fn fetched(sim: &mut Sim<Bell>) -> Vec<String> {
    let tag = |effect| if let Effect::FetchLanguage(tag) = effect { Some(tag) } else { None };
    sim.take_effects().into_iter().filter_map(tag).collect()
}

fn stored_language(sim: &Sim<Bell>) -> Option<String> {
    let (_, text) = sim.storage().into_iter().find(|(key, _)| key == "profile")?;
    text.parse::<curbcut::Record>().unwrap().text(&["language"]).map(String::from)
}

#[test]
fn it_follows_the_device_until_a_link_or_the_player_chooses() {
    let device = || at_hand().prefer(["pt-BR", "es-419", "en"]);
    let sim = Sim::with_words(bell(), "", device());
    assert_eq!(
        [label(&sim, "ring"), label(&sim, "pause"), &sim.view().title],
        ["Tocar", "Pausa", "Campana"]
    );
    assert_eq!(stored_language(&sim), None);

    let mut sim = Sim::with_words(bell(), "lang=EN-gb", device());
    sim.reload(bell());
    assert_eq!((label(&sim, "ring"), stored_language(&sim)), ("Ring", Some("en".into())));
}

#[test]
fn a_link_to_a_language_that_is_not_on_offer_says_so_and_changes_nothing() {
    let sim = Sim::with_words(bell(), "lang=tlh", at_hand().prefer(["en"]));
    assert_eq!(sim.caption(), "The link's lang cannot be \"tlh\", so it was left as it was");
    assert_eq!(stored_language(&sim), None);
}

#[test]
fn a_change_applies_at_once_and_loses_nothing() {
    let mut sim = Sim::with_words(bell(), "", at_hand());
    sim.click("ring");
    click(&mut sim, &TO_SPANISH);
    assert_eq!((sim.caption(), stored_language(&sim)), ("Idioma, Español", Some("es".into())));
    click(&mut sim, &["curbcut:back", "ring"]);
    assert_eq!(sim.caption(), "Toque 2");
}

#[test]
fn a_dialogue_stays_on_its_line() {
    let mut sim = Sim::with_words(Bell { talks: true, ..bell() }, "", at_hand());
    sim.wait(1000);
    sim.tap("Enter");
    sim.click("pause");
    click(&mut sim, &TO_SPANISH);
    click(&mut sim, &["curbcut:back", "continue"]);
    assert_eq!(sim.view().panel.as_ref().unwrap().words().1, "Dos");
}

#[test]
fn a_change_by_switch_is_asked_about_in_the_new_language_and_undoes_itself() {
    let mut sim = Sim::with_words(bell(), "scheme=one-switch", at_hand());
    for id in ["pause"].iter().chain(&TO_SPANISH) {
        sim.take_effects();
        Player::OneSwitch.choose(&mut sim, id).unwrap();
    }
    assert!(heard(&mut sim).contains(&"es: Elige Mantener.".into()));
    assert_eq!((sim.view().screen.as_str(), stored_language(&sim)), ("curbcut:trial", None));

    let mut kept = sim.clone();
    Player::OneSwitch.choose(&mut kept, "curbcut:keep").unwrap();
    assert_eq!(stored_language(&kept), Some("es".into()));
    sim.wait(60_000);
    assert_eq!(
        (sim.view().screen.as_str(), sim.view().title.as_str()),
        ("curbcut:settings", "Bell")
    );
}

#[test]
fn one_switch_can_change_it_on_the_first_page_and_is_then_still_asked_how_they_play() {
    let mut sim = Sim::visit(bell(), "", Vec::new());
    sim.tap("Enter");
    sim.wait(500);
    for id in ["curbcut:languages", "curbcut:language.es", "curbcut:keep"] {
        Player::OneSwitch.choose(&mut sim, id).unwrap();
    }
    assert_eq!((sim.view().screen.as_str(), stored_language(&sim)), ("curbcut:first-run", None));
    Player::OneSwitch.choose(&mut sim, "curbcut:first-run.one-switch").unwrap();
    assert_eq!((label(&sim, "ring"), stored_language(&sim)), ("Tocar", Some("es".into())));
}

#[test]
fn each_language_is_named_and_spoken_in_itself_and_one_with_no_voice_says_so() {
    let mut sim = Sim::with_words(bell(), "speech=voice", at_hand());
    sim.input(Input::Voices(voices(&[("Ann", "en-GB", true), ("Paz", "es-ES", true)])));
    click(&mut sim, &TO_SPANISH[..2]);
    heard(&mut sim);
    let mut next = || {
        sim.tap("ArrowDown");
        heard(&mut sim)
    };
    assert_eq!([next(), next()].concat(), ["Ann: العربية,", "Ann: No voice", "Paz: Español"]);
}

#[test]
fn a_missing_phrase_and_a_game_with_no_files_keep_an_english_voice() {
    let offer = || Input::Voices(voices(&[("Ann", "en-GB", true), ("Paz", "es-ES", true)]));
    for game in [bell(), plain_bell()] {
        let mut sim = Sim::with_words(game, "speech=voice&lang=es", at_hand());
        sim.input(offer());
        heard(&mut sim);
        sim.click("rest");
        assert_eq!(heard(&mut sim), ["Paz: Has elegido", "Ann: Rest"]);
        assert_eq!(sim.caption(), "Has elegido Rest");
    }
}

#[test]
fn a_voice_that_was_chosen_for_one_language_does_not_speak_another() {
    let mut sim = Sim::with_words(bell(), "speech=voice", at_hand());
    let all = [("Ann", "en-GB", true), ("Bob", "en-GB", true), ("Paz", "es-ES", true)];
    sim.input(Input::Voices(voices(&all)));
    click(&mut sim, &["settings", "curbcut:voice", "curbcut:languages", "curbcut:language.es"]);
    sim.click("curbcut:back");
    heard(&mut sim);
    sim.click("ring");
    assert_eq!(heard(&mut sim), ["Paz: Toque 1", "Paz: Tocar"]);
    sim.click("rest");
    assert_eq!(heard(&mut sim), ["Paz: Has elegido", "Bob: Rest"]);
}

#[test]
fn a_device_with_no_voice_for_it_says_so_once_in_a_voice_that_it_has() {
    let mut sim = Sim::with_words(bell(), "speech=voice&lang=es", at_hand());
    sim.input(Input::Voices(voices(&[("Ann", "en-GB", true)])));
    assert_eq!(sim.caption(), "No hay voz.");
    assert!(heard(&mut sim).contains(&"Ann: This device has no voice for this language.".into()));
    sim.click("ring");
    assert_eq!(heard(&mut sim), ["es: Toque 1"]);
}

#[test]
fn a_game_with_plain_strings_can_state_its_language() {
    #[derive(Clone)]
    struct Juego;
    impl Game for Juego {
        fn about(&self) -> About {
            About::new("juego", "Juego").language("es")
        }
        fn screen(&self) -> Screen {
            Screen::new("s", "Torre").item(Item::new("a", "Tocar"))
        }
        fn act(&mut self, _: Action) -> Reply {
            Reply::new()
        }
    }
    let sim = Sim::with_words(Juego, "speech=voice", at_hand().prefer(["en"]).keep_marks());
    let first =
        |it: &Effect| if let Effect::Speak(it) = it { Some(it.language.clone()) } else { None };
    assert_eq!(sim.effects().iter().find_map(first).unwrap(), "es");
    let language_of = |id| runs(&sim.node(id).unwrap().label)[0].language.clone();
    assert_eq!([language_of("a"), language_of("pause")], [None, Some("en".into())]);
}

#[test]
fn a_german_sentence_that_ends_in_a_number_is_not_read_as_an_ordinal() {
    for (language, expected) in [("de", "de: Schlag 1"), ("es", "es: Schlag 1.")] {
        let words = bell().words.with_translation(language, "rung = Schlag { $count }.");
        let mut sim = Sim::open(Bell { words, ..bell() }, &format!("speech=voice&lang={language}"));
        heard(&mut sim);
        sim.click("ring");
        assert_eq!(heard(&mut sim), [expected]);
    }
}

#[test]
fn a_file_is_fetched_only_when_it_is_chosen_and_the_list_waits_for_it() {
    let mut sim = Sim::with_words(plain_bell(), "", on_request());
    click(&mut sim, &TO_SPANISH[..2]);
    assert!(fetched(&mut sim).is_empty());
    sim.click(TO_SPANISH[2]);
    assert_eq!((fetched(&mut sim), sim.caption()), (vec!["es".into()], "One moment"));

    let (mut failed, mut left) = (sim.clone(), sim.clone());
    sim.input(arrival());
    assert_eq!((sim.caption(), stored_language(&sim)), ("Idioma, Español", Some("es".into())));
    failed.input(Input::LanguageFailed);
    assert!(failed.caption().starts_with("That language could not be loaded"));
    left.click("curbcut:back");
    left.input(arrival());
    assert_eq!([stored_language(&failed), stored_language(&left)], [None, None]);
}

#[test]
fn a_stored_language_that_is_not_here_yet_is_asked_for_once_and_takes_over() {
    let link = [("lang".to_owned(), "es".to_owned())];
    let wanted = Driver::wanted_language(&bell().about(), &on_request(), Vec::new(), &link);
    assert_eq!(wanted.as_deref(), Some("es"));

    let mut sim = Sim::with_words(bell(), "lang=es", on_request().prefer(["de"]));
    sim.click("ring");
    assert_eq!((fetched(&mut sim), label(&sim, "pause")), (vec!["es".into()], "Pause"));
    sim.input(arrival());
    assert_eq!([label(&sim, "pause"), label(&sim, "ring")], ["Pausa", "Tocar"]);
}

#[test]
fn a_link_to_a_language_that_cannot_be_fetched_gives_back_the_players_own() {
    let mut sim = Sim::with_words(bell(), "", on_request().offer("ja", "日本語"));
    click(&mut sim, &TO_SPANISH);
    sim.input(arrival());
    let link = [("lang".to_owned(), "ja".to_owned())];
    let languages = on_request().offer("ja", "日本語");
    let mut session = Session::start(bell(), languages, sim.storage(), &link);
    let mut effects = session.output().effects;
    session.handle(0, Input::LanguageFailed);
    effects.extend(session.output().effects);
    let asked = effects.into_iter().filter_map(|effect| match effect {
        Effect::FetchLanguage(language) => Some(language),
        _ => None,
    });
    assert_eq!(Vec::from_iter(asked), ["ja", "es"]);
}

#[test]
fn a_second_tap_on_a_language_is_timed_from_when_its_files_come() {
    let mut sim = Sim::with_words(plain_bell(), "", on_request());
    click(&mut sim, &TO_SPANISH[..2]);
    let tap = |sim: &mut Sim<Bell>, id| {
        sim.tremble(id);
        sim.press_mouse(50);
    };
    tap(&mut sim, TO_SPANISH[2]);
    sim.wait(700);
    sim.input(arrival());
    sim.wait(200);
    tap(&mut sim, "curbcut:more");
    assert_eq!(sim.view().screen, "curbcut:settings");
    sim.wait(500);
    tap(&mut sim, "curbcut:more");
    assert_ne!(sim.view().screen, "curbcut:settings");
}

#[test]
fn a_switch_player_who_listens_cannot_choose_a_script_that_no_voice_can_say() {
    let mut sim = Sim::with_words(bell(), "scheme=one-switch", at_hand());
    sim.input(Input::Voices(voices(&[("Ann", "en-GB", true)])));
    for id in ["pause", "settings", "curbcut:languages", "curbcut:language.ar"] {
        Player::OneSwitch.choose(&mut sim, id).unwrap();
    }
    assert!(sim.caption().starts_with("This device has no voice"), "{}", sim.caption());
    assert_eq!(sim.view().screen, "curbcut:languages");
    Player::OneSwitch.choose(&mut sim, "curbcut:language.es").unwrap();
    assert_eq!(sim.view().screen, "curbcut:trial");
}

#[test]
fn a_right_to_left_menu_is_mirrored_for_the_arrows_too() {
    let mut sim = Sim::with_words(plain_bell(), "lang=ar", at_hand());
    assert!(sim.view().right_to_left && sim.view().mirrored);
    sim.tap("ArrowLeft");
    assert_eq!(sim.highlight(), Some("rest"));
    sim.tap("Enter");
    assert_eq!(sim.caption(), "اخترت \u{2068}Rest\u{2069}");
    sim.tap("ArrowRight");
    assert_eq!(sim.highlight(), Some("ring"));
}

#[test]
fn a_screen_that_is_steered_keeps_its_left_and_right() {
    let mut sim = crate::support::open(crate::stage::field(), "lang=ar");
    assert!(sim.view().right_to_left && !sim.view().mirrored);
    sim.click("pause");
    assert!(sim.view().mirrored);
}

#[test]
fn a_carer_sets_each_players_language_and_may_have_another() {
    let mut sim = Sim::with_words(bell(), "", at_hand());
    click(&mut sim, &["settings", "curbcut:more", "curbcut:carers", "curbcut:player.add"]);
    sim.type_text("Ñu");
    sim.click("curbcut:done");
    while sim.view().screen != "curbcut:carers" {
        sim.click("curbcut:back");
    }
    click(&mut sim, &["curbcut:player.2", "curbcut:languages", "curbcut:language.ar"]);
    assert_eq!(sim.node("curbcut:languages").unwrap().detail, "العربية");
    click(&mut sim, &["curbcut:back", "curbcut:carers.language", "curbcut:language.es"]);
    assert_eq!(sim.view().title, "Campana");
    sim.click("curbcut:back");
    assert_eq!((sim.view().title.as_str(), stored_language(&sim)), ("Bell", None));

    let other = Sim::with_storage(bell(), "player=ñU", sim.storage());
    assert!(other.view().right_to_left);
}
