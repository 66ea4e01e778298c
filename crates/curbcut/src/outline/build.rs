//! Sorts a screen's items and commands into the parts of the view, and adds the shell's buttons.

use super::arrange::arrange;
use super::nest::FLAT;
use super::{Entry, Index, Outline};
use crate::context::{Context, FIRST_RUN};
use crate::operation::{Op, SceneOp};
use crate::profile::Profile;
use crate::protocol::NodeKind;
use crate::screen::{Kind, Role};
use crate::{Button, Catalogue, Command, Direction, Icon, Item, Rank, Rect, Screen};

/// Undo comes this far into a ranked list: near enough to reach, and after the likeliest choices.
const UNDO_STOP: usize = 3;

pub(super) struct Builder<'a> {
    pub outline: Outline,
    pub context: &'a Context,
    pub screen: &'a Screen,
    pub profile: &'a Profile,
    pub words: &'a Catalogue,
}

impl Outline {
    /// Lays out the top screen.
    pub fn new(context: &Context) -> Self {
        let (screen, profile, words) = (context.top(), &context.profile, &context.words);
        let mut builder = Builder { outline: Self::default(), context, screen, profile, words };
        builder.outline.is_mirrored = context.is_mirrored();
        builder.add_items();
        let mut scanned = builder.add_commands();
        builder.add_lead(&mut scanned);
        let ways_out = builder.add_shell_buttons();
        builder.add_paging();
        let adds_pause =
            profile.pause_every_cycle && screen.kind != Kind::Shell && screen.driven.is_none();
        let listless = screen.is_listless() && !adds_pause;
        if profile.scans() && !listless {
            builder.order_scan(scanned, ways_out);
        }
        let mut outline = builder.outline;
        let choices = outline.tiles.iter().filter(|&&tile| Some(tile) != outline.pause).count();
        let needs_no_directions = !context.is_shell_open()
            && !screen.is_steered()
            && (choices <= 1 || screen.is_listless());
        outline.is_tap_only = screen.tap_only.unwrap_or(needs_no_directions);
        outline
    }
}

impl Builder<'_> {
    pub fn add(&mut self, item: Item, kind: NodeKind) -> Index {
        let index = self.outline.entries.len();
        let kind = item.on.map_or(kind, NodeKind::Toggle);
        let (parent, children, stop, tile) = (None, Vec::new(), None, None);
        self.outline.entries.push(Entry {
            item,
            kind,
            parent,
            children,
            stop,
            tile,
            ends: (index, index),
        });
        index
    }

    fn add_tile(&mut self, item: Item) -> Index {
        let is_blank = item.op == Some(Op::Blank);
        let is_hotspot = matches!(item.op, Some(Op::Scene(SceneOp::Choose(_))));
        let centre = item.bounds.map(Rect::centre);
        let index = self.add(item, if is_hotspot { NodeKind::Hotspot } else { NodeKind::Button });
        if !is_blank {
            self.outline.entries[index].tile = Some(self.outline.tiles.len());
            self.outline.tiles.push(index);
            self.outline.centres.push(centre);
        }
        index
    }

    fn add_tree(&mut self, item: &Item) -> Option<Index> {
        let Some(children) = &item.children else {
            return Some(self.add_tile(item.clone()));
        };
        let children: Vec<Index> =
            children.iter().filter_map(|child| self.add_tree(child)).collect();
        let children = self.nest(children);
        self.group(Item::new(&item.id, &item.label), NodeKind::Section, children)
    }

    fn add_items(&mut self) {
        let (context, screen) = (self.context, self.screen);
        // Groups and their ways out add about half as many again.
        self.outline.entries.reserve(screen.items.len() * 3 / 2);
        let mut placed = Vec::new();
        for (order, item) in screen.items.iter().enumerate() {
            match item.centre() {
                _ if item.optional.is_some() && context.is_hidden(item) => {}
                Some((x, y)) => placed.push((y, x, order)),
                None => {
                    let root = self.add_tree(item);
                    self.outline.listed.extend(root);
                }
            }
        }
        self.outline.listed_tiles = self.outline.tiles.len();

        let outline = &mut self.outline;
        outline.has_sections =
            screen.items.iter().any(|item| item.children.is_some() && item.centre().is_none());
        outline.is_grid = screen.grid.is_some() && !outline.has_sections;
        let items: Vec<_> = outline.tiles.iter().map(|&tile| &outline.entries[tile].item).collect();
        outline.arrangement = arrange(context, &items, outline.has_sections);

        if !(screen.ranked || screen.in_order || screen.is_scene) {
            placed.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.total_cmp(&other.1)));
        }
        self.outline.placed =
            placed.iter().filter_map(|&(.., order)| self.add_tree(&screen.items[order])).collect();
    }

    /// Returns those that the scan visits.
    fn add_commands(&mut self) -> Vec<Index> {
        let screen = self.screen;
        // Ranked items stand in for the directions; anywhere else a switch needs the moves themselves.
        // A map has quicker ways, and offers the moves in a mode of their own.
        let scans_moves = self.profile.scans() && !screen.ranked && screen.widget.is_none();
        let is_scanned = |command: &Command| {
            command.rank == Rank::Frequent
                || scans_moves && command.button.is_some_and(Button::is_direction)
        };
        let mut scanned = Vec::new();
        if self.context.room().is_some_and(|room| room.has_more_text) && !screen.is_listless() {
            let item = self.context.item("more-text", Op::MoreText);
            scanned.push(self.add_tile(item.icon(Icon::Arrow(Direction::Down))));
            self.outline.commands.extend(&scanned);
        }
        let has_a_button = |it: &&Command| it.role != Role::MainMenu && it.rank != Rank::Shortcut;
        for command in screen.commands.iter().filter(has_a_button) {
            let item = command.item.clone();
            let is_shown = is_scanned(command) || command.rank == Rank::Occasional;
            let index =
                if is_shown { self.add_tile(item) } else { self.add(item, NodeKind::Tucked) };
            self.outline.commands.push(index);
            scanned.extend(is_scanned(command).then_some(index));
        }
        scanned
    }

    /// The link to the plain version is scanned after the commands, but never first, nor in a dialog.
    fn add_lead(&mut self, scanned: &mut Vec<Index>) {
        // A newcomer who would rather read need not say how they play.
        let screen = if self.screen.id == FIRST_RUN { &self.context.screen } else { self.screen };
        let Some(address) = &screen.plain_version else { return };
        let lead = self.add(Item::read_instead(address, self.words), NodeKind::Link);
        self.outline.lead = Some(lead);
        if !(self.screen.is_dialog() || scanned.is_empty() && self.screen.items.is_empty()) {
            // A late press on the command before it must not leave the game.
            if self.screen.kind == Kind::Play && self.profile.scans() {
                scanned.push(self.add(Item::blank("lead"), NodeKind::Button));
            }
            scanned.push(lead);
        }
    }

    /// Returns those that end the scan.
    fn add_shell_buttons(&mut self) -> Vec<Index> {
        let (context, screen) = (self.context, self.screen);
        let leave = screen.command_as(Role::MainMenu).map(|command| command.item.clone());
        // A title screen has no Pause to find Exit in.
        let exit = context.exit_item().filter(|_| leave.is_none() || screen.kind == Kind::Title);
        let header = [Some(context.help_item()), Some(context.settings_item()), leave, exit];
        let header = header.into_iter().flatten().filter(|item| !context.is_hidden(item));
        match screen.kind {
            Kind::Shell => return Vec::new(),
            Kind::Title => {
                let buttons: Vec<Index> = header.map(|item| self.add_tile(item)).collect();
                self.outline.commands.extend(&buttons);
                // These are a carer's, so the scan passes them by.
                let carers =
                    [context.retention_item(), context.players_item(), context.carers_item()];
                for item in carers.into_iter().flatten() {
                    let index = self.add(item, NodeKind::Button);
                    self.outline.header.push(index);
                }
                return buttons;
            }
            Kind::Dialog => self.outline.pause = Some(self.add_tile(context.pause_item())),
            Kind::Play | Kind::Transition => {
                // A game may have no title screen, and a carer must be able to unlock Settings.
                let players = context.players_item().filter(|_| self.profile.settings_locked);
                let header = header.chain(players).filter(|_| context.about.header);
                self.outline.header = header.map(|item| self.add(item, NodeKind::Button)).collect();
                self.outline.pause = Some(self.add(context.pause_item(), NodeKind::Button));
            }
        }
        self.outline.pause.into_iter().collect()
    }

    fn add_paging(&mut self) {
        if self.outline.page_count() > 1 {
            for (key, direction) in
                [("previous-page", Direction::Left), ("next-page", Direction::Right)]
            {
                let item = self
                    .context
                    .item(key, Op::TurnPage(direction))
                    .icon(Icon::Arrow(self.outline.as_read(direction)));
                let index = self.add(item, NodeKind::Button);
                self.outline.paging.push(index);
            }
        }
    }

    fn order_scan(&mut self, mut commands: Vec<Index>, ways_out: Vec<Index>) {
        let (listed, placed) =
            (std::mem::take(&mut self.outline.listed), std::mem::take(&mut self.outline.placed));
        if self.screen.ranked {
            let room = FLAT.saturating_sub(commands.len() + ways_out.len());
            self.outline.listed = self.nest_tail(listed, room);
            self.outline.placed = self.nest_tail(placed, room);
        } else {
            self.outline.listed = self.nest_list(listed);
            self.outline.placed = self.nest(placed);
        }
        if commands.len() > FLAT {
            // Entries are numbered as they are added, so these are in order.
            self.outline.commands.retain(|command| commands.binary_search(command).is_err());
            commands = self.nest(commands);
            self.outline.commands.splice(..0, commands.iter().copied());
        }

        let mut top = [&self.outline.listed[..], &self.outline.placed].concat();
        let undo = commands.iter().position(|&index| self.outline.entries[index].item.id == "undo");
        if let Some(undo) = undo.filter(|_| self.screen.ranked) {
            top.insert(UNDO_STOP.min(top.len()), commands.remove(undo));
        }
        top.extend(commands.into_iter().chain(ways_out));
        if self.profile.blank_step {
            top.push(self.add(Item::blank("wrap"), NodeKind::Button));
        }
        self.number_stops(&top, None);
        self.outline.top = top;
    }
}
