//! Runs a screen's map: gives the explorer the map and each command, and keeps what it wants kept.

use super::Engine;
use crate::explorer::{self, Answer, Explorer, Mode};
use crate::host::Effect;
use crate::map::{Map, Spot};
use crate::screen::{Behaviour, Event};
use crate::shell::{Context, Op};
use crate::{Board, Button, Millis, Screen};
use std::any::Any;
use std::sync::Arc;

/// What differs between a map that is the whole screen and one that is only looked at.
#[derive(Debug)]
pub(crate) struct Toolkit {
    pub first_mode: Mode,
    dress: fn(&Explorer, &Context, Screen) -> Screen,
    /// Whether the building in hand can go on a spot, and the words for that.
    pub verdict: fn(&Explorer, Spot) -> (bool, String),
    follow_wait: fn(&mut Engine, bool),
    restore: fn(&mut Engine),
    store: fn(&mut Engine),
}

impl PartialEq for Toolkit {
    fn eq(&self, other: &Self) -> bool {
        self.first_mode == other.first_mode
    }
}

pub(crate) static FULL: Toolkit = Toolkit {
    first_mode: Mode::Free,
    dress: explorer::dress_in_full,
    verdict: Explorer::verdict,
    follow_wait: Engine::follow_wait,
    restore: Engine::restore_explorer,
    store: Engine::store_explorer,
};
pub(crate) static ASIDE: Toolkit = Toolkit {
    first_mode: Mode::Aside,
    dress: explorer::dress_aside,
    verdict: |_, _| (false, String::new()),
    follow_wait: |_, _| {},
    restore: |_| {},
    store: |_| {},
};

impl Behaviour for Map {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn check(&self) -> Result<(), String> {
        self.find_mistake()
    }

    fn dress(&self, context: &Context, screen: Screen) -> Screen {
        match &context.explorer {
            Some(explorer) => (self.toolkit.dress)(explorer, context, screen),
            None => screen,
        }
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown => engine.take_up_map(self),
            Event::Perform(op) => engine.run_errand(op),
            Event::Activate(id) => engine.point_at_tile(id),
            Event::Tick | Event::News => {
                (self.toolkit.follow_wait)(engine, matches!(event, Event::News))
            }
            Event::GoTo(spot) => {
                let explorer = engine.context.explorer.as_mut();
                if let Some(answer) = explorer.and_then(|explorer| explorer.lead_to(spot)) {
                    engine.carry_out(answer);
                }
            }
            Event::Due => (self.toolkit.store)(engine),
            Event::Arrived => engine.recall_placing(),
            _ => {}
        }
    }

    fn whereabouts(&self, context: &Context) -> String {
        context.explorer.as_deref().map(Explorer::whereabouts).unwrap_or_default()
    }
}

impl Engine {
    fn take_up_map(&mut self, map: Arc<Map>) {
        let toolkit = map.toolkit;
        let Context { explorer, bare, screen, words, .. } = &mut self.context;
        let is_same_screen = bare.as_ref().is_some_and(|bare| bare.id == screen.id);
        let has_ticks = bare.as_ref().is_some_and(|bare| bare.tick.is_some());
        match explorer.as_mut().filter(|it| it.map.id == map.id && it.map.toolkit == toolkit) {
            Some(explorer) => {
                if !is_same_screen {
                    explorer.mode = toolkit.first_mode.clone();
                }
                explorer.follow(map);
                if !has_ticks {
                    (toolkit.follow_wait)(self, false);
                }
            }
            None => {
                let new = Box::new(Explorer::new(map, words.clone(), toolkit.first_mode.clone()));
                if let Some(old) = explorer.as_ref().filter(|_| self.field_due.is_some()) {
                    (old.map.toolkit.store)(self);
                }
                self.context.explorer = Some(new);
                (toolkit.restore)(self);
            }
        }
    }

    fn restore_explorer(&mut self) {
        let stored = self.load(&self.map_key(), &mut |_| Ok(())).unwrap_or_default();
        if let Some(explorer) = &mut self.context.explorer {
            explorer.restore(stored);
        }
    }

    fn store_explorer(&mut self) {
        let key = self.map_key();
        let Some(explorer) = &mut self.context.explorer else { return };
        let new = explorer.to_store();
        let old = std::mem::replace(&mut explorer.stored, new.clone());
        if old != new {
            self.save(&key, &old, &new);
        }
    }

    fn run_errand(&mut self, op: Op) {
        let Op::Explore(errand) = op else { return };
        let window = Millis::from(self.context.profile.double_press);
        let is_in_play = self.stack.is_empty() && !self.turn.by_switch;
        let typed = self.typing().map(|typing| typing.text.trim().to_owned());
        let Some(explorer) = &mut self.context.explorer else { return };

        // A switch that is pressed twice is more likely a slip than a wish.
        let id = self.turn.chosen.as_ref().map(|(id, _)| id).filter(|_| is_in_play && window > 0);
        let last = explorer.last_press.take();
        explorer.is_second_press =
            last.is_some_and(|(last, at)| Some(&last) == id && self.now - at <= window);
        explorer.last_press =
            id.filter(|_| !explorer.is_second_press).map(|id| (id.clone(), self.now));
        explorer.typed = typed.unwrap_or_default();

        let speed = explorer.speed();
        explorer.interrupt();
        let answer = (errand.function)(explorer, errand.argument);
        if explorer.speed() != speed {
            self.rebuild();
        }
        // A further question goes over the page that led to it, for Back to return there.
        if !matches!(answer, Answer::Open(_) | Answer::AskForText { .. }) {
            self.leave_shell();
        }
        self.carry_out(answer);
    }

    /// A click on the cursor's own tile is the A button.
    fn point_at_tile(&mut self, id: &str) {
        let Some((explorer, (x, y))) = self.context.explorer.as_mut().zip(Board::cell_of(id))
        else {
            return;
        };
        if !self.stack.is_empty() || self.told.cursor.is_none() {
            return;
        }
        if let Some(answer) = explorer.point_at(Spot::new(x, y)) {
            self.narrator.new_turn(self.now);
            self.carry_out(answer);
        } else {
            self.set_focus(None);
            self.press_button(Button::A);
            self.set_focus(self.focus.entry.or_else(|| self.opening_focus()));
        }
    }

    /// Ends a wait that has had its news, its ticks, or all that there was to wait for.
    fn follow_wait(&mut self, has_news: bool) {
        let Context { explorer: Some(explorer), bare: Some(bare), words, .. } = &mut self.context
        else {
            return;
        };
        if (has_news || bare.tick.is_none() || explorer.count_tick()) && explorer.end_wait() {
            let mut text = String::new();
            if !has_news {
                for part in [
                    words.get("map.waited"),
                    if bare.text.is_empty() { &bare.status } else { &bare.text },
                ] {
                    words.append(&mut text, part);
                }
            }
            self.carry_out(Answer::Say(text));
        }
    }

    pub(super) fn show_cursor(&mut self) {
        let screen = &self.context.screen;
        let explorer = self.context.explorer.as_ref().filter(|_| screen.field.is_some());
        let cursor = explorer.and_then(|explorer| (explorer.draw)(explorer, screen.board));
        if cursor != self.told.cursor {
            self.told.cursor.clone_from(&cursor);
            self.emit(Effect::Cursor(cursor));
        }
    }
}
