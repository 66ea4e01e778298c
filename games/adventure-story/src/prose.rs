//! The story as something to read.

use crate::{CHAPTERS, Line, Speaker};
use curbcut::Catalogue;
use curbcut::host::{Run, plain, runs};

const STYLE: &str = include_str!("prose.css");

/// A heading or a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// The start of the chapter with this number, from 1.
    Chapter(usize),
    /// What follows is another ending.
    OtherEnding,
    /// A line of the story.
    Line(Line),
}

impl Passage {
    /// Its words, to be spoken.
    pub fn text(self, words: &Catalogue) -> String {
        match self {
            Self::Chapter(number) => {
                let title = CHAPTERS[number - 1].title(words);
                words.fill("prose-chapter", &[("number", &number), ("title", &title)])
            }
            Self::OtherEnding => words.phrase("prose-other-ending"),
            Self::Line(line) if line.speaker == Speaker::Narrator => line.text(words),
            Self::Line(line) => line.speaker.says(words, &line.text(words)),
        }
    }

    /// The id of its element, given its place among the [`passages`].
    pub fn id(self, index: usize) -> String {
        match self {
            Self::Chapter(number) => format!("chapter-{number}"),
            _ => format!("passage-{index}"),
        }
    }
}

/// The whole story, in order.
pub fn passages() -> Vec<Passage> {
    let mut passages = Vec::new();
    for (chapter, number) in CHAPTERS.iter().zip(1..) {
        passages.push(Passage::Chapter(number));
        let mut has_ended = false;
        for beat in chapter.beats {
            passages.extend(has_ended.then_some(Passage::OtherEnding));
            passages.extend(beat.lines().map(Passage::Line));
            has_ended = beat.is_last;
        }
    }
    passages
}

/// The whole story as an `article` element, for a page one folder below the game's.
pub fn html(words: &Catalogue) -> String {
    let (mut contents, mut body) = (String::new(), String::new());
    for (index, passage) in passages().into_iter().enumerate() {
        let (id, text) = (passage.id(index), markup(&passage.text(words)));
        body += &match passage {
            Passage::Chapter(_) => {
                contents += &format!("<li><a href=\"#{id}\">{text}</a></li>\n");
                format!("<h2 id=\"{id}\">{text}</h2>\n")
            }
            Passage::OtherEnding => format!("<h3 id=\"{id}\">{text}</h3>\n"),
            Passage::Line(line) if line.speaker != Speaker::Narrator => {
                let name = words.fill("prose-speaker", &[("speaker", &line.speaker.name(words))]);
                format!(
                    "<p id=\"{id}\"><b>{}</b> {}</p>\n",
                    markup(&name),
                    markup(&line.text(words))
                )
            }
            Passage::Line(_) => format!("<p id=\"{id}\">{text}</p>\n"),
        };
    }
    let [title, play, hub, end] = ["title", "prose-play-link", "prose-hub-link", "the-end"]
        .map(|key| markup(&words.phrase(key)));
    let [label, chapters] = ["title", "chapters"].map(|key| escape(&plain(&words.phrase(key))));
    let ways_out = format!("<p><a href=\"../\">{play}</a> · <a href=\"../../\">{hub}</a></p>");
    // `auto` goes by the first letter outside a `bdi`, which is one of the article's own language.
    format!(
        "<article class=\"prose\" lang=\"{}\" dir=\"auto\" aria-label=\"{label}\">\n<style>{STYLE}</style>\n\
         <header><h1>{title}</h1>\n{ways_out}\n<nav aria-label=\"{chapters}\"><ul>\n{contents}</ul></nav></header>\n\
         {body}<footer><p>{end}</p>\n{ways_out}</footer>\n</article>",
        words.language()
    )
}

/// What a translation lacks comes in English, and is marked so.
fn markup(text: &str) -> String {
    let part = |run: Run| match run.language {
        Some(language) => {
            format!("<bdi lang=\"{}\">{}</bdi>", escape(&language), escape(&run.text))
        }
        None => escape(&run.text),
    };
    runs(text).into_iter().map(part).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
