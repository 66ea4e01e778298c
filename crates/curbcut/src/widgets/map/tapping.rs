//! What a finger or a mouse does on the map.

use super::MapWidget;
use super::explorer::Answer;
use super::pointing::Pointed;
use crate::context::Context;
use crate::map::Spot;
use crate::operation::{MapMenu, Op, Page};
use crate::protocol::Point;
use crate::request::{Adjustment, Navigation, Request, Requests};
use crate::widgets::Facts;
use crate::{Board, Button};

impl MapWidget {
    /// The tile that has this id, if a pointer can reach it now.
    fn tile_with(&self, context: &Context, id: &str) -> Option<Spot> {
        let (x, y) = Board::cell_of(id)?;
        (!context.is_shell_open() && self.cursor(context).is_some()).then_some(Spot::new(x, y))
    }

    /// A tap on the cursor's own tile opens its menu, or is the A button where that does something else.
    pub(super) fn tap_tile(&mut self, context: &Context, id: &str, requests: &mut Requests) {
        let Some(spot) = self.tile_with(context, id) else { return };
        if !self.explorer.rests_on(spot) {
            return self.move_cursor(context, spot, requests);
        }
        let on_a = context.screen.command_on(Button::A).and_then(|it| it.item.op.as_ref());
        if on_a == Some(&Op::Open(Page::Map(MapMenu::More))) {
            return self.open_tile_menu(context, id, requests);
        }
        self.explorer.pan.hold();
        requests.push(Navigation::Clear);
        requests.push(Request::Press(Button::A));
        requests.push(Navigation::Ensure);
    }

    fn move_cursor(&mut self, context: &Context, spot: Spot, requests: &mut Requests) {
        let answer = self.explorer.point_at(spot);
        requests.player_acted();
        // The next tap on this tile builds there.
        if self.explorer.placing.is_some() {
            requests.push(Adjustment::IgnoreDoubleTap);
        }
        self.take_answer(context, answer, requests);
    }

    /// While a building is in hand, this puts it down instead.
    pub(super) fn open_tile_menu(&mut self, context: &Context, id: &str, requests: &mut Requests) {
        let Some(spot) = self.tile_with(context, id) else { return };
        if self.explorer.map.is_aside {
            return;
        }
        let answer = match self.explorer.placing {
            Some(_) => self.explorer.stop_placing(),
            None => match self.explorer.point_at(spot) {
                Answer::Went(..) => Answer::Open(Page::Map(MapMenu::Tile)),
                refusal => refusal,
            },
        };
        requests.player_acted();
        self.take_answer(context, answer, requests);
    }

    pub(super) fn follow_pointer(
        &mut self,
        context: &Context,
        point: &Point,
        requests: &mut Requests,
    ) {
        let Some(cursor) = self.cursor(context).filter(|_| !context.is_shell_open()) else {
            return;
        };
        match self.pointing.point(context, point, cursor.board) {
            Some(Pointed::Dragged(x, y)) => self.explorer.pan.drag(x, y),
            Some(Pointed::OverMinimap(spot)) => self.explorer.pan.jump_to((spot.x, spot.y)),
            Some(Pointed::LeftMinimap(spot)) => {
                self.explorer.pan.jump_to((spot.x, spot.y));
                if self.explorer.map.tiles.get(spot).is_some_and(|tile| tile.region().is_some()) {
                    self.move_cursor(context, spot, requests);
                }
            }
            None => {}
        }
    }

    /// A slow press still places a building, so it opens nothing then.
    pub(super) fn follow_long_press(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        if self.pointing.take_long_press(facts.context)
            && self.explorer.placing.is_none()
            && let Some(Some(id)) = facts.held.pointer
        {
            self.open_tile_menu(facts.context, id, requests);
        }
    }
}
