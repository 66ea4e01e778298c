//! Describes the current page for the host to draw.

use super::Subject;
use crate::control_names::Names;
use crate::legend::Meaning;
use crate::operation::{Op, PROCEED, Page};
use crate::outline::{Entry, Index};
use crate::profile::{ShowPad, Target};
use crate::protocol::{Clearance, Hint, Node, NodeKind, Paging, Panel, TextField, TouchPad, View};
use crate::screen::{Kind, Widget};
use crate::{Button, Device, Icon, Screen, legend};

impl Subject<'_> {
    pub(super) fn view(&self) -> View {
        let (context, outline, top) = (self.context, self.layout.outline, self.context.top());
        let (words, profile, game) = (&context.words, &context.profile, &context.screen);
        let pad = self.touch_pad();
        // Where the directions steer, the placed items are for those who have no directions.
        let has_no_directions = self.keys.device == Device::Pointer
            || self.keys.device == Device::Touch && pad.is_none();
        View {
            screen: top.id.clone(),
            language: words.unmarked_language().into(),
            right_to_left: context.is_right_to_left,
            mirrored: context.is_mirrored(),
            look: profile.appearance.look(),
            has_header: context.about.header,
            has_footer: context.about.footer,
            handheld: context.about.handheld,
            dwells: profile.dwell > 0,
            title: context.about.title.clone(),
            status: game.status.clone(),
            stock: game.stock.clone(),
            title_screen: game.kind == Kind::Title,
            paused: context.is_shell_open(),
            scanning: profile.scans(),
            header: self.nodes(&outline.header),
            pause: outline.pause.and_then(|index| self.node(index)),
            world: words
                .get(match game.board {
                    Some(board) if board.is_whole() => "board",
                    Some(_) => "map",
                    None => "scene",
                })
                .into(),
            board: game.board,
            scene: (game.is_scene || game.is_pointed_at) && !context.is_shell_open(),
            marks_shown: game.shows_marks,
            picture_lost: self.is_picture_lost,
            lead: outline.lead.and_then(|index| self.node(index)),
            placed: self.nodes(&outline.placed),
            placed_shown: profile.scans()
                || profile.dwell > 0
                || !game.is_steered()
                || has_no_directions,
            panel: (top.is_dialog() || has_menu(top)).then(|| self.panel()),
            commands: self.nodes(&outline.commands),
            commands_label: words.get("commands").into(),
            pad,
            tap_only: outline.is_tap_only,
            mode: words.get(&format!("mode.{}", context.rules().name)).into(),
            hints: self.hints(),
            prompt: self.prompt.map(|key| words.get(key).into()),
        }
    }

    /// Whether a direct player's A selects the highlight, in place of what it would do with none.
    pub(super) fn is_a_the_cursors(&self) -> bool {
        let is_other =
            |entry: &Entry| match legend::meaning(self.context, self.context.top(), Button::A) {
                Meaning::Command(command) => command.item.id != entry.item.id,
                meaning => meaning == Meaning::Where,
            };
        !self.context.profile.scans() && self.layout.focused().is_some_and(is_other)
    }

    fn hints(&self) -> Vec<Hint> {
        let (context, top) = (self.context, self.context.top());
        // Every key is the answer there, whatever it does elsewhere.
        if matches!(self.page, Some(Page::Listen(_))) {
            return vec![Hint {
                control: context.phrase("control.wait"),
                does: context.phrase("cancel"),
            }];
        }
        let mut hints = legend::hints(context, top, self.keys);
        if self.is_a_the_cursors() {
            let usual = legend::does(context, legend::meaning(context, top, Button::A));
            if let Some(hint) = hints.iter_mut().find(|hint| hint.does == usual) {
                hint.does = context.phrase("select");
            }
        }
        hints
    }

    /// The foremost key of each button, and on a carer's page the players' switches.
    fn grid_keys(&self) -> Vec<String> {
        let labels = &self.context.surroundings.key_labels;
        let first = |button| {
            let keys = self.keys.keymap.controls(&Target::Button(button), false, labels);
            keys.first().map(|&key| key.into())
        };
        let switches = self.context.carer.iter().flat_map(|carer| carer.switches.clone());
        Button::ALL.into_iter().filter_map(first).chain(switches).collect()
    }

    fn panel(&self) -> Panel {
        let (outline, top) = (self.layout.outline, self.context.top());
        let paging = (outline.page_count() > 1).then(|| Paging {
            label: outline.page_label(self.layout.page, &self.context.words),
            buttons: self.nodes(&outline.paging),
        });
        Panel {
            title: top.shown.as_ref().filter(|_| top.is_dialog()).unwrap_or(&top.title).clone(),
            line: top.line.clone(),
            text: match (&*top.text, &*top.figures) {
                (text, "") | ("", text) => text.into(),
                (text, figures) => [text, figures].join("\n"),
            },
            dialog: top.is_dialog(),
            field: match self.page {
                Some(Page::TextEntry(entry)) => Some(TextField {
                    text: entry.text.clone(),
                    is_secret: entry.purpose.is_secret(),
                    is_selected: entry.is_selected,
                    most: entry.most,
                    accept: "curbcut:done".into(),
                    grid_keys: self.grid_keys(),
                }),
                _ => None,
            },
            nodes: self.nodes(&outline.listed),
            arrangement: outline.arrangement,
            size: outline.listed_tiles,
            can_part_text: !top.is_listless(),
            paging,
            clearance: self.keep_clear_of.map(|at| Clearance { id: PROCEED.into(), at }),
        }
    }

    fn nodes(&self, entries: &[Index]) -> Vec<Node> {
        entries.iter().filter_map(|&index| self.node(index)).collect()
    }

    /// `None` for the blank step, and for whatever is on another page.
    fn node(&self, index: Index) -> Option<Node> {
        let outline = self.layout.outline;
        let entry = &outline.entries[index];
        if entry.is_blank()
            || outline.pages_of(index).is_some_and(|pages| !pages.contains(&self.layout.page))
        {
            return None;
        }
        Some(Node {
            id: entry.item.id.clone(),
            kind: entry.kind,
            label: entry.item.label.clone(),
            detail: entry.detail(&self.context.words),
            description: entry.item.description.clone(),
            sample: entry.item.sample.clone(),
            locked: entry.item.locked.is_some()
                || entry.kind == NodeKind::Hotspot && self.context.top().is_busy,
            address: if let Some(Op::Visit(to)) = &entry.item.op { Some(to.clone()) } else { None },
            // With no picture to point into, a way out is a named button like the others.
            icon: entry
                .item
                .icon
                .filter(|_| entry.kind != NodeKind::Hotspot || !self.is_picture_lost)
                .map(|icon| match icon {
                    Icon::Back if self.context.is_right_to_left => Icon::Forward,
                    Icon::Forward if self.context.is_right_to_left => Icon::Back,
                    icon => icon,
                }),
            picture: entry.item.picture.clone(),
            bounds: entry.item.bounds,
            position: outline
                .position_of(index)
                .filter(|_| outline.page_count() > 1)
                .map(|position| position + 1),
            children: self.nodes(&entry.children),
        })
    }

    /// A menu is tapped directly, and a switch player has no use for directions.
    fn needs_pad(&self) -> bool {
        let (context, top) = (self.context, self.context.top());
        // What is painted is worked by touching it, and needs all the room that it can get.
        let has_placed =
            !self.layout.outline.placed.is_empty() && top.widget != Some(Widget::Brush);
        let is_in_play = !top.is_dialog() && (top.is_steered() || has_placed || !has_menu(top));
        let is_handhelds = matches!(self.page, None | Some(Page::TextEntry(_)));
        !context.profile.scans() && (is_in_play || context.about.handheld && is_handhelds)
    }

    fn touch_pad(&self) -> Option<TouchPad> {
        let (context, profile) = (self.context, &self.context.profile);
        let is_shown = match profile.show_pad {
            ShowPad::Automatic => {
                context.surroundings.coarse_pointer && context.about.pad && self.needs_pad()
            }
            ShowPad::Always => true,
            ShowPad::Never => false,
        };
        let label = |button: &Button| context.words.get(&format!("target.{}", button.id())).into();
        // It would only get in the way of a touch that is a switch, or may prove to be one.
        let is_switch = self.page == Some(&Page::FirstRun)
            || self.keys.keymap.resolve(&Names::plain("Touch")).is_some();
        (is_shown && !is_switch).then(|| TouchPad {
            layout: profile.touch_layout.or(context.about.touch_layout).unwrap_or_default(),
            mirrored: profile.mirror_pad,
            selects: context.top().has_cursor(),
            label: context.words.get("pad").into(),
            button_labels: Button::ALL.iter().map(label).collect(),
        })
    }
}

/// Whether a screen has anything to show that is not in its world: items without a place, or
/// words with no board to caption.
fn has_menu(screen: &Screen) -> bool {
    let is_placed = |item: &crate::Item| item.centre().is_some();
    !screen.items.iter().all(is_placed)
        || !screen.figures.is_empty()
        || screen.board.is_none() && !screen.no_panel && screen.items.is_empty()
}
