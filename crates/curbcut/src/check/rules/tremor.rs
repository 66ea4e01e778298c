//! A pointer player with a tremor, who doubles taps, presses slowly and rests, loses nothing and
//! still gets what they chose.

use super::guards::is_an_answer;
use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::TREMOR;
use crate::check::pairs::changes_in;
use crate::operation::{PROCEED, Page};
use crate::profile::{Profile, Scheme};
use crate::testing::Sim;
use crate::{Game, Item, Millis};

const TAP: Millis = 80;
const SLOW_PRESS: Millis = 800;
const DWELL: u32 = 1000;
/// More lines than a look is answered with.
const MOST_LINES: usize = 100;

/// How a pointer comes to act twice in one place.
#[derive(Clone, Copy)]
enum Slip {
    /// It taps again after this long.
    Tap(Millis),
    Rest,
}

impl Slip {
    /// The later tap comes when the engine no longer takes it for a double.
    const ALL: [Self; 3] = [Self::Tap(150), Self::Tap(600), Self::Rest];

    fn name(self) -> String {
        match self {
            Self::Tap(gap) => format!("A second tap after {gap} ms"),
            Self::Rest => "A resting pointer".into(),
        }
    }

    fn act<G: Game>(self, sim: &mut Sim<G>) {
        match self {
            Self::Tap(_) => sim.press_mouse(TAP),
            Self::Rest => sim.wait(DWELL.into()),
        }
    }
}

/// The same state, for a player whose pointer has just come to `id`.
fn pointing_at<G: Game + Clone>(from: &Sim<G>, id: &str, dwell: u32) -> Sim<G> {
    let mut sim = from.clone();
    let profile = Profile { scheme: Scheme::Direct, dwell, ..from.profile().clone() };
    sim.store_profile(&changes_in(&profile));
    sim.point(id);
    sim
}

/// What lies where `id` did. The checker sees no layout, so it goes by the place in the list. The
/// engine's own question is taken at its worst.
fn in_place_of<G: Game>(before: &Sim<G>, id: &str, after: &Sim<G>) -> Option<Item> {
    if let Some(Page::Guard(item)) = after.engine().open_page() {
        return Some(Item::new(PROCEED, &item.label));
    }
    let (old, new) = (before.engine().top_screen(), after.engine().top_screen());
    let place = old.items.iter().position(|item| item.id == id)?;
    let is_alike = old.is_dialog() == new.is_dialog() && old.grid == new.grid;
    new.items.get(place).filter(|_| is_alike).cloned()
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_tremor(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>) {
        let is_open = before.node(id).is_some_and(|node| !node.locked);
        if !is_open || !self.is_first_slip(TREMOR, before, id, after) {
            return;
        }
        if before.hotspot_at(id).is_some() {
            return self.press_slowly(before, id);
        }
        // A loss that is not behind a question at all is a finding of its own.
        let engine = after.engine();
        let is_asked =
            |it: &Item| engine.open_page().is_some() || is_an_answer(engine.top_screen(), it);
        if let Some(answer) = in_place_of(before, id, after).filter(is_asked) {
            Slip::ALL.into_iter().for_each(|slip| self.slip(slip, before, id, &answer));
        }
    }

    fn slip(&mut self, slip: Slip, before: &Sim<G>, id: &str, answer: &Item) {
        let mut asked = pointing_at(before, id, if matches!(slip, Slip::Rest) { DWELL } else { 0 });
        slip.act(&mut asked);
        if let Slip::Tap(gap) = slip {
            asked.wait(gap);
        }
        let mut sim = asked.clone();
        sim.tremble(&answer.id);
        slip.act(&mut sim);
        if self.is_lost(&asked, answer, &sim) && !self.can_undo(&asked, answer, &sim) {
            let (slip, label) = (slip.name(), &answer.label);
            let problem = format!("{slip} chooses \"{label}\", which opens where \"{id}\" was.");
            self.report(TREMOR, &sim, (&asked.engine().games_screen().id, &slip), problem);
        }
    }

    /// A slow press on a hotspot is a look, after which there must still be a way to use it.
    fn press_slowly(&mut self, before: &Sim<G>, id: &str) {
        let mut sim = pointing_at(before, id, 0);
        sim.press_mouse(SLOW_PRESS);
        for _ in 0..MOST_LINES {
            if sim.engine().top_screen().line.is_none()
                || choices::take(&mut sim, "curbcut:next").is_none()
            {
                break;
            }
        }
        // A look may rightly take the story to another place.
        let top = sim.engine().top_screen();
        let is_same_place = top.is_scene && top.title == before.engine().top_screen().title;
        if is_same_place && sim.node("curbcut:use").is_none() {
            let problem =
                format!("A slow press on \"{id}\" is a look, after which it cannot be used.");
            self.report(TREMOR, &sim, (&before.engine().top_screen().id, id), problem);
        }
    }
}
