//! The lists of courses and holes, and what can be done with each.

use super::{Editor, Golf, Move, Place};
use crate::course::{LONGEST_NAME, MOST_HOLES, free_name, tidy};
use crate::file::MOST_BYTES;
use crate::round::Round;
use crate::{Course, Hole, picture, talk};
use curbcut::{Command, Cue, Icon, Item, Reply, Screen};
use std::slice;
use std::sync::Arc;

/// Besides the one that is built in.
const MOST_COURSES: usize = 12;

fn menu(id: &str, title: &str) -> Screen {
    Screen::new(id, title).command(Command::back()).command(Command::main_menu())
}

fn unless(item: Item, reason: Option<impl Into<String>>) -> Item {
    match reason {
        Some(reason) => item.locked(reason),
        None => item,
    }
}

/// An item that makes a new hole.
fn blank(choice: Move, label: &str) -> Item {
    let picture = picture::of_hole(&Course::blank().holes[0].layout);
    Item::new(choice, label).picture(picture).icon(Icon::Plus)
}

impl Golf {
    fn is_own(&self) -> bool {
        self.course > 0
    }

    /// Whether the menus are about the course that the round is on. No two courses share a name.
    fn is_rounds_course(&self) -> bool {
        self.round.course.name == self.course().name
    }

    fn no_room(&self) -> Option<String> {
        (self.courses.len() > MOST_COURSES)
            .then(|| format!("There is room for {MOST_COURSES} courses. Delete one first."))
    }

    pub(super) fn no_room_for_hole(&self) -> Option<String> {
        (self.course().holes.len() == MOST_HOLES)
            .then(|| format!("A course has at most {MOST_HOLES} holes"))
    }

    pub(super) fn course_list(&self) -> Screen {
        let item = |(index, course): (usize, &Course)| {
            let holes = talk::count(course.holes.len(), "hole");
            Item::new(Move::Course(index + 1), &course.name)
                .value(format!("{holes}, {}", self.par_and_best(&course.holes)))
                .picture(picture::of_hole(&course.holes[course.holes.len() - 1].layout))
        };
        let import = Item::new(Move::Import, "Import a Course")
            .icon(Icon::Folder)
            .one_way_door()
            .for_carers();
        menu("courses", "Courses")
            .items(self.courses().enumerate().map(item))
            .item(unless(blank(Move::NewCourse, "Make a Course"), self.no_room()))
            .item(unless(import, self.no_room()))
    }

    pub(super) fn course_menu(&self) -> Screen {
        let course = self.course();
        let broken = course.holes.iter().find(|hole| hole.par.is_none());
        let broken = || broken.map(|hole| format!("{} cannot be played yet", hole.name));
        let mut start = Item::new(Move::Start, "Play a Round").icon(Icon::Play);
        if self.is_round_under_way() {
            start = start.confirm("This gives up the round that you are playing.");
        }
        let holes = if self.is_own() { "Holes" } else { "Practise a Hole" };
        let screen = menu("course", &course.name)
            .ranked()
            .status(talk::capitalised(&self.par_and_best(&course.holes)))
            .item(unless(start, broken()))
            .item(Item::new(Move::Holes, holes).icon(Icon::Grid));
        if !self.is_own() {
            let copy = Item::new(Move::Copy, "Edit a Copy").icon(Icon::Hammer);
            return screen.item(unless(copy, self.no_room()));
        }
        let mut question = format!("This deletes {} and all its holes.", course.name);
        if self.is_round_under_way() && self.is_rounds_course() {
            question += " It ends the round that you are playing there.";
        }
        screen
            .item(Item::new(Move::RenameCourse, "Rename").icon(Icon::Keyboard))
            .item(unless(Item::new(Move::Export, "Export").icon(Icon::Folder), broken()))
            .item(
                Item::new(Move::DeleteCourse, "Delete")
                    .icon(Icon::Cancel)
                    .confirm(question)
                    .for_carers(),
            )
    }

    pub(super) fn hole_list(&self) -> Screen {
        let holes = &self.course().holes;
        let item = |(index, hole): (usize, &Hole)| {
            let item = Item::new(Move::Hole(index + 1), format!("{}. {}", index + 1, hole.name))
                .value(talk::capitalised(&self.par_and_best(slice::from_ref(hole))))
                .picture(picture::of_hole(&hole.layout));
            if hole.par.is_some() { item } else { item.icon(Icon::Warning) }
        };
        let add = unless(blank(Move::AddHole, "Add a Hole"), self.no_room_for_hole());
        menu("holes", "Holes")
            .status(&self.course().name)
            .items(holes.iter().enumerate().map(item))
            .items(self.is_own().then_some(add))
    }

    pub(super) fn hole_menu(&self) -> Screen {
        let hole = self.hole();
        let delete = Item::new(Move::DeleteHole, "Delete").icon(Icon::Cancel);
        let delete = delete.confirm(format!("This deletes {}.", hole.name)).for_carers();
        let is_only = self.course().holes.len() == 1;
        menu("hole", &hole.name)
            .ranked()
            .status(talk::capitalised(&self.par_and_best(slice::from_ref(hole))))
            .item(Item::new(Move::Edit, "Edit").icon(Icon::Hammer))
            .item(Item::new(Move::Practise, "Practise").icon(Icon::Play))
            .item(Item::new(Move::RenameHole, "Rename").icon(Icon::Keyboard))
            .item(unless(
                delete,
                is_only.then_some("A course needs one hole. Delete the course instead."),
            ))
    }

    pub(super) fn refusal_screen(&self) -> Screen {
        menu("refused", "Not Imported")
            .dialog()
            .text(&self.refusal)
            .item(Item::new(Move::Close, "Close").icon(Icon::Check))
    }

    pub(super) fn choose_among_courses(&mut self, choice: Move) -> Reply {
        let ask = |prompt: &str, name: &str| {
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
                self.add_course(Course::blank());
                self.place = Place::Editor;
                Reply::new().say(format!("{} was made", self.course().name))
            }
            (Move::Copy, _) => {
                self.add_course(Course {
                    name: "My Garden".into(),
                    ..Course::clone(self.course())
                });
                self.go(Place::Holes).say(format!("Copied as {}", self.course().name))
            }
            _ if !self.is_own() => Reply::new().refuse("That cannot be done now"),
            (Move::Edit, _) => self.go(Place::Editor),
            (Move::AddHole, _) => self.add_hole(),
            (Move::RenameCourse, _) => ask("Course Name", &self.course().name),
            (Move::RenameHole, _) => ask("Hole Name", &self.hole().name),
            (Move::Export, _) => self.export(),
            (Move::DeleteCourse, _) => {
                if self.is_rounds_course() {
                    self.round = Round::new(Course::built_in(), Vec::new(), &[]);
                }
                let (_, deleted) = self.courses.remove(self.course);
                self.turn_to(0, 0);
                self.go(Place::Courses).say(format!("{} was deleted", deleted.name))
            }
            (Move::DeleteHole, _) if self.course().holes.len() > 1 => {
                let index = self.hole;
                let deleted = self.course_mut().holes.remove(index);
                self.turn_to(self.course, 0);
                self.editor = Editor::default();
                self.go(Place::Holes).say(format!("{} was deleted", deleted.name))
            }
            _ => Reply::new().refuse("That cannot be done now"),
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
        let others = || self.courses().enumerate().filter(|(index, _)| Some(*index) != except);
        let is_action = |name: &str| ["Make a Course", "Import a Course", "Back"].contains(&name);
        free_name(wanted, |name| is_action(name) || others().any(|(_, it)| it.name == name))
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
        let holes = &mut self.course_mut().holes;
        let mut hole = Course::blank().holes.remove(0);
        hole.name = free_name(&hole.name, |name| holes.iter().any(|each| each.name == name));
        holes.push(hole);
        let last = holes.len() - 1;
        self.turn_to(self.course, last);
        self.go(Place::Editor).say(format!("Hole {} was added", last + 1))
    }

    pub(super) fn rename(&mut self, what: Move, text: &str) -> Reply {
        let mut name = tidy(&text.chars().take(LONGEST_NAME).collect::<String>());
        match what {
            _ if name.is_empty() || !self.is_own() => {
                return Reply::new().refuse("It keeps its name");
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
        Reply::new().say(format!("Renamed {name}"))
    }

    fn export(&self) -> Reply {
        let safe = |each: char| if r#"/\:*?"<>|."#.contains(each) { '-' } else { each };
        let name = self.course().name.chars().map(safe).collect::<String>() + ".txt";
        Reply::new().say(format!("Exported as {name}")).download(name, self.course().export())
    }

    pub(super) fn import(&mut self, file_name: &str, bytes: &[u8]) -> Reply {
        let read =
            Course::read_with(self.decode, file_name, bytes).map_err(|refusal| refusal.to_string());
        match self.no_room().map_or(read, Err) {
            Ok(course) => {
                let holes = talk::count(course.holes.len(), "hole");
                self.add_course(course);
                let done = format!("Imported {holes}, as {}", self.course().name);
                self.go(Place::Course).sound(Cue::Score).say(done)
            }
            Err(cause) => {
                let file_name: String = file_name.chars().take(60).collect();
                self.refusal = format!("{file_name}\n{cause}\nYour courses are as they were.");
                self.go(Place::Refused).sound(Cue::Refuse)
            }
        }
    }
}
