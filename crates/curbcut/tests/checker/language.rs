//! Text must come from the language files, and a loss is known in any language.

use crate::toy::*;
use curbcut::check::Checker;
use curbcut::{About, Catalogue, Item, Reply, Screen, in_language};

const ENGLISH: &str = "title = Toy\nknock = Knock\nanswer = Nobody is in.";

fn words() -> Catalogue {
    Catalogue::new("en", ENGLISH).translated("en-XA")
}

fn door(_: &Toy) -> Screen {
    Screen::new("door", words().phrase("title")).item(Item::new("knock", words().phrase("knock")))
}

fn with_files(game: Toy, words: &Catalogue) -> Toy {
    Toy { about: About::new("toy", words.phrase("title")).words(words).hub("../"), ..game }
}

fn bypass(game: Toy) -> String {
    let (finding, _) =
        caught_with(with_files(game, &words()), "untranslated", |it, _| it.language("en-XA"));
    assert!(finding.script.contains("lang=en-XA"), "{finding}");
    finding.problem
}

#[test]
fn a_label_that_bypasses_the_files_unless_it_is_marked_as_never_translated() {
    let screen = |it: &Toy| {
        let label = if it.is_broken { "Bonjour".into() } else { in_language("fr", "Bonjour") };
        door(it).item(Item::new("greet", label))
    };
    assert!(bypass(toy(screen, silent)).contains("\"Bonjour\""));
}

#[test]
fn speech_from_a_key_that_the_file_lacks() {
    let act = |it: &mut Toy, _: &str| {
        Reply::new().say(words().phrase(if it.is_broken { "answre" } else { "answer" }))
    };
    assert!(bypass(toy(door, act)).contains("\"answre\""));
}

fn problems(spanish: &'static str, language: Option<&str>) -> Vec<String> {
    let all = Catalogue::new("en", ENGLISH).with_translation("es", spanish);
    let checker = Checker::new(with_files(toy(door, silent), &all));
    let report = language.into_iter().fold(checker, Checker::language).run();
    report.findings.iter().map(|it| format!("{}: {}", it.rule, it.problem)).collect()
}

#[test]
fn a_missing_phrase_counts_only_in_the_language_that_is_checked() {
    assert_eq!(problems("title = Juguete", None), [""; 0]);
    let found = problems("title = Juguete", Some("es-MX"));
    assert_eq!(found, ["missing-phrase: The game lacks, in es.ftl: knock, answer."]);
    let found = problems("title = Juguete", Some("sw"));
    assert!(
        found.contains(&"missing-phrase: The engine has no file for \"sw\".".into()),
        "{found:?}"
    );
}

#[test]
fn a_mistake_in_any_file_is_found_with_its_line() {
    let found = problems("title = Juguete\nknokc = Llamar", None);
    assert_eq!(found, ["bad-phrase: es.ftl, line 2: no phrase has the key \"knokc\"."]);
}

fn purse(it: &Toy) -> Screen {
    Screen::new("purse", "Kukkaro").status(it.score.to_string()).item(Item::new("earn", "Ansaitse"))
}

fn earn_or_lose(it: &mut Toy, id: &str) -> Reply {
    match id {
        "earn" => it.score = (it.score + 1).min(3),
        "lose" => (it.score, it.room) = (0, 0),
        _ => {}
    }
    Reply::new()
}

fn guarded_unless_broken(it: &Toy, lose: Item) -> Screen {
    purse(it).item(if it.is_broken { lose } else { lose.confirm("Varmasti?") })
}

#[test]
fn a_loss_that_is_declared_or_is_guessed_in_one_of_our_languages() {
    let screens: [fn(&Toy) -> Screen; 3] = [
        |it| guarded_unless_broken(it, Item::new("lose", "Poista tallennus").destroys()),
        |it| guarded_unless_broken(it, Item::new("lose", "Borrar partida guardada")),
        |it| guarded_unless_broken(it, Item::new("lose", "セーブを削除する")),
    ];
    for screen in screens {
        assert_eq!(clicks(&caught(toy(screen, earn_or_lose), "one-step-loss").0), "earn lose");
    }
}

#[test]
fn a_declared_loss_that_comes_first_in_the_games_own_question() {
    let screen = |it: &Toy| {
        let mut answers = [Item::new("to:0", "Ei"), Item::new("lose", "Kyllä").destroys()];
        if it.is_broken {
            answers.reverse();
        }
        match it.room {
            0 => purse(it).item(Item::new("to:1", "Alusta")),
            _ => Screen::new("sure", "Varmasti?").dialog().items(answers),
        }
    };
    let check = |is_broken| Checker::new(Toy { is_broken, ..toy(screen, earn_or_lose) }).run();
    check(false).assert_passed();
    assert!(check(true).findings.iter().any(|it| it.rule == "guard-order"));
}
