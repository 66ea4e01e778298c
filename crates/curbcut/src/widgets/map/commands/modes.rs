//! What each mode makes of the everyday commands, and what it adds.

use super::builder::{Builder, DIRECTION_KEYS};
use crate::map::Area;
use crate::operation::{MapOp, Way};
use crate::widgets::map::explorer::Mode;
use crate::{Button, Command, Icon, Rank};
use Rank::{Frequent, Rare, Shortcut};

impl Builder<'_> {
    /// The modes that every map has.
    pub fn shared_mode(&mut self) {
        match self.explorer.mode {
            Mode::Stepping => {
                self.set_aside(Some(Frequent));
                self.back("map.back", Frequent, MapOp::LeaveMode);
            }
            Mode::WhichSide(_) => self.asking_which_side(),
            _ => {}
        }
    }

    /// The commands that a prompt or a wait leaves on their keys. To use one is to end it.
    fn interruptions(&mut self, moves: Option<Rank>) -> Vec<Command> {
        self.set_aside(moves);
        self.clear()
    }

    fn asking_which_side(&mut self) {
        let interruptions = self.interruptions(None);
        self.group = "map.group.look";
        self.each_way("map.side", "", Frequent, MapOp::LookToSide);
        // Ctrl may still be down from the chord that asked.
        for command in &mut self.screen.commands {
            let Some(Button::Toward(direction)) = command.button else { continue };
            for key in DIRECTION_KEYS[direction as usize] {
                command.keys.push(format!("Ctrl+{key}"));
            }
        }
        self.back("cancel", Frequent, MapOp::LeaveMode);
        self.screen.commands.extend(interruptions);
    }

    pub fn asking_which_resource(&mut self) {
        let interruptions = self.interruptions(None);
        self.screen.commands.extend(self.explorer.digit_commands());
        self.back("cancel", Frequent, MapOp::LeaveMode);
        self.screen.commands.extend(interruptions);
    }

    /// A switch player has no list here, so that any press of Select stops the wait.
    pub fn waiting(&mut self) {
        let interruptions = self.interruptions((!self.context.profile.scans()).then_some(Rare));
        self.group = "map.group.time";
        self.run("map.stop", "t", Icon::Cancel, Frequent, MapOp::StopWaiting).button =
            Some(Button::A);
        self.back("map.back", Shortcut, MapOp::StopWaiting);
        self.screen.commands.extend(interruptions);
    }

    pub fn narrowing(&mut self, parts: &[(&str, Area)]) {
        self.clear();
        (self.screen.items, self.screen.ranked) = (self.explorer.part_items(parts), true);
        self.back("map.back", Frequent, MapOp::Widen);
    }

    pub fn placing(&mut self) {
        let at_hand = self.at_hand();
        self.set_aside(Some(Rare));
        let rest = self.screen.commands.len();
        self.group = "map.build";
        self.run("map.place", "", Icon::Hammer, Frequent, MapOp::Place).button = Some(Button::A);
        if self.explorer.building().is_some_and(|building| building.merit.is_some()) {
            self.run("map.best-site", "y", Icon::Star, Frequent, MapOp::BestSite);
        }
        self.run("map.next-site", "KeyQ", Icon::Target, Frequent, MapOp::Site(Way::Next));
        self.run(
            "map.previous-site",
            "Shift+KeyQ",
            Icon::Target,
            Shortcut,
            MapOp::Site(Way::Previous),
        );
        self.run("map.done", "Shift+b", Icon::Check, Frequent, MapOp::StopPlacing);
        self.screen.commands.rotate_left(rest);
        for command in &mut self.screen.commands {
            if at_hand.contains(&command.item.id) {
                command.rank = Frequent;
            }
        }
        self.back("map.back", Frequent, MapOp::BackToBuildings);
    }

    /// The ids of the everyday commands that stay in the scan during placement. Of the game's own,
    /// that is the first.
    fn at_hand(&self) -> Vec<String> {
        let commands = || self.screen.commands.iter();
        let own = commands().find(|command| {
            let id = &command.item.id;
            command.rank == Frequent
                && !id.starts_with("curbcut:")
                && !self.explorer.map.is_for_some_kinds(id)
        });
        // Without Wait, a player who cannot afford another would find that time had stopped.
        let names = if self.picks() { &["go-to", "stepping", "wait"][..] } else { &["wait"] };
        let ids = names.iter().map(|name| format!("curbcut:map.{name}"));
        ids.chain(own.map(|command| command.item.id.clone())).collect()
    }
}
