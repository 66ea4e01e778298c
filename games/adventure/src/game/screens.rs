//! The scene, and the panels that lie over it.

use super::{Adventure, Move, Panel};
use crate::pictures;
use crate::sets::{self, ASPECT, Mark, Shot};
use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::{Button, Command, Dialogue, Direction, Icon, Item, Rank, Screen};
use curbcut_adventure_story::{Beat, CHAPTERS, Cause, TITLE, Thing};

pub(super) const HELP: &str = "Use things, look at them, and talk to people. To use something from \
    your bag, take it in hand, then choose what to use it on. Hint gives a nudge, and then the very \
    step. Nothing can go wrong, and nothing is timed.";

impl Adventure {
    pub(super) fn top_screen(&self) -> Screen {
        let screen = match (self.panel, self.progress.telling) {
            (Panel::Title, _) => return self.title_screen(),
            (Panel::Chapters { from_title: true }, _) => return self.chapter_list(),
            (Panel::Chapters { .. }, _) => self.chapter_list(),
            (_, Some(beat)) => self.telling_screen(beat),
            _ if self.progress.is_finished() => self.ending(),
            (Panel::Bag, _) => self.bag(),
            (Panel::Talk(person), _) => self.topics(person),
            (Panel::None, _) => self.scene_screen(),
        };
        let hand =
            self.progress.hand.map(|it| format!(". {} in hand", it.name)).unwrap_or_default();
        screen
            .status(self.chapter_name() + &hand)
            .command(self.restart())
            .command(Command::main_menu())
    }

    fn restart(&self) -> Command {
        let question = match self.would_forget() {
            true => "Start this chapter again? Only one earlier place can be kept.",
            false => "Start this chapter again?",
        };
        // R is Say That Again.
        Command::restart().without_shortcuts().rank(Rank::Shortcut).confirm(question)
    }

    fn chapter_name(&self) -> String {
        format!("Chapter {}, {}", self.progress.chapter + 1, self.progress.chapter().title)
    }

    fn title_screen(&self) -> Screen {
        let play = Item::new(Move::Play, if self.has_begun { "Continue" } else { "Play" });
        Screen::new("title", TITLE)
            .title_screen()
            .status("A short story, to play or to read")
            .item(play.value(self.progress.chapter().title).icon(Icon::Play))
            .item(Item::new(Move::Chapters, "Chapters").icon(Icon::List))
    }

    fn way_into(&self, number: usize, label: impl Into<String>) -> Item {
        let item = Item::new(Move::Chapter(number), label);
        match self.earlier.as_ref().filter(|_| self.would_forget()) {
            Some(earlier) => item.confirm(format!(
                "Only one place can be kept. Forget where you were before, in {}?",
                earlier.chapter().title
            )),
            None => item,
        }
    }

    fn chapter_list(&self) -> Screen {
        let chapters = CHAPTERS
            .iter()
            .zip(1..)
            .map(|(chapter, number)| self.way_into(number, format!("{number}. {}", chapter.title)));
        let earlier = self.earlier.as_ref().map(|earlier| {
            Item::new(Move::Earlier, "Where I Was Before")
                .value(earlier.chapter().title)
                .icon(Icon::Undo)
        });
        // It comes first, so that a second press of whatever opened the list changes nothing.
        let go_on = Item::new(Move::Play, "Continue").value(self.progress.chapter().title);
        let is_under_way = self.has_begun && !self.progress.is_finished();
        Screen::new("chapters", "Chapters")
            .dialog()
            .items(is_under_way.then(|| go_on.icon(Icon::Play)))
            .items(chapters)
            .items(earlier)
            .command(Command::back())
    }

    fn telling_screen(&self, beat: &Beat) -> Screen {
        let lines = beat.lines.iter().map(|line| match line.is_quoted {
            true => (line.speaker, format!("“{}”", line.text)),
            false => (line.speaker, line.text.into()),
        });
        let title = if beat.cause == Cause::Start { self.chapter_name() } else { String::new() };
        Screen::new(format!("beat:{}", beat.id), title)
            .dialogue(Dialogue::new(Move::Told).lines(lines))
    }

    fn topics(&self, person: &Thing) -> Screen {
        let topic = |beat: &Beat| match beat.cause {
            Cause::Ask(whom, about) if whom == person.id && self.progress.is_ready(beat) => {
                Some(Item::new(Move::Ask(beat.id.into()), about).icon(Icon::Speech))
            }
            _ => None,
        };
        Screen::new(format!("talk:{}", person.id), "")
            .dialogue(Dialogue::new(Move::Goodbye).line(person.name, format!("“{}”", person.idle)))
            .items(self.progress.chapter().beats.iter().filter_map(topic))
    }

    fn bag(&self) -> Screen {
        let items = self.progress.bag().map(|it| {
            Item::new(Move::Hold(it.id.into()), it.name).picture(pictures::of_keepsake(it.id))
        });
        Screen::new("bag", "Bag").dialog().items(items).command(Command::back().key("i"))
    }

    fn is_offered(&self, thing: &Thing) -> bool {
        let is_in_play = self.progress.shows(thing) && self.progress.has_noticed(thing);
        is_in_play && self.is_here(thing) && (!self.is_guided || self.matters(thing))
    }

    /// All that may be in view, the next place's things too. What is not offered is scenery.
    fn hotspots(&self) -> Vec<Hotspot> {
        let boxed = |hotspot: Hotspot, mark: &Mark| {
            let [least, most] = [-0.5, 0.5].map(|half| (mark.centre + mark.size * half).to_array());
            hotspot.bounds(least, most)
        };
        let (chapter, middle) = (self.progress.chapter(), self.shot().camera.target.x);
        let mut hotspots = Vec::new();
        for place in chapter.places {
            for thing in place.things.iter().filter(|it| it.leads_to.is_none() || self.is_here(it))
            {
                let Some(mark) = Shot::of(place.id).mark(thing.id) else { continue };
                let id = Move::Thing(thing.id.into());
                let hotspot = boxed(Hotspot::new(id, self.verb_for(thing), thing.name), mark)
                    .hidden(!self.progress.shows(thing))
                    .scenery(!self.is_offered(thing));
                let way = if mark.centre.x < middle { Direction::Left } else { Direction::Right };
                hotspots.push(if thing.leads_to.is_some() { hotspot.exit(way) } else { hotspot });
            }
        }
        hotspots.extend(chapter.scenery.iter().filter_map(|sight| {
            let hotspot = Hotspot::new(Move::Sight(sight.id.into()), "", sight.name);
            Some(boxed(hotspot, sets::scenery(sight.id)?).scenery(true))
        }));
        hotspots
    }

    /// The thing that Ines last attended to or, if that has gone, what came in its stead or lies nearest.
    fn thing_at_hand(&self) -> Option<&'static str> {
        let shot = self.shot();
        let last = shot.mark(self.attending?)?.centre;
        let things = self.progress.place.things.iter().filter(|thing| self.is_offered(thing));
        let remoteness = |thing: &Thing| {
            let distance = shot.mark(thing.id).map_or(f32::MAX, |it| it.centre.distance(last));
            let brought_by = thing.after.or(thing.noticed.map(|(beat, _)| beat));
            let is_new = brought_by == self.progress.done.last().copied();
            (Some(thing.id) != self.attending, !is_new, distance.to_bits())
        };
        things.filter(|it| it.leads_to.is_none()).min_by_key(|it| remoteness(it)).map(|it| it.id)
    }

    fn scene_screen(&self) -> Screen {
        let (place, shot) = (self.progress.place, self.shot());
        let hotspots = Hotspots::new(self.hotspots())
            .camera(shot.camera.matrix(ASPECT).to_cols_array())
            .floor(0.0)
            .busy(self.errand.is_some());

        // Each beat and each thing in hand makes a new list, which starts from where Ines stands.
        let (held, beats) = (self.progress.hand.map_or("", |it| it.id), self.progress.done.len());
        let mut screen = Screen::new(format!("scene:{}:{beats}:{held}", place.id), place.name)
            .text(if self.attending.is_none() { place.description } else { "" })
            .whereabouts(place.description)
            .hotspots(hotspots)
            .command(Command::new(Move::Bag, "Bag").key("i").icon(Icon::Folder))
            .command(Command::new(Move::Hint, "Hint").key("h").icon(Icon::Sun));
        if let Some(id) = self.thing_at_hand() {
            screen = screen.start_at(Move::Thing(id.into()));
        }
        if self.progress.hand.is_some() {
            screen =
                screen.command(Command::new(Move::PutAway, "Put Away").key("u").icon(Icon::Undo));
        }
        let again = Command::new(Move::Again, "Say That Again").key("r").icon(Icon::Speech);
        screen = screen.command(again.rank(Rank::Rare));
        if let Some((_, millis)) = self.errand {
            screen = screen.tick(millis);
        }
        let chapters = Command::new(Move::Chapters, "Chapters").key("Escape").button(Button::B);
        let back = Command::back().without_shortcuts().rank(Rank::Shortcut);
        screen.command(chapters.icon(Icon::List).rank(Rank::Rare)).command(back)
    }

    fn ending(&self) -> Screen {
        Screen::new("end", "The End")
            .dialog()
            .text("The letter is delivered. The last chapter has another ending.")
            .item(self.way_into(CHAPTERS.len(), "Play the Last Chapter Again").icon(Icon::Restart))
            .item(Item::new(Move::Chapters, "Chapters").icon(Icon::List))
    }
}
