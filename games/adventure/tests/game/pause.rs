//! Back and Restart, from the pause menu.

use crate::support::*;
use curbcut::testing::Player;

fn choose_all(reader: &mut Reader, ids: &str) {
    ids.split(' ').for_each(|id| reader.choose(id));
    reader.listen();
}

#[test]
fn restart_asks_and_begins_the_chapter_again_and_that_can_be_taken_back() {
    let mut reader = Reader::new(Player::OneSwitch);
    reader.play_until(curbcut_adventure_story::CHAPTERS[0].beats[3].id);
    let before = reader.sim.game().scene().progress.clone();
    choose_all(&mut reader, "pause restart");
    assert_eq!(reader.sim.game().scene().progress, &before);
    choose_all(&mut reader, "continue");
    assert_ne!(reader.sim.game().scene().progress, &before);
    choose_all(&mut reader, "pause back earlier");
    assert_eq!(reader.sim.game().scene().progress, &before);
}

#[test]
fn a_sound_of_the_story_can_be_captioned() {
    let stored = vec![("profile".into(), r#"{"sound-captions": true}"#.into())];
    let sim = Sim::with_storage(Default::default(), "new", stored);
    assert!(sim.caption().ends_with("[Wheels on the rails]"), "{}", sim.caption());
}
