use super::{Overlays, Presenter, Subject};
use crate::context::Context;
use crate::facts::{Keys, Layout};
use crate::keymap::Keymap;
use crate::outline::Outline;
use crate::profile::Scheme;
use crate::protocol::Effect;
use crate::{Device, Item, Screen};

/// The effects of showing a list with this id highlighted, and the name that is to be spoken.
fn show(presenter: &mut Presenter, id: &str) -> (Vec<Effect>, Option<String>) {
    let items = [Item::new("apple", "Apple"), Item::new("pear", "Pear")];
    let context = &Context::of(Scheme::OneSwitch, Screen::new("fruit", "Fruit").items(items));
    let outline = &Outline::new(context);
    let focus = outline.find(id);
    let subject = Subject {
        keep_clear_of: None,
        context,
        layout: Layout {
            outline,
            focus,
            page: 0,
            since: 0,
            is_resting: false,
            is_counting_down: false,
        },
        keys: Keys { keymap: &Keymap::default(), device: Device::Keyboard },
        page: None,
        is_picture_lost: false,
        prompt: None,
    };
    let mut effects = Vec::new();
    let name =
        presenter.show(&subject, &Overlays::default(), false, &mut effects).map(String::from);
    (effects, name)
}

#[test]
fn the_host_is_told_only_what_has_changed() {
    let mut presenter = Presenter::default();
    assert!(matches!(show(&mut presenter, "apple").0[..], [Effect::Show(_), Effect::Highlight(_)]));

    presenter.invalidate();
    assert_eq!(show(&mut presenter, "apple"), (Vec::new(), None));

    let (effects, name) = show(&mut presenter, "pear");
    assert!(matches!(effects[..], [Effect::Highlight(_)]));
    assert_eq!(name.unwrap(), "Pear");
}
