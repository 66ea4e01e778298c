//! How lists, long texts and the header use the room that there is.

use super::desk::{DIRECT, Desk};
use super::games::*;
use super::look::resize;
use crate::shell::Target;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiGlobalTransform};
use curbcut::{Item, Screen};

#[test]
fn a_long_list_has_pages_that_follow_the_window_and_a_click_meets_what_was_drawn() {
    let items = (1..=30).map(|number| Item::new(format!("n{number}"), format!("Item {number}")));
    let mut desk = bare(Screen::new("list", "List").items(items), &DIRECT, |_| {});
    let on_a_page = |desk: &Desk| desk.view().panel.as_ref().unwrap().nodes.len();
    let in_large_window = on_a_page(&desk);
    resize(&mut desk, 320.0, 568.0);
    assert!((3..in_large_window).contains(&on_a_page(&desk)));
    assert_eq!(desk.layout_faults(), [""; 0]);

    let first_of_next = format!("n{}", on_a_page(&desk) + 1);
    let turn = desk.view().panel.as_ref().unwrap().paging.as_ref().unwrap().buttons[1].id.clone();
    for id in [&turn, &first_of_next] {
        let middle = desk.middle_of(id);
        desk.click_at(middle, MouseButton::Left);
    }
    assert_eq!(desk.chosen(), first_of_next);
}

#[test]
fn read_on_goes_through_a_long_text_and_then_back_to_its_start() {
    let text = "The tide is out, and the gulls are loud. ".repeat(50);
    let screen = Screen::new("tale", "Tale").text(text.trim()).item(Item::new("a", "Close"));
    let mut desk = bare(screen, &DIRECT, |_| {});
    resize(&mut desk, 320.0, 568.0);
    assert_eq!(desk.layout_faults(), [""; 0]);
    // How much is hidden above and below.
    let hidden = |desk: &mut Desk| {
        let mut texts =
            desk.world().query::<(&Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>();
        let (_, node, at, clip) =
            texts.iter(desk.world()).find(|it| it.0.0 == text.trim()).unwrap();
        let (area, clip) = (crate::shell::area_of(node, at, 1.0), clip.clip);
        (clip.min.y - area.min.y, area.max.y - clip.max.y, clip.height())
    };
    let first = hidden(&mut desk);
    assert!(first.0 == 0.0 && first.1 > 0.0, "{first:?}");
    let mut last = first;
    while last.1 > 0.0 {
        desk.choose(&["Read On"]);
        let next = hidden(&mut desk);
        assert!(next.0 > last.0 && next.0 <= last.0 + last.2, "{last:?}, and then {next:?}");
        last = next;
    }
    desk.choose(&["Read On"]);
    assert_eq!(hidden(&mut desk), first);
}

#[test]
fn the_headers_buttons_become_icons_and_leave_only_on_a_phone() {
    let screen = Screen::new("hall", "The Long Gallery").item(Item::new("a", "Door"));
    let mut desk = bare(screen, &DIRECT, |_| {});
    let widths = [(1280.0, 720.0), (500.0, 900.0), (360.0, 640.0)].map(|(width, height)| {
        resize(&mut desk, width, height);
        assert!(desk.area(&Target::Node("pause".into())).is_some());
        let help = desk.view().header.iter().find(|node| node.label == "Help").unwrap().id.clone();
        desk.area(&Target::Node(help)).map(|area| area.width())
    });
    assert!(matches!(widths, [Some(90.0..), Some(44.0..=64.0), None]), "{widths:?}");
}

#[test]
fn a_gallerys_pictures_and_a_grids_tiles_fit_their_buttons() {
    let card = |name: &str| Item::new(name, name).picture("none.png").value("3 of 12");
    let cards = ["Noughts and Crosses", "Draughts", "Pairs", "Chess", "Ships"].map(card);
    let mut desk = bare(Screen::new("games", "Games").items(cards), &DIRECT, |_| {});
    let mut images = desk.world().query::<(&ImageNode, &ComputedNode)>();
    let pictures = images.iter(desk.world()).filter(|(image, _)| image.image.path().is_some());
    let is_large_and_whole = |(image, node): (&ImageNode, &ComputedNode)| {
        node.size.min_element() > 68.0 && image.image_mode == NodeImageMode::Auto
    };
    assert_eq!(pictures.map(is_large_and_whole).collect::<Vec<_>>(), [true; 5]);
    resize(&mut desk, 360.0, 640.0);
    assert_eq!(desk.layout_faults(), [""; 0]);

    let days = (0..14).map(|day| Item::new(day.to_string(), ["Saturday", "Sunday"][day % 2]));
    desk.world()
        .insert_resource(crate::CurrentScreen(Screen::new("days", "Days").grid(7, 2).items(days)));
    resize(&mut desk, 600.0, 900.0);
    assert_eq!(desk.view().panel.as_ref().unwrap().arrangement.columns, 7);
    assert_eq!(desk.layout_faults(), [""; 0]);
}

#[test]
fn a_panel_scrolls_only_when_one_button_is_higher_than_the_window() {
    let label = "A label that goes on and on. ".repeat(24);
    let mut desk = bare(Screen::new("s", "S").item(Item::new("a", label)), &DIRECT, |_| {});
    assert_eq!(desk.area(&Target::Thumb), None);
    resize(&mut desk, 320.0, 400.0);
    let foot = |desk: &mut Desk| desk.area(&Target::Node("a".into())).unwrap().max.y;
    assert!(desk.area(&Target::Thumb).is_some() && foot(&mut desk) > 400.0);
    crate::shell::scroll_by(desk.world(), 1000.0);
    desk.frames(2, 0);
    assert!(foot(&mut desk) < 400.0);
}

#[test]
fn sections_and_a_long_line_of_dialogue_fit_a_phone_with_dense_pixels() {
    let section = |name: &str| {
        let items = (1..=4).map(|n| Item::new(format!("{name}{n}"), format!("{name} number {n}")));
        Item::group(name, name, items)
    };
    let screen = Screen::new("shop", "Shop").items(["Fruit", "Bread"].map(section));
    let mut desk = bare(screen, &DIRECT, |app| {
        let mut windows = app.world_mut().query::<&mut Window>();
        let resolution = &mut windows.single_mut(app.world_mut()).unwrap().into_inner().resolution;
        resolution.set_scale_factor(2.625);
        resolution.set(320.0, 568.0);
    });
    assert_eq!(desk.layout_faults(), [""; 0]);

    let line = "The gate creaks open, and beyond it lies a garden. ".repeat(8);
    let dialogue = curbcut::Dialogue::new("done").line("Cat", line.trim());
    desk.world()
        .insert_resource(crate::CurrentScreen(Screen::new("talk", "Talk").dialogue(dialogue)));
    desk.frames(2, 0);
    desk.choose(&["Next"]);
    assert!(desk.view().panel.as_ref().is_some_and(|panel| panel.line.is_some()));
    assert_eq!(desk.layout_faults(), [""; 0]);
}
