//! What the player can order. An order that is refused changes nothing.

use super::{Plot, Refusal, World};
use crate::kinds::*;
use crate::{Design, Stock};
use curbcut::map::Spot;

/// How many orders Undo can go back through.
const MOST_ORDERS: usize = 50;

/// Something that the player has ordered.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    Mark(Spot),
    Unmark(Spot),
    Build(&'static Design, Spot),
    Remove(&'static Design, Spot),
}

impl World {
    /// Notes an order that has just been given, for [`undo`](Self::undo).
    pub(crate) fn remember(&mut self, order: Order) {
        if self.orders.len() == MOST_ORDERS {
            self.orders.remove(0);
        }
        self.orders.push(order);
    }

    /// Takes back the latest order, and returns it. Finished work stays, so a slip costs little.
    pub(crate) fn undo(&mut self) -> Result<Order, Refusal> {
        let order = self.orders.pop().ok_or(Refusal::NothingToUndo)?;
        let is_marked = |spot| self.tile(spot).note() == Some(MARKED);
        let is_unfinished = |spot| self.plots.iter().any(|it| it.spot == spot && !it.is_built);
        match order {
            Order::Mark(spot) if is_marked(spot) => _ = self.chop(spot)?,
            Order::Mark(_) => return Err(Refusal::AlreadyFelled),
            Order::Unmark(spot) if is_marked(spot) => {}
            Order::Unmark(spot) => _ = self.chop(spot)?,
            Order::Build(_, spot) if is_unfinished(spot) => _ = self.remove(spot)?,
            Order::Build(..) => return Err(Refusal::AlreadyBuilt),
            Order::Remove(design, spot) => self.build(design, spot)?,
        }
        Ok(order)
    }

    /// Marks a tree for felling, or unmarks it. Returns whether it is now marked.
    ///
    /// # Errors
    /// Why it cannot be done.
    pub fn chop(&mut self, spot: Spot) -> Result<bool, Refusal> {
        let tile = self.tile(spot);
        let marks = tile.note() != Some(MARKED);
        if tile.kind() != TREE {
            return Err(Refusal::NoTree);
        } else if !marks {
            self.marks.retain(|&(each, _)| each != spot);
        } else if tile.region().is_some_and(|island| self.is_open(island)) {
            self.marks.push((spot, 0));
        } else {
            return Err(Refusal::Closed);
        }
        self.set_note(spot, marks.then_some(MARKED));
        self.settle(spot);
        Ok(marks)
    }

    /// Pays for a building, and has workers come to put it up.
    ///
    /// # Errors
    /// Why it cannot be done.
    pub fn build(&mut self, design: &'static Design, spot: Spot) -> Result<(), Refusal> {
        let price = self.afford(design)?;
        if let Some(reason) = self.obstacle(design, spot) {
            return Err(reason);
        }
        self.stock = self.stock.less(price);
        self.plots.push(Plot { spot, design, is_built: false, work: 0 });
        self.set_content(spot, Some(design.kind), Some(BUILDING));
        self.settle(spot);
        Ok(())
    }

    /// Takes a building away. Returns it, and its refund: the price of putting it back.
    ///
    /// # Errors
    /// Why it cannot be done.
    pub fn remove(&mut self, spot: Spot) -> Result<(&'static Design, Stock), Refusal> {
        let index = self.plots.iter().position(|plot| plot.spot == spot);
        let design = self.plots.remove(index.ok_or(Refusal::NoBuilding)?).design;
        let refund = self.price(design).unwrap_or_default();
        self.stock = Stock::each(|good| self.stock[good] + refund[good]);
        self.set_content(spot, self.wild.get(spot).and_then(|tile| tile.content()), None);
        self.settle(spot);
        Ok((design, refund))
    }
}
