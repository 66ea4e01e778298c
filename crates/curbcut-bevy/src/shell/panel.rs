//! The menu or dialog.

use super::button::Shape;
use super::piece::Piece;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::{self, Flow, NodeKind, Panel};

/// The widths of a panel and of one of its columns, in ems.
const NARROWEST: f32 = 26.0;
const COLUMN: f32 = 16.0;

impl Scene<'_> {
    pub(super) fn menu(&self, panel: &Panel) -> Piece {
        let layout = Node {
            width: px(self.width_of(panel)),
            max_width: percent(100),
            min_height: px(0),
            justify_content: JustifyContent::Center,
            ..self.theme.column()
        };
        Piece::new(layout).with(self.contents(panel, Vec::new())).layer(1)
    }

    pub(super) fn dialog(&self, panel: &Panel) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let mut answers = self.strip(&view.commands, Shape::Command);
        answers.extend(self.strip(view.pause.as_slice(), Shape::Command));
        let card = Piece::new(Node {
            width: px(self.width_of(panel) + 2.0 * theme.gap),
            max_width: percent(100),
            max_height: percent(100),
            padding: UiRect::all(px(theme.gap)),
            border_radius: BorderRadius::all(px(theme.em)),
            ..theme.column()
        });
        let card = card.filled(theme.colours.surface).edged(1.0, theme.colours.edge);
        // A story is told over its scene, which stays in plain view.
        let (place, veil) =
            if panel.line.is_some() { (AlignItems::End, 0.0) } else { (AlignItems::Center, 0.93) };
        let scrim = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            align_items: place,
            justify_content: JustifyContent::Center,
            ..default()
        };
        Piece::new(scrim)
            .filled(theme.colours.background.with_alpha(veil))
            .target(Target::Cover)
            .layer(3)
            .with([card.with(self.contents(panel, answers))])
    }

    fn width_of(&self, panel: &Panel) -> f32 {
        let ems = match panel.flow {
            _ if panel.line.is_some() => 44.0,
            Flow::Rows(across) if across > 2 => across as f32 * 6.5,
            _ => self.columns_of(panel) as f32 * COLUMN,
        };
        let for_text = if panel.text.len() > 200 { 46.0 } else { NARROWEST };
        self.theme.em * ems.clamp(for_text, 56.0)
    }

    fn columns_of(&self, panel: &Panel) -> usize {
        let fitting = (self.theme.window.x / (self.theme.em * 11.0)) as usize;
        let has = |kind| panel.nodes.iter().filter(|node| node.kind == kind).count();
        let wanted = match panel.flow {
            Flow::Rows(across) => return across.max(1),
            _ if has(NodeKind::Section) > 0 => 2,
            _ if has(NodeKind::Group) > 0 => panel.nodes.len().min(3),
            Flow::Columns(down) => panel.nodes.len().div_ceil(down.max(1)),
            _ => 1,
        };
        wanted.min(fitting).max(1)
    }

    /// What does not fit scrolls, and the way out stays in view under it.
    fn contents(&self, panel: &Panel, answers: Vec<Piece>) -> [Piece; 2] {
        let (theme, (heading, text)) = (&self.theme, panel.words());
        let is_title = self.shown.view.title_screen && !panel.dialog;
        let field = panel.field.as_ref().map(|field| {
            let padding = UiRect::horizontal(px(theme.gap));
            let node = Node {
                min_height: px(theme.target),
                padding,
                border_radius: theme.radius,
                ..theme.row()
            };
            Piece::new(node)
                .filled(theme.colours.background)
                .edged(2.0, theme.colours.edge)
                .target(Target::Field)
                .with([theme.text(&field.shown(), 1.25, theme.colours.text)])
        });
        let parts = [
            theme.heading(heading, if is_title { 3.8 } else { 1.6 }),
            theme.text(self.typed_so_far(panel, text), 1.0, theme.colours.quiet),
        ];
        let parts = parts.into_iter().chain(field).chain([self.list(panel)]);
        // The padding is room for the highlight, which would otherwise be clipped.
        let padding = UiRect::all(px(theme.gap.max(9.0)));
        let scrolling =
            Node { overflow: Overflow::scroll_y(), min_height: px(0), padding, ..theme.column() };
        let scrolling = Piece::new(scrolling)
            .target(Target::Panel)
            .with(parts.map(|part| part.styled(|it| it.flex_shrink = 0.0)))
            .with([self.thumb()]);

        let paging = panel.paging.iter().flat_map(|paging| {
            let label = theme.text(&paging.label, 0.85, theme.colours.quiet);
            self.strip(&paging.buttons, Shape::Command).into_iter().chain([label])
        });
        let after: Vec<_> = paging.chain(answers).collect();
        let (padding, has_any) = (padding.with_top(px(0)), !after.is_empty());
        let after = Piece::new(Node { padding, flex_shrink: 0.0, ..self.wrapping() }).with(after);
        [scrolling, after.only_if(has_any)]
    }

    fn thumb(&self) -> Piece {
        let (top, length) = self.thumb.unwrap_or_default();
        let node = Node {
            position_type: PositionType::Absolute,
            top: px(top),
            right: px(0),
            width: px(6),
            height: px(length),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let thumb = Piece::new(node).filled(self.theme.colours.quiet).target(Target::Thumb);
        thumb.only_if(self.thumb.is_some())
    }

    fn typed_so_far<'a>(&self, panel: &Panel, text: &'a str) -> &'a str {
        let Some(length) = panel.line.as_ref().and_then(|line| line.typing) else { return text };
        let share = self.now.saturating_sub(self.shown.line_began) as f32 / length.max(1) as f32;
        &text[..text.ceil_char_boundary(1 + (text.len() as f32 * share.min(1.0)) as usize)]
    }

    fn list(&self, panel: &Panel) -> Piece {
        let columns = self.columns_of(panel);
        let mut layout = self.grid(columns);
        let is_flat = panel.nodes.iter().all(|node| node.children.is_empty());
        if is_flat && matches!(panel.flow, Flow::Columns(_)) {
            let down = match panel.flow {
                Flow::Columns(down) => down.max(panel.nodes.len().div_ceil(columns)),
                _ => panel.nodes.len(),
            };
            layout.grid_auto_flow = GridAutoFlow::Column;
            layout.grid_template_rows =
                RepeatedGridTrack::auto(down.min(panel.nodes.len()).max(1) as u16);
        }
        let entries = self.entries(&panel.nodes, panel.flow, columns);
        Piece::new(layout).with(entries).only_if(!panel.nodes.is_empty())
    }

    /// A group of a list's columns is one column. Any other spans them all.
    fn entries(&self, nodes: &[host::Node], flow: Flow, columns: usize) -> Vec<Piece> {
        let is_tiled = matches!(flow, Flow::Rows(across) if across > 2);
        let entry = |node: &host::Node| {
            if node.children.is_empty() {
                return self.button(node, if is_tiled { Shape::Tile } else { Shape::Row });
            }
            let is_section = node.kind == NodeKind::Section;
            let is_nested = node.children.iter().any(|child| !child.children.is_empty());
            let spans = is_section || is_nested || matches!(flow, Flow::Rows(_));
            let (columns, across) =
                (if spans { columns } else { 1 }, GridPlacement::start_end(1, -1));
            let name =
                self.theme.text(&node.label, 0.8, self.theme.colours.quiet).only_if(is_section);
            let mut children = vec![name.styled(|it| it.grid_column = across)];
            children.extend(self.entries(&node.children, flow, columns));
            let grid_column = if spans { across } else { default() };
            let layout = Node { grid_column, align_self: AlignSelf::Start, ..self.grid(columns) };
            self.group(node, layout, children)
        };
        nodes.iter().map(entry).collect()
    }

    fn grid(&self, columns: usize) -> Node {
        Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
            ..self.theme.column()
        }
    }
}
