//! A world as one line of text: its seed, and what has changed since.
//!
//! Eight parts have `;` between them; version 1 had only the first six. Each is a list with `,` between its rows, and a row is numbers
//! with spaces between. See `docs/formats.md`.

use super::{BATCH_TICKS, FELLING_TICKS, GROWING_TICKS, Plot, Worker, World};
use crate::kinds::*;
use crate::{Craft, Design, Difficulty, ISLANDS, Stock};
use curbcut::map::{KindId, Spot};

/// Far more than play can gather, and far less than would overflow.
const MOST_GOODS: u32 = 100_000_000;

impl World {
    pub(crate) fn to_text(&self) -> String {
        let timed = |&(spot, ticks): &(Spot, u32)| [spot.x, spot.y, ticks];
        let plot = |plot: &Plot| {
            [plot.spot.x, plot.spot.y, plot.design.kind.into(), plot.is_built.into(), plot.work]
        };
        let worker = |worker: &Worker| {
            let job = worker.job.unwrap_or_default();
            [worker.spot.x, worker.spot.y, job.x, job.y]
        };
        let goals = self.goals_done as u32;
        [
            write([[self.seed, self.difficulty as u32, self.ticks, goals, self.felled]]),
            write([self.stock.0]),
            write(self.plots.iter().map(plot)),
            write(self.marks.iter().map(timed)),
            write(self.saplings.iter().map(timed)),
            write(self.workers.iter().map(worker)),
            write(self.crafts.iter().map(|&craft| [craft as u32])),
            write(self.last_day.map(|day| [day])),
        ]
        .join(";")
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, String> {
        let mut parts: Vec<_> = text.splitn(9, ';').collect();
        if parts.len() == 6 {
            parts.extend(["", ""]);
        }
        let [head, stock, plots, marks, saplings, workers, crafts, last_day] = parts[..] else {
            return Err("it does not have eight parts".into());
        };
        let [seed, difficulty, ticks, goals, felled] = read_row(head, "heading")?;
        let difficulty =
            Difficulty::ALL.get(difficulty as usize).ok_or("its difficulty is unknown")?;
        let mut world =
            Self { ticks, felled, goals_done: goals as usize, ..Self::new(seed, *difficulty) };
        world.stock = Stock(read_row(stock, "stock")?);
        if world.goals_done > Self::GOAL_COUNT {
            return Err("it is past the last goal".into());
        } else if world.stock.0.iter().any(|&amount| amount > MOST_GOODS) {
            return Err("its stock is impossibly large".into());
        }
        for [number] in read(crafts, "crafts")? {
            let craft = Craft::numbered(number).and_then(|craft| world.take_from_hand(craft));
            craft.ok_or("one of its crafts was never on offer")?;
        }
        world.last_day = match read(last_day, "last day")?[..] {
            [] => None,
            [[day]] if world.is_finished() && (1..=world.day()).contains(&day) => Some(day),
            _ => return Err("its last day is impossible".into()),
        };
        read(plots, "buildings")?.into_iter().try_for_each(|row| world.restore_plot(row))?;
        world.marks =
            world.restore_trees(marks, "marked trees", FELLING_TICKS, TREE, Some(MARKED))?;
        world.saplings = world.restore_trees(saplings, "saplings", GROWING_TICKS, SAPLING, None)?;
        world.restore_workers(workers)?;
        world.settle(ISLANDS[0].1);
        Ok(world)
    }

    fn restore_plot(&mut self, [x, y, kind, is_built, work]: [u32; 5]) -> Result<(), String> {
        let (spot, is_built) = (Spot::new(x, y), is_built != 0);
        let design =
            kind.try_into().ok().and_then(Design::of).ok_or("a building's kind is unknown")?;
        let ticks = if is_built { BATCH_TICKS } else { design.work };
        // Only the ground is checked: what a building had to be near may since have been removed.
        if self.tile(spot).kind() != design.ground()
            || self.price(design).is_none()
            || work >= ticks
        {
            return Err(format!("its {} at {x}, {y} is impossible", design.id()));
        }
        self.plots.push(Plot { spot, design, is_built, work });
        self.set_content(spot, Some(design.kind), (!is_built).then_some(BUILDING));
        Ok(())
    }

    fn restore_trees(
        &mut self,
        text: &str,
        name: &str,
        most_ticks: u32,
        content: KindId,
        note: Option<KindId>,
    ) -> Result<Vec<(Spot, u32)>, String> {
        let restore = |[x, y, ticks]: [u32; 3]| {
            let (spot, tile) = (Spot::new(x, y), self.tile(Spot::new(x, y)));
            if tile.kind() != TREE || tile.note().is_some() || ticks >= most_ticks {
                return Err(format!("one of its {name}, at {x}, {y}, is impossible"));
            }
            self.set_content(spot, Some(content), note);
            Ok((spot, ticks))
        };
        read(text, name)?.into_iter().map(restore).collect()
    }

    fn restore_workers(&mut self, text: &str) -> Result<(), String> {
        self.workers.clear();
        for [x, y, job_x, job_y] in read(text, "workers")? {
            if self.tiles.get(Spot::new(x, y)).is_none() {
                return Err("a worker is off the map".into());
            }
            // A job that does not exist, such as the one at 0, 0, is dropped as the world settles.
            let job = Some(Spot::new(job_x, job_y));
            self.workers.push(Worker { job, ..Worker::at(Spot::new(x, y)) });
        }
        if self.workers.len() != self.housed(|plot| plot.is_built) as usize {
            return Err("its workers do not match its homes".into());
        }
        Ok(())
    }
}

fn write<const N: usize>(rows: impl IntoIterator<Item = [u32; N]>) -> String {
    let row = |row: [u32; N]| row.map(|number| number.to_string()).join(" ");
    rows.into_iter().map(row).collect::<Vec<_>>().join(",")
}

fn read<const N: usize>(text: &str, name: &str) -> Result<Vec<[u32; N]>, String> {
    text.split_terminator(',').map(|row| read_row(row, name)).collect()
}

fn read_row<const N: usize>(row: &str, name: &str) -> Result<[u32; N], String> {
    let numbers: Option<Vec<u32>> = row.split(' ').map(|number| number.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(format!("its {name} cannot be read"))
}
