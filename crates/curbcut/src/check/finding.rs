//! What the checker can find, and how each is fixed.

use std::fmt;

/// One of the things that the checker holds a game to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Property {
    /// It neither panics nor hangs, and its screens are valid.
    Runs,
    /// Every screen, item and command is reached, by every means.
    Reach,
    /// Pause, Settings and the way out are reached from everywhere.
    WayOut,
    /// Everything is spoken, in labels that are short and distinct.
    Speech,
    /// One-way doors are guarded, and what cannot be undone takes two steps.
    Guards,
    /// The order and the highlight hold, through menus and through a reload.
    Stability,
    /// Nothing depends on speed, endurance or seeing a flash.
    Pressure,
    /// All text comes from the language files, which are whole and have no mistakes.
    Language,
}

impl Property {
    /// Its name in reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Runs => "runs",
            Self::Reach => "reach",
            Self::WayOut => "way-out",
            Self::Speech => "speech",
            Self::Guards => "guards",
            Self::Stability => "stability",
            Self::Pressure => "pressure",
            Self::Language => "language",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub id: &'static str,
    pub property: Property,
    pub fix: &'static str,
}

macro_rules! rules {
    ($($name:ident: $property:ident, $id:literal, $fix:literal;)+) => {
        $(pub(super) const $name: Rule = Rule { id: $id, property: Property::$property, fix: $fix };)+
    };
}

rules! {
    PANIC: Runs, "panic", "Answer what cannot be done with Reply::refuse, and never panic.";
    HANG: Runs, "hang", "Make `act` and `screen` return at once; spread long work over Screen::tick.";
    NEVER_SETTLES: Runs, "never-settles", "Have the screen end by itself, or give it something to choose.";
    BROKEN_SCREEN: Runs, "broken-screen", "Correct the screen as the message says.";
    LOST_GUIDE: Runs, "lost-guide", "Correct the route or the guide, or the screen that it expects.";
    UNREACHED_SCREEN: Reach, "unreached-screen", "Add an item that leads to it. If it is only deep, give the checker a route or a larger budget.";
    UNREACHABLE: Reach, "unreachable", "Keep the list still while the player chooses, and leave A and the directions to the cursor, or make the item a command.";
    STRANDED: WayOut, "stranded", "Leave Start to the pause menu, and let the screen's id, its list and its speech rest long enough for a scan to end.";
    WRONG_SWITCH: WayOut, "wrong-switch", "Keep the screen's id and its items' ids the same from one round to the next, so that the engine can tell that the player is getting nowhere.";
    EXIT_STAYS: WayOut, "exit-stays", "Answer Action::Exit by leaving, with Reply::open or another screen.";
    DEAD_END: WayOut, "dead-end", "Give the screen a way on or back, such as Command::main_menu, and answer its id in `act`. Declare an ending with Checker::screens, and `allow` a place that is meant to be stayed in.";
    UNSPOKEN: Speech, "unspoken", "Give the screen a title, and do not speak on every tick: use Reply::news, which waits for a lull.";
    SILENT_REFUSAL: Speech, "silent-refusal", "Give Reply::refuse a reason.";
    MUTE_LABEL: Speech, "mute-label", "Label it with words, and show the sign as an icon or a picture.";
    LONG_LABEL: Speech, "long-label", "Shorten the label, and put the rest in Item::value or the screen's text.";
    SAME_LABEL: Speech, "same-label", "Tell them apart by their labels or their values.";
    OPEN_DOOR: Guards, "open-door", "Mark the item with one_way_door.";
    GUARD_ORDER: Guards, "guard-order", "Use confirm or one_way_door, which put Cancel first and a blank after it.";
    ONE_STEP_LOSS: Guards, "one-step-loss", "Mark the item with confirm, or let Command::undo bring it back. If nothing is lost, say what counts with Checker::kept, or `allow` it.";
    TREMOR: Guards, "tremor", "Ask with confirm, whose answer never opens under the pointer, and leave a hotspot in the scene after a look.";
    KEY_SLIP: Guards, "key-slip", "Put something harmless first on the screen, and keep shortcuts that lose something off Z, Enter and Space. Or mark it with confirm.";
    RESTLESS_SCREEN: Stability, "restless-screen", "Make `screen` depend on the game's state alone, and on no hash order.";
    REORDERED: Stability, "reordered", "Keep the items in one order, or say that they are made afresh with Screen::ranked. If the player asked for the new order, `allow` it.";
    SHIFTING_ID: Stability, "shifting-id", "Give an item the same id for as long as it is the same thing: name it by what it is, and not by its place in the list.";
    LOST_FOCUS: Stability, "lost-focus", "Keep the screen's id and its items' ids while a menu is open.";
    BAD_RESUME: Stability, "bad-resume", "Have `save` hold all that `screen` depends on, and `load` take all of it up.";
    SECOND_TAB: Stability, "second-tab", "Have `load` replace all the progress that the game has, since it is called again when another tab saves. A field that the record lacks goes back to its default.";
    NO_RESET: Stability, "no-reset", "Answer Action::ResetProgress by going back to a first visit's state.";
    TIMER: Pressure, "timer", "Offer a mode in which the same screen, with the same id and words, waits for as long as the player takes. Leaving out Screen::in_motion is not enough: that stops time only for a switch.";
    NO_SAFE_MODE: Pressure, "no-safe-mode", "Offer a mode that cannot be lost, and name it with Checker::no_fail.";
    NEEDS_A_HOLD: Pressure, "needs-a-hold", "Give the steering a fork wherever there is a decision, so that it can be picked from a list.";
    FAST_FLASH: Pressure, "fast-flash", "Slow it to under three flashes a second.";
    QUOTED_TIME: Pressure, "quoted-time", "Leave the time out: it is the player's setting. If it is no setting, `allow` it.";
    NO_REASON: Pressure, "no-reason", "Give Screen::ignore a reason, which is spoken.";
    BAD_PHRASE: Language, "bad-phrase", "Correct that line of the language file. Until then, the phrase comes from the original.";
    MISSING_PHRASE: Language, "missing-phrase", "Translate them. `curbcut languages` lists all that each language lacks.";
    UNTRANSLATED: Language, "untranslated", "Put the text in the game's language file, and look it up by its key. Mark what is never translated with in_language.";
}

/// Something that is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What it offends against.
    pub property: Property,
    /// Its kind, such as `same-label`.
    pub rule: &'static str,
    /// The id of the screen that it is on, if it is on one.
    pub screen: String,
    /// What happened.
    pub problem: String,
    /// What to do about it.
    pub fix: &'static str,
    /// The shortest [`Script`](crate::testing::Script) that the checker found to show it.
    pub script: String,
}

impl Finding {
    pub(super) fn new(rule: Rule, screen: &str, problem: String, script: String) -> Self {
        let Rule { id, property, fix } = rule;
        Self { property, rule: id, screen: screen.into(), problem, fix, script }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.screen.is_empty() { "" } else { " on " };
        writeln!(f, "{} ({}){place}{}", self.rule, self.property.id(), self.screen)?;
        writeln!(f, "  {}\n  Fix: {}\n  Script:", self.problem, self.fix)?;
        self.script.lines().try_for_each(|line| writeln!(f, "    {line}"))
    }
}
