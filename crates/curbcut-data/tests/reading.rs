//! JSON gives the very values that the builders do, and each mistake is named.

use curbcut::hotspots::{Hotspot, Hotspots, Intent, Target};
use curbcut::map::{Building, Kind, Map, Resource, Rule, Spot, Tile, TileMap};
use curbcut::mechanics::{Aim, Charge, Mechanic, Steering};
use curbcut::profile::Scheme;
use curbcut::{
    About, Board, Button, Command, Cue, Device, Dialogue, Direction, Icon, Item, Prosody, Rank,
    Rect, Reply, Screen, Sound, Tally,
};
use curbcut_data::{Action, NoTiles, Read, TileSource, Tiles, read, write};

struct Meadow;

impl TileSource for Meadow {
    fn tiles(&mut self, _: u32) -> Result<Tiles, String> {
        let kind = r#"{"name": "A", "one": "a", "several": "as"}"#;
        let plan =
            format!(r#"{{"width": 2, "height": 1, "kinds": {{"grass": {kind}, "tree": {kind}}}}}"#);
        let mut tiles: Tiles = read(&plan, &mut NoTiles)?;
        tiles.map().unwrap().set(Spot::new(0, 0), Tile::new(0).in_region(0)).unwrap();
        Ok(tiles)
    }
}

fn value<T: Read>(json: &str) -> T {
    read(json, &mut Meadow).unwrap_or_else(|mistake| panic!("{mistake}"))
}

fn screen_json(fields: &str) -> String {
    format!(r#"{{"id": "s", "title": "T", {fields}}}"#)
}

fn assert_screen(fields: &str, expected: impl FnOnce(Screen) -> Screen) {
    assert_eq!(value::<Screen>(&screen_json(fields)), expected(Screen::new("s", "T")), "{fields}");
}

fn mistake(fields: &str) -> String {
    read::<Screen>(&screen_json(fields), &mut Meadow).unwrap_err()
}

#[test]
fn items_and_commands() {
    assert_screen(
        r#""items": [false, null, {"id": "g", "label": "G", "items": [{"id": "a", "label": 7,
            "value": 2.5, "toggle": false, "locked": "No", "icon": "left", "picture": "a.png",
            "at": {"x": 1, "y": 2, "width": 3, "height": 4}, "optional": "a", "confirm": "Sure?"}]}],
           "options": [{"id": "o", "label": "O", "oneWayDoor": true}]"#,
        |screen| {
            let at = Rect { x: 1.0, y: 2.0, width: 3.0, height: 4.0 };
            let item = Item::new("a", "7").value("2.5").toggle(false).locked("No").picture("a.png");
            let item =
                item.icon(Icon::Arrow(Direction::Left)).at(at).optional("a").confirm("Sure?");
            screen.item(Item::group("g", "G", [item])).option(Item::new("o", "O").one_way_door())
        },
    );
    assert_screen(
        r#""commands": ["undo", "left", {"id": "restart", "label": "Again", "confirm": "Sure?"},
            {"id": "h", "label": "Hint", "keys": ["h"], "button": "b", "rank": "rare", "group": "Aid"}]"#,
        |screen| {
            let hint = Command::new("h", "Hint").key("h").button(Button::B).rank(Rank::Rare);
            let screen = screen.command(Command::undo()).command(Command::toward(Direction::Left));
            screen
                .command(Command::restart().label("Again").confirm("Sure?"))
                .command(hint.group("Aid"))
        },
    );
}

#[test]
fn a_screens_own_fields() {
    assert_screen(
        r#""text": "a", "status": 3, "whereabouts": "b", "help": "c", "dialog": true, "tick": 16,
           "inMotion": true, "grid": {"columns": 2, "rows": 3}, "ranked": true, "startAt": "x",
           "link": {"name": "level", "value": 4}, "ignore": [{"button": "up", "reason": "No"}],
           "noRepeatOn": ["touch"], "tapOnly": false, "plainVersion": "read/",
           "board": {"columns": 5, "rows": 6, "follow": {"x": 1, "y": 2}, "span": 4}"#,
        |screen| {
            let screen = screen.text("a").status("3").whereabouts("b").help("c").dialog().tick(16);
            let screen = screen.in_motion().grid(2, 3).ranked().start_at("x").link("level", "4");
            let screen = screen.ignore(Direction::Up, "No").no_repeat_on(Device::Touch);
            screen
                .tap_only(false)
                .plain_version("read/")
                .board(Board::new(5, 6).follow(1, 2).span(4))
        },
    );
    assert_screen(r#""pressStart": "go""#, |screen| screen.press_start("go"));
    assert_screen(r#""headsUp": true, "cue": {"id": "c", "text": "Go"}"#, |screen| {
        screen.heads_up().cue("c", "Go")
    });
}

#[test]
fn each_field_that_the_engine_runs() {
    let mark = || Item::new("m", "M");
    assert_screen(
        r#""aim": {"id": "a", "min": -45, "max": 45, "start": 5, "origin": {"x": 1, "y": 2},
            "verb": "Putt", "marks": [{"id": "m", "label": "M", "at": -2.5, "target": true}]}"#,
        |it| {
            it.aim(
                Aim::new("a", -45.0, 45.0)
                    .start(5.0)
                    .origin(1.0, 2.0)
                    .verb("Putt")
                    .target(-2.5, mark()),
            )
        },
    );
    assert_screen(
        r#""charge": {"id": "c", "marks": [{"id": "m", "label": "M", "at": 50}]}"#,
        |it| it.charge(Charge::new("c").mark(50.0, mark())),
    );
    assert_screen(
        r#""steering": {"lane": 1, "lanes": 3,
            "fork": {"id": "f", "call": "Rocks", "choices": [{"id": "m", "label": "M"}]}}"#,
        |it| it.steering(Steering::new(1, 3).fork("f", "Rocks", [mark()])),
    );
    assert_screen(
        r#""dialogue": {"done": "d", "lines": [{"speaker": "A", "text": "b"}, {"text": "c"}]}"#,
        |it| it.dialogue(Dialogue::new("d").line("A", "b").line("", "c")),
    );
    assert_screen(
        r#""tally": {"total": "Score", "rows": [{"label": "Flags", "points": 9}]}"#,
        |it| it.tally(Tally::new("Score").row("Flags", 9)),
    );
    assert_screen(
        r#""scene": {"floor": 0, "busy": true, "camera": [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1], "hotspots":
            [{"id": "h", "verb": "Open", "name": "Gate", "bounds": {"min": [0,0,0], "max": [1,1,1]}}]}"#,
        |it| {
            let gate = Hotspot::new("h", "Open", "Gate").bounds([0.0; 3], [1.0; 3]);
            it.hotspots(Hotspots::new([gate]).camera([1.0; 16]).floor(0.0).busy(true))
        },
    );
}

#[test]
fn a_map_names_its_kinds_by_their_keys() {
    let mut tiles = TileMap::new(2, 1, vec![Kind::new("A", "a", "as"); 2]).unwrap();
    tiles.set(Spot::new(0, 0), Tile::new(0).in_region(0)).unwrap();
    assert_screen(
        r#""map": {"id": "w", "tiles": 0, "regions": [{"name": "Isle", "landmark": {"x": 0, "y": 0}}],
            "landmark": "camp", "resources": [{"name": "Wood", "amount": 3, "source": "tree"}],
            "buildings": [{"category": "Homes", "item": {"id": "hut", "label": "Hut"},
                "rules": [{"near": ["tree"], "within": 2, "reason": "No wood"}],
                "counts": {"kinds": ["tree"], "within": 3}}],
            "tools": [{"command": {"id": "dig", "label": "Dig"}, "on": ["grass"], "refusal": "Hard"}],
            "chop": ["tree"], "speeds": true, "span": 9}"#,
        |screen| {
            let hut = Building::new("Homes", Item::new("hut", "Hut"));
            let hut = hut.rule(Rule::near(&[1], 2, "No wood")).counts(&[1], 3);
            let map = Map::new("w", &tiles).region("Isle", Some(Spot::new(0, 0))).landmark("camp");
            let map = map.resources([Resource::new("Wood", 3).source(1)]).buildings([hut]);
            screen
                .map(map.tool(Command::new("dig", "Dig"), &[0], "Hard").chop(&[1]).speeds().span(9))
        },
    );
    assert_eq!(
        mistake(r#""map": {"tiles": 0, "chop": ["trees"]}"#),
        "map.chop[0] cannot be \"trees\"; did you mean tree?"
    );
}

#[test]
fn a_reply_is_nothing_a_string_an_object_or_a_list() {
    assert_eq!(value::<Reply>("null"), Reply::new());
    assert_eq!(value::<Reply>("false"), Reply::new());
    assert_eq!(value::<Reply>(r#""Hi""#), Reply::new().say("Hi"));
    assert_eq!(
        value::<Reply>(
            r#"[{"say": "a", "sound": "win", "prosody": {"rate": 80}}, false, "b",
                {"sound": {"file": "a.ogg", "cue": "bump", "pan": -40}, "news": "c"},
                {"askForText": {"id": "n", "prompt": "Name", "maxLength": 8}},
                {"keepFile": {"name": "f", "bytes": "00ff"}}]"#
        ),
        Reply::new()
            .sound(Cue::Win)
            .prosody(Prosody::new(Some(80), None, None))
            .say("a")
            .say("b")
            .sound(Sound::file("a.ogg", Cue::Bump).pan(-40))
            .news("c")
            .ask_for_text("n", "Name", "", 8)
            .keep_file("f", vec![0, 255])
    );
}

#[test]
fn a_tune_is_made_once() {
    let tune =
        |pitch: i8| match value::<Sound>(&format!(r#"{{"notes": [{{"pitch": {pitch}}}]}}"#)).cue {
            Cue::Tune(tune) => tune,
            other => panic!("{other:?}"),
        };
    assert!(std::ptr::eq(tune(4), tune(4)) && tune(4) != tune(5));
}

#[test]
fn facts_about_a_game() {
    let json = r#"{"id": "g", "title": "G", "hub": "../", "mechanics": ["aim"],
        "defaultScheme": "one-switch", "withoutFooter": true}"#;
    let about = About::new("g", "G").hub("../").mechanic(Mechanic::Aim).without_footer();
    assert_eq!(value::<About>(json), about.default_scheme(Scheme::OneSwitch));
}

#[test]
fn a_mistake_names_the_field_and_the_fix() {
    for (fields, expected) in [
        (r#""items": [{"id": "a"}]"#, "items[0].label is missing; give a string"),
        (r#""items": [null, {"id": 1, "label": "A"}]"#, "items[1].id must be a string, not 1"),
        (r#""items": {}"#, "items must be a list, not an object"),
        (r#""items": ["Play"]"#, "items[0] must be an object, not \"Play\""),
        (r#""in_motion": true"#, "in_motion is not a field; did you mean inMotion?"),
        (r#""grid": {"size": 3}"#, "grid.size is not a field; use one of columns, rows"),
        (r#""grid": [3, 3]"#, "grid must be an object, not a list of 2"),
        (r#""tick": 16.5"#, "tick must be a whole number from 0 to 4294967295, not 16.5"),
        (r#""dialog": "yes""#, "dialog must be true or false, not \"yes\""),
        (r#""commands": ["Undo"]"#, "commands[0] cannot be \"Undo\"; did you mean undo?"),
        (
            r#""aim": {"id": "a", "min": "NaN", "max": 1}"#,
            "aim.min must be a finite number, not \"NaN\"",
        ),
        (
            r#""aim": {"id": "a", "min": 1e99, "max": 1}"#,
            "aim.min must be a finite number, not 1e99",
        ),
        (
            r#""scene": {"camera": [1]}"#,
            "scene.camera must be a list of 16 numbers, not a list of 1",
        ),
        (r#""map": {"tiles": []}"#, "map.tiles must be a TileMap, not a list of 0"),
    ] {
        assert_eq!(mistake(fields), expected);
    }
    assert!(
        mistake(r#""scene": {}, "charge": {"id": "c"}"#).starts_with("it has more than one of")
    );
    assert!(read::<Screen>("{", &mut NoTiles).unwrap_err().starts_with("it is not JSON"));
}

#[test]
fn groups_may_be_as_deep_as_the_engine_allows() {
    let nest = |inner: String, _| format!(r#"{{"id": "g", "label": "G", "items": [{inner}]}}"#);
    let items = (1..32).fold(r#"{"id": "a", "label": "A"}"#.into(), nest);
    assert!(read::<Screen>(&screen_json(&format!(r#""items": [{items}]"#)), &mut NoTiles).is_ok());
}

#[test]
fn an_action_is_written_with_its_type() {
    use curbcut::Action as Given;
    let floor = Given::Scene { intent: Intent::Tap, target: Target::Floor([1.0, 0.0, -2.5]) };
    for (action, expected) in [
        (Given::Choose("\"<é>\n".into()), r#"{"type":"choose","id":"\"<é>\n"}"#),
        (Given::ResetProgress, r#"{"type":"resetProgress"}"#),
        (floor, r#"{"type":"scene","intent":"tap","floor":[1.0000,0.0000,-2.5000]}"#),
        (
            Given::File { name: "a".into(), bytes: vec![0, 255] },
            r#"{"type":"file","name":"a","bytes":"00ff"}"#,
        ),
    ] {
        assert_eq!(write(&Action::of(action).unwrap()), expected);
    }
}
