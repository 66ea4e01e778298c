//! What can be done on the cursor's tile: the game's tools, and the buildings that fit there.

use super::explorer::{Answer, Explorer};
use crate::context::Context;
use crate::map::Tool;
use crate::operation::{MapMenu, MapOp, Op, Page};
use crate::{Action, Command, Icon, Screen};

impl Explorer {
    fn works_here(&self, tool: &Tool) -> bool {
        let tile = self.tile(self.spot);
        tile.is_some_and(|tile| tool.kinds.is_empty() || tool.kinds.contains(&tile.kind()))
    }

    /// Whether this is the id of a tool that would be refused on the cursor's tile.
    pub(super) fn is_useless_here(&self, id: &str) -> bool {
        self.map.tools.iter().any(|tool| tool.command.item.id == id && !self.works_here(tool))
    }

    /// Gives a menu the cursor's tile as its title.
    pub(super) fn about_tile(&self, mut screen: Screen) -> Screen {
        screen.shown = Some(self.name(self.spot));
        screen.titled(self.describe(self.spot))
    }

    pub(super) fn tile_page(&self, context: &Context) -> Screen {
        let tools = context.screen.commands.iter().filter(|command| {
            let id = &command.item.id;
            self.map.is_for_some_kinds(id) && !self.is_useless_here(id)
        });
        let mut screen = context.submenu("map.menu").items(tools.map(Command::to_item));
        for is_locked in [false, true] {
            for (index, building) in (0..).zip(&self.map.buildings) {
                let fits = building.obstacle(&self.map.tiles, self.spot).is_none();
                if fits && building.item.locked.is_some() == is_locked {
                    // A description tells where it can go, which no longer matters.
                    let item = building.item.clone().description("");
                    screen.items.push(item.does(Op::Map(MapOp::BuildHere(index))));
                }
            }
        }
        let more = context.item("map.menu", Op::Open(Page::Map(MapMenu::More))).icon(Icon::More);
        screen.id = "curbcut:map.tile".into();
        let screen = screen.command(Command { item: more, ..Command::default() });
        self.about_tile(screen.text(self.map.detail_at(self.spot)))
    }

    pub(super) fn build_here(&self, index: usize) -> Answer {
        let Some(building) = self.map.buildings.get(index) else { return Answer::Done };
        match building.obstacle(&self.map.tiles, self.spot) {
            Some(reason) => Answer::Refuse(reason.into()),
            None => Answer::Game(Action::At { id: building.item.id.clone(), spot: self.spot }),
        }
    }

    /// A tool's question is put only where the tool would work, and names what it would work on.
    pub(super) fn use_tool(&mut self, index: usize, is_confirmed: bool) -> Answer {
        let Some(tool) = self.map.tools.get(index) else { return Answer::Done };
        let item = &tool.command.item;
        if !tool.kinds.is_empty() {
            self.pan.find_cursor();
        }
        match &item.question {
            _ if !self.works_here(tool) => Answer::Refuse(match &*tool.refusal {
                "" => self.phrase("map.nothing-to-chop"),
                refusal => refusal.into(),
            }),
            Some(question) if !is_confirmed => {
                let mut text = self.name(self.spot);
                self.words.append(&mut text, question);
                let op = Op::Map(MapOp::UseTool { index, is_confirmed: true });
                Answer::Open(Page::Guard(Box::new(item.clone().confirm(text).does(op))))
            }
            _ => Answer::Game(Action::At { id: item.id.clone(), spot: self.spot }),
        }
    }
}
