//! The scene, and the panels that lie over it.

use super::{Adventure, Move, Panel};
use crate::pictures;
use crate::sets::{self, ASPECT, Mark, Shot};
use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::{Button, Command, Dialogue, Direction, Icon, Item, Rank, Screen};
use curbcut_adventure_story::{Beat, CHAPTERS, Cause, Speaker, Thing};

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
        screen.status(self.status()).command(self.restart()).command(Command::main_menu())
    }

    fn status(&self) -> String {
        let chapter = self.chapter_name();
        let Some(held) = self.progress.hand else { return chapter };
        let name = held.name(&self.words);
        self.words.fill(
            "status-in-hand",
            &[("chapter", &chapter), ("name", &name), ("keepsake", &held.id)],
        )
    }

    fn restart(&self) -> Command {
        let keys = ["restart-question"]
            .into_iter()
            .chain(self.would_forget().then_some("restart-warning"));
        let question = self.words.sentences(keys.map(|key| self.words.phrase(key)));
        // R is Say That Again.
        Command::restart().without_shortcuts().rank(Rank::Shortcut).confirm(question)
    }

    fn item(&self, id: Move, key: &str) -> Item {
        Item::new(id, self.words.phrase(key))
    }

    fn command(&self, id: Move, key: &str) -> Command {
        Command::new(id, self.words.phrase(key))
    }

    fn chapter_title(&self) -> String {
        self.progress.chapter().title(&self.words)
    }

    fn chapter_name(&self) -> String {
        let (number, title) = (self.progress.chapter + 1, self.chapter_title());
        self.words.fill("status", &[("number", &number), ("title", &title)])
    }

    fn title_screen(&self) -> Screen {
        let play = self.item(Move::Play, if self.has_begun { "continue" } else { "play" });
        Screen::new("title", self.words.phrase("title"))
            .title_screen()
            .status(self.words.phrase("subtitle"))
            .item(play.value(self.chapter_title()).icon(Icon::Play))
            .item(self.item(Move::Chapters, "chapters").icon(Icon::List))
    }

    fn way_into(&self, number: usize, label: String) -> Item {
        let item = Item::new(Move::Chapter(number), label);
        let Some(earlier) = self.earlier.as_ref().filter(|_| self.would_forget()) else {
            return item;
        };
        let title = earlier.chapter().title(&self.words);
        item.confirm(self.words.fill("forget-question", &[("title", &title)]))
    }

    fn chapter_list(&self) -> Screen {
        let chapters = CHAPTERS.iter().zip(1..).map(|(chapter, number)| {
            let title = chapter.title(&self.words);
            let label =
                self.words.fill("numbered-chapter", &[("number", &number), ("title", &title)]);
            self.way_into(number, label)
        });
        let earlier = self.earlier.as_ref().map(|earlier| {
            self.item(Move::Earlier, "earlier")
                .value(earlier.chapter().title(&self.words))
                .icon(Icon::Undo)
        });
        // It comes first, so that a second press of whatever opened the list changes nothing.
        let go_on = self.item(Move::Play, "continue").value(self.chapter_title());
        let is_under_way = self.has_begun && !self.progress.is_finished();
        Screen::new("chapters", self.words.phrase("chapters"))
            .dialog()
            .items(is_under_way.then(|| go_on.icon(Icon::Play)))
            .items(chapters)
            .items(earlier)
            .command(Command::back())
    }

    fn telling_screen(&self, beat: &Beat) -> Screen {
        let lines =
            beat.lines().map(|line| (line.speaker.name(&self.words), line.text(&self.words)));
        let title = if beat.cause == Cause::Start { self.chapter_name() } else { String::new() };
        Screen::new(format!("beat:{}", beat.id), title)
            .dialogue(Dialogue::new(Move::Told).lines(lines))
    }

    fn topics(&self, person: &Thing) -> Screen {
        let topic = |beat: &Beat| match beat.cause {
            Cause::Ask(whom) if whom == person.id && self.progress.is_ready(beat) => Some(
                Item::new(Move::Ask(beat.id.into()), beat.topic(&self.words)).icon(Icon::Speech),
            ),
            _ => None,
        };
        let speaker = person.speaker.unwrap_or(Speaker::Narrator);
        let greeting = speaker.quote(&self.words, &person.idle(&self.words));
        Screen::new(format!("talk:{}", person.id), "")
            .dialogue(Dialogue::new(Move::Goodbye).line(speaker.name(&self.words), greeting))
            .items(self.progress.chapter().beats.iter().filter_map(topic))
    }

    fn bag(&self) -> Screen {
        let items = self.progress.bag().map(|it| {
            Item::new(Move::Hold(it.id.into()), it.name(&self.words))
                .picture(pictures::of_keepsake(it.id))
        });
        Screen::new("bag", self.words.phrase("bag"))
            .dialog()
            .items(items)
            .command(Command::back().key("i"))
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
                let (verb, name) = (self.verb_for(thing), thing.name(&self.words));
                let hotspot = boxed(Hotspot::new(id, verb, name), mark)
                    .hidden(!self.progress.shows(thing))
                    .scenery(!self.is_offered(thing));
                let way = if mark.centre.x < middle { Direction::Left } else { Direction::Right };
                hotspots.push(if thing.leads_to.is_some() { hotspot.exit(way) } else { hotspot });
            }
        }
        hotspots.extend(chapter.scenery.iter().filter_map(|sight| {
            let hotspot = Hotspot::new(Move::Sight(sight.id.into()), "", sight.name(&self.words));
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
            let brought_by = thing.after.or(thing.noticed);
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

        let (name, description) = (place.name(&self.words), place.description(&self.words));
        // Each beat and each thing in hand makes a new list, which starts from where Ines stands.
        let (held, beats) = (self.progress.hand.map_or("", |it| it.id), self.progress.done.len());
        let mut screen = Screen::new(format!("scene:{}:{beats}:{held}", place.id), name)
            .text(if self.attending.is_none() { description.as_str() } else { "" })
            .whereabouts(description)
            .hotspots(hotspots)
            .command(self.command(Move::Bag, "bag").key("i").icon(Icon::Folder))
            .command(self.command(Move::Hint, "hint").key("h").icon(Icon::Sun));
        if let Some(id) = self.thing_at_hand() {
            screen = screen.start_at(Move::Thing(id.into()));
        }
        if self.progress.hand.is_some() {
            screen =
                screen.command(self.command(Move::PutAway, "put-away").key("u").icon(Icon::Undo));
        }
        let again = self.command(Move::Again, "again").key("r").icon(Icon::Speech);
        screen = screen.command(again.rank(Rank::Rare));
        if let Some((_, millis)) = self.errand {
            screen = screen.tick(millis);
        }
        let chapters = self.command(Move::Chapters, "chapters").key("Escape").button(Button::B);
        let back = Command::back().without_shortcuts().rank(Rank::Shortcut);
        screen.command(chapters.icon(Icon::List).rank(Rank::Rare)).command(back)
    }

    fn ending(&self) -> Screen {
        let again = self.way_into(CHAPTERS.len(), self.words.phrase("last-chapter-again"));
        Screen::new("end", self.words.phrase("the-end"))
            .dialog()
            .text(self.words.phrase("ending"))
            .item(again.icon(Icon::Restart))
            .item(self.item(Move::Chapters, "chapters").icon(Icon::List))
    }
}
