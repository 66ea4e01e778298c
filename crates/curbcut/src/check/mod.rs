//! Explores a game as a player would, and says where it strands them. Needs the `testing` feature.
//!
//! ```
//! # use curbcut::{Action, Game, Item, Reply, Screen};
//! #[derive(Clone)]
//! struct Bell;
//!
//! impl Game for Bell {
//!     fn screen(&self) -> Screen {
//!         Screen::new("tower", "Bell tower").item(Item::new("ring", "Ring the bell"))
//!     }
//!
//!     fn act(&mut self, _: Action) -> Reply {
//!         Reply::new().say("Dong")
//!     }
//! }
//!
//! let report = curbcut::check::Checker::new(Bell).run();
//! report.assert_passed();
//! assert!(report.exhaustive);
//! ```

mod allowance;
mod choices;
mod coverage;
mod examiner;
mod explorer;
mod finding;
mod html;
mod identity;
mod pairs;
mod report;
mod rules;
mod shell;
mod shorten;
mod states;
mod watch;
mod ways;

pub use allowance::Allowance;
pub use finding::{Finding, Property};
pub use html::html;
pub use report::{Cost, Report, ScreenReport};

use crate::{Game, Millis, Record};
use std::time::Duration;

type Ask<G, T> = Box<dyn Fn(&G) -> T + Send>;
type Guide<G> = Box<dyn FnMut(&G, &[String]) -> Option<String> + Send>;

/// Where a guide starts: from a link such as `"level=3"`, which may be empty, or from a [`Record`]
/// that the game has saved.
#[derive(Clone, Debug, Default)]
pub struct Start {
    link: String,
    saved: Option<Record>,
}

impl From<&str> for Start {
    fn from(link: &str) -> Self {
        Self { link: link.into(), saved: None }
    }
}

impl From<Record> for Start {
    fn from(saved: Record) -> Self {
        Self { saved: Some(saved), ..Self::default() }
    }
}

/// What the checker knows of a game besides its screens.
struct Plan<G> {
    game: G,
    path: String,
    language: Option<String>,
    budget: usize,
    screens: Vec<String>,
    key: Option<Ask<G, String>>,
    kept: Option<Ask<G, u64>>,
    no_fail: Option<Ask<G, bool>>,
    flashes: Vec<(String, Millis)>,
    allowances: Vec<Allowance>,
}

/// Checks that a game can be played by one switch, and by every other means.
///
/// It clones the game, so all of its state must be in the clone. The game that it is given is a
/// first visit, and stands for a reload too.
#[must_use]
pub struct Checker<G> {
    plan: Plan<G>,
    guides: Vec<(Start, Guide<G>)>,
    patience: Duration,
}

impl<G: Game + Clone + Send + 'static> Checker<G> {
    /// A checker with a budget of 500 states.
    pub fn new(game: G) -> Self {
        let plan = Plan {
            game,
            path: String::new(),
            language: None,
            budget: 500,
            screens: Vec::new(),
            key: None,
            kept: None,
            no_fail: None,
            flashes: Vec::new(),
            allowances: Vec::new(),
        };
        Self { plan, guides: Vec::new(), patience: Duration::from_secs(30) }
    }

    /// The game that it checks, as on a first visit.
    pub fn game(&self) -> &G {
        &self.plan.game
    }

    /// Explores this many states, besides those that guides lead through.
    pub fn budget(mut self, states: usize) -> Self {
        self.plan.budget = states;
        self
    }

    /// Plays in this language, and finds the phrases that it lacks. In the made-up `en-XA`, it finds
    /// text that bypasses the language files.
    pub fn language(mut self, tag: impl Into<String>) -> Self {
        self.plan.language = Some(tag.into());
        self
    }

    /// The path that its scripts open. It is `/ID/` unless this says otherwise.
    pub fn path(mut self, path: impl Into<String>) -> Self {
        self.plan.path = path.into();
        self
    }

    /// Declares screens that must be reached. `level` stands for `level:7` too. Nothing shows
    /// that a game can be finished unless its ending is among them.
    pub fn screens(mut self, ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.plan.screens.extend(ids.into_iter().map(Into::into));
        self
    }

    /// Counts two states as one when they have the same screen id and the same `key`. Otherwise
    /// they must also show the same and [`save`](Game::save) the same. In a game that saves, a reload
    /// must keep the key.
    pub fn same_when(mut self, key: impl Fn(&G) -> String + Send + 'static) -> Self {
        self.plan.key = Some(Box::new(key));
        self
    }

    /// Measures what the player has earned or made. A choice that lowers it must ask first, unless
    /// Undo brings it back. Otherwise such choices are known only by
    /// [`Item::destroys`](crate::Item::destroys), and by words like "Delete".
    pub fn kept(mut self, measure: impl Fn(&G) -> u64 + Send + 'static) -> Self {
        self.plan.kept = Some(Box::new(measure));
        self
    }

    /// Says when the game is in its no-fail mode, which any game that plays
    /// [`Cue::Lose`](crate::Cue::Lose) must have. It must be reached, and never play that cue.
    pub fn no_fail(mut self, is_on: impl Fn(&G) -> bool + Send + 'static) -> Self {
        self.plan.no_fail = Some(Box::new(is_on));
        self
    }

    /// Declares something that the game draws flashing, once in so many milliseconds at its fastest.
    pub fn flash(mut self, name: impl Into<String>, period: Millis) -> Self {
        self.plan.flashes.push((name.into(), period));
        self
    }

    /// Waives the findings of a rule, such as `reordered`, on a screen. An empty `screen` stands for
    /// any, and `level` for `level:7` too. The report shows the reason, and what was waived.
    pub fn allow(
        mut self,
        rule: impl Into<String>,
        screen: impl Into<String>,
        reason: impl Into<String>,
    ) -> Self {
        let (rule, screen, reason) = (rule.into(), screen.into(), reason.into());
        self.plan.allowances.push(Allowance { rule, screen, reason, findings: Vec::new() });
        self
    }

    /// Leads the way to states that are too deep to be found by trying. From `start` on,
    /// `next` is given the ids on offer, and answers with one of them until it answers
    /// `None`. Where time passes or text is asked for, the offer includes `wait` or `type`.
    pub fn guide(
        mut self,
        start: impl Into<Start>,
        next: impl FnMut(&G, &[String]) -> Option<String> + Send + 'static,
    ) -> Self {
        self.guides.push((start.into(), Box::new(next)));
        self
    }

    /// A [`guide`](Self::guide) that chooses these ids in turn. On the way to each, it waits, goes
    /// on through a dialogue and takes the list form of a mechanic.
    pub fn route(
        self,
        start: impl Into<Start>,
        ids: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let mut ids: std::collections::VecDeque<String> = ids.into_iter().map(Into::into).collect();
        self.guide(start, move |_, offered| {
            let is_offered = |id: &str| offered.iter().any(|each| each == id);
            let next = ids.front()?;
            let mut onward = [choices::WAIT, "curbcut:next", "curbcut:form.list"].into_iter();
            match onward.find(|id| is_offered(id)).filter(|_| !is_offered(next)) {
                Some(id) => Some(id.into()),
                None => ids.pop_front(),
            }
        })
    }

    /// How long, by the real clock, one input may take before the game is held to hang: 30 s unless
    /// this says otherwise. The thread that it hangs on is left running.
    pub fn patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// Checks the game. A panic or a hang in it is a finding, but endless recursion overflows the
    /// stack, which aborts the process.
    pub fn run(self) -> Report {
        self.run_with_progress(&mut |_| {})
    }

    /// As [`run`](Self::run), and tells `progress` how many states it has seen so far.
    #[doc(hidden)]
    pub fn run_with_progress(self, progress: &mut dyn FnMut(usize)) -> Report {
        watch::run(self, progress)
    }
}
