//! The lists of courses and holes, and what can be done with each.

use super::{Editor, Golf, Move, Place};
use crate::course::{LONGEST_NAME, MOST_COURSES, MOST_HOLES, free_name, own_name};
use crate::file::MOST_BYTES;
use crate::refusal::Cause;
use crate::round::Round;
use crate::{Course, Hole, picture};
use curbcut::{Command, Cue, Icon, Item, Reply, Screen};
use std::slice;
use std::sync::Arc;

fn menu(id: &str, title: String) -> Screen {
    Screen::new(id, title).command(Command::back()).command(Command::main_menu())
}

fn unless(item: Item, reason: Option<impl Into<String>>) -> Item {
    match reason {
        Some(reason) => item.locked(reason),
        None => item,
    }
}

impl Golf {
    /// An item that makes a new hole.
    fn blank(&self, choice: Move, key: &str) -> Item {
        let picture = picture::of_hole(&Hole::blank(&self.words).layout);
        Item::new(choice, self.words.phrase(key)).picture(picture).icon(Icon::Plus)
    }

    /// A phrase about a course or a hole that has this name.
    fn naming(&self, key: &str, name: &str) -> String {
        self.words.fill(key, &[("name", &name)])
    }

    fn is_own(&self) -> bool {
        self.course > 0
    }

    /// Whether the menus are about the course that the round is on.
    fn is_rounds_course(&self) -> bool {
        self.round.course.is_same_as(self.course())
    }

    fn no_room(&self) -> Option<String> {
        (self.courses.len() > MOST_COURSES).then(|| Cause::NoRoom.explain(&self.words))
    }

    pub(super) fn no_room_for_hole(&self) -> Option<String> {
        (self.course().holes.len() == MOST_HOLES)
            .then(|| self.words.fill("no-room-for-hole", &[("holes", &MOST_HOLES)]))
    }

    pub(super) fn course_list(&self) -> Screen {
        let words = &self.words;
        let item = |(index, course): (usize, &Course)| {
            let holes = course.holes.len();
            Item::new(Move::Course(index + 1), course.title(words))
                .value(self.standing("standing-of-course", &course.holes, &[("holes", &holes)]))
                .picture(picture::of_hole(&course.holes[course.holes.len() - 1].layout))
        };
        let import = Item::new(Move::Import, words.phrase("import-course"))
            .icon(Icon::Folder)
            .one_way_door()
            .for_carers();
        menu("courses", words.phrase("courses"))
            .items(self.courses().enumerate().map(item))
            .item(unless(self.blank(Move::NewCourse, "make-course"), self.no_room()))
            .item(unless(import, self.no_room()))
    }

    pub(super) fn course_menu(&self) -> Screen {
        let words = &self.words;
        let course = self.course();
        let broken = course.holes.iter().find(|hole| hole.par.is_none());
        let broken = || broken.map(|hole| self.naming("not-playable-yet", &hole.name));
        let mut start = Item::new(Move::Start, words.phrase("play-round")).icon(Icon::Play);
        if self.is_round_under_way() {
            start = start.confirm(words.phrase("gives-up-round"));
        }
        let holes = words.phrase(if self.is_own() { "hole-list" } else { "practise-a-hole" });
        let screen = menu("course", course.title(words))
            .ranked()
            .status(self.standing("standing", &course.holes, &[]))
            .item(unless(start, broken()))
            .item(Item::new(Move::Holes, holes).icon(Icon::Grid));
        if !self.is_own() {
            let copy = Item::new(Move::Copy, words.phrase("edit-copy")).icon(Icon::Hammer);
            return screen.item(unless(copy, self.no_room()));
        }
        let mut question = self.naming("deletes-course", &course.name);
        if self.is_round_under_way() && self.is_rounds_course() {
            question = words.sentences([question, words.phrase("deletes-round")]);
        }
        screen
            .item(Item::new(Move::RenameCourse, words.phrase("rename")).icon(Icon::Keyboard))
            .item(unless(
                Item::new(Move::Export, words.phrase("export")).icon(Icon::Folder),
                broken(),
            ))
            .item(
                Item::new(Move::DeleteCourse, words.phrase("delete"))
                    .icon(Icon::Cancel)
                    .confirm(question)
                    .for_carers(),
            )
    }

    pub(super) fn hole_list(&self) -> Screen {
        let words = &self.words;
        let holes = &self.course().holes;
        let item = |(index, hole): (usize, &Hole)| {
            let item = Item::new(Move::Hole(index + 1), self.numbered(index, hole))
                .value(self.standing("standing", slice::from_ref(hole), &[]))
                .picture(picture::of_hole(&hole.layout));
            if hole.par.is_some() { item } else { item.icon(Icon::Warning) }
        };
        let add = unless(self.blank(Move::AddHole, "add-hole"), self.no_room_for_hole());
        menu("holes", words.phrase("hole-list"))
            .status(self.course().title(words))
            .items(holes.iter().enumerate().map(item))
            .items(self.is_own().then_some(add))
    }

    pub(super) fn hole_menu(&self) -> Screen {
        let words = &self.words;
        let hole = self.hole();
        let delete = Item::new(Move::DeleteHole, words.phrase("delete")).icon(Icon::Cancel);
        let delete = delete.confirm(self.naming("deletes-hole", &hole.name)).for_carers();
        let is_only = self.course().holes.len() == 1;
        menu("hole", hole.title(words))
            .ranked()
            .status(self.standing("standing", slice::from_ref(hole), &[]))
            .item(Item::new(Move::Edit, words.phrase("edit")).icon(Icon::Hammer))
            .item(Item::new(Move::Practise, words.phrase("practise")).icon(Icon::Play))
            .item(Item::new(Move::RenameHole, words.phrase("rename")).icon(Icon::Keyboard))
            .item(unless(delete, is_only.then(|| words.phrase("only-hole"))))
    }

    pub(super) fn refusal_screen(&self) -> Screen {
        let words = &self.words;
        let lines =
            self.refusal.iter().flat_map(|(file, refusal)| [file.clone(), refusal.explain(words)]);
        let lines: Vec<String> = lines.chain([words.phrase("courses-unchanged")]).collect();
        menu("refused", words.phrase("not-imported"))
            .dialog()
            .text(lines.join("\n"))
            .item(Item::new(Move::Close, words.phrase("close")).icon(Icon::Check))
    }

    pub(super) fn choose_among_courses(&mut self, choice: Move) -> Reply {
        let ask = |prompt: String, name: &str| {
            Reply::new().ask_for_text(choice, prompt, name, LONGEST_NAME)
        };
        match (choice, self.place) {
            (Move::Course(number), _) if (1..=self.courses.len()).contains(&number) => {
                self.turn_to(number - 1, 0);
                self.go(Place::Course)
            }
            (Move::Hole(number), _) if (1..=self.course().holes.len()).contains(&number) => {
                self.turn_to(self.course, number - 1);
                if self.is_own() { self.go(Place::Hole) } else { self.practise() }
            }
            (Move::Back, Place::Courses) => self.go(Place::Title),
            (Move::Back, Place::Holes) => self.go(Place::Course),
            (Move::Back, Place::Hole) | (Move::Holes, _) => self.go(Place::Holes),
            (Move::Back | Move::Close, _) => self.go(Place::Courses),
            (Move::Start, _) => self.start_round(self.course().clone()),
            (Move::Practise, _) => self.practise(),
            (Move::Import, _) => Reply::new().pick_file(MOST_BYTES),
            (Move::NewCourse, _) => {
                self.add_course(Course::blank(&self.words));
                self.place = Place::Editor;
                Reply::new().say(self.naming("course-made", &self.course().name))
            }
            (Move::Copy, _) => {
                self.add_course(self.course().copy(&self.words));
                self.go(Place::Holes).say(self.naming("course-copied", &self.course().name))
            }
            _ if !self.is_own() => Reply::new().refuse(self.words.phrase("not-now")),
            (Move::Edit, _) => self.go(Place::Editor),
            (Move::AddHole, _) => self.add_hole(),
            (Move::RenameCourse, _) => ask(self.words.phrase("course-name"), &self.course().name),
            (Move::RenameHole, _) => ask(self.words.phrase("hole-name"), &self.hole().name),
            (Move::Export, _) => self.export(),
            (Move::DeleteCourse, _) => {
                if self.is_rounds_course() {
                    self.round = Round::new(Course::built_in(), Vec::new(), &[]);
                }
                let (_, deleted) = self.courses.remove(self.course);
                self.turn_to(0, 0);
                self.go(Place::Courses).say(self.naming("course-deleted", &deleted.name))
            }
            (Move::DeleteHole, _) if self.course().holes.len() > 1 => {
                let index = self.hole;
                let deleted = self.course_mut().holes.remove(index);
                self.turn_to(self.course, 0);
                self.editor = Editor::default();
                self.go(Place::Holes).say(self.naming("hole-deleted", &deleted.name))
            }
            _ => Reply::new().refuse(self.words.phrase("not-now")),
        }
    }

    /// The editor's Undo is for one hole only.
    pub(super) fn turn_to(&mut self, course: usize, hole: usize) {
        if (course, hole) != (self.course, self.hole) {
            let tool =
                if course == self.course { self.editor.tool } else { Editor::default().tool };
            (self.course, self.hole, self.editor) =
                (course, hole, Editor { tool, ..Editor::default() });
        }
    }

    fn free_course_name(&self, wanted: &str, except: Option<usize>) -> String {
        let others = self.courses().enumerate().filter(|(index, _)| Some(*index) != except);
        // These stand in the same list as the courses.
        let actions = ["make-course", "import-course", "back"].map(|key| self.words.phrase(key));
        let taken = others.map(|(_, course)| course.title(&self.words)).chain(actions);
        let taken: Vec<String> = taken.map(|label| own_name(&label)).collect();
        free_name(wanted, |name| taken.iter().any(|each| each == name))
    }

    fn add_course(&mut self, mut course: Course) {
        course.name = self.free_course_name(&course.name, None);
        let is_free = |number: &u32| self.courses.iter().all(|(each, _)| each != number);
        self.courses.push(((1..).find(is_free).unwrap_or_default(), Arc::new(course)));
        self.turn_to(self.courses.len() - 1, 0);
    }

    pub(super) fn add_hole(&mut self) -> Reply {
        if let Some(reason) = self.no_room_for_hole() {
            return Reply::new().refuse(reason);
        }
        let mut hole = Hole::blank(&self.words);
        let holes = &mut self.course_mut().holes;
        hole.name = free_name(&hole.name, |name| holes.iter().any(|each| each.name == name));
        holes.push(hole);
        let last = holes.len() - 1;
        self.turn_to(self.course, last);
        self.go(Place::Editor).say(self.words.fill("hole-added", &[("number", &(last + 1))]))
    }

    pub(super) fn rename(&mut self, what: Move, text: &str) -> Reply {
        let mut name = own_name(text);
        match what {
            _ if name.is_empty() || !self.is_own() => {
                return Reply::new().refuse(self.words.phrase("name-kept"));
            }
            Move::RenameCourse => {
                name = self.free_course_name(&name, Some(self.course));
                if self.is_rounds_course() {
                    Arc::make_mut(&mut self.round.course).name.clone_from(&name);
                }
                self.course_mut().name.clone_from(&name);
            }
            _ => self.hole_mut().name.clone_from(&name),
        }
        Reply::new().say(self.naming("renamed", &name))
    }

    fn export(&self) -> Reply {
        let safe = |each: char| if r#"/\:*?"<>|."#.contains(each) { '-' } else { each };
        let name = self.course().name.chars().map(safe).collect::<String>() + ".txt";
        let said = self.words.fill("exported", &[("file", &name)]);
        Reply::new().say(said).download(name, self.course().export(&self.words))
    }

    pub(super) fn import(&mut self, file_name: &str, bytes: &[u8]) -> Reply {
        let read = match self.no_room() {
            Some(_) => Err(Cause::NoRoom.into()),
            None => Course::read_with(&self.words, self.decode, file_name, bytes),
        };
        match read {
            Ok(course) => {
                self.add_course(course);
                let Course { name, holes, .. } = &**self.course();
                let done = self.words.fill("imported", &[("name", name), ("holes", &holes.len())]);
                self.go(Place::Course).sound(Cue::Score).say(done)
            }
            Err(refusal) => {
                self.refusal = Some((file_name.chars().take(60).collect(), refusal));
                self.go(Place::Refused).sound(Cue::Refuse)
            }
        }
    }
}
