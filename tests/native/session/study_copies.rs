//! A study in two places: tabs, files, links, and a storage that is full.

use upfour::session::{Edit, SignKind, StorageFault, StudyCommand};

use super::studies::{COMMENT, annotated, list, signs};
use super::tab::{Browser, Tab};

/// Gives one tab another's study, as a file or as a link.
fn pass(from: &Tab, to: &mut Tab, is_file: bool) {
    match is_file {
        true => to.import(&from.session.export_shown()),
        false => to.follow(&from.session.links().study.unwrap()),
    };
}

#[test]
fn two_tabs_an_old_address_and_an_old_file_leave_the_later_comments() {
    let (browser, mut first) = annotated();
    let (old, file) = (first.session.fragment(), first.session.export_shown());
    let mut second = browser.open(&old);
    first.go_to(1).comment("not a mistake");
    let exported = first.session.export_shown();
    first.comment("a mistake");
    second.comment("two").play("6");
    first.import(&file).import(&exported);
    for tab in [first.hear(), second.hear(), &mut browser.open(&old)] {
        assert_eq!(list(tab), "4[a mistake]4 >12 >>7[two]6 3 >55 3");
    }
}

#[test]
fn an_old_file_of_the_first_format_does_not_bring_back_what_was_changed() {
    let file = include_str!("../../data/study-1.txt");
    let mut tab = Browser::default().open("");
    tab.import(file).study(StudyCommand::GoToListed(4)).comment("new").title("New").import(file);
    assert_eq!(
        (list(&tab), tab.study_view().title),
        ("44 >12 >>7[new] 3 >55 3".into(), vec!["New".into()])
    );
}

#[test]
fn a_pupil_gets_the_teachers_corrections_and_keeps_their_own_notes() {
    for is_file in [false, true] {
        let ((_, mut teacher), browser) = (annotated(), Browser::default());
        let mut pupil = browser.open("");
        pass(&teacher, &mut pupil, is_file);
        let address = pupil.go_to(0).go_to(1).comment("mine").session.fragment();
        teacher.comment("better").title("Corrected").edit(Edit::Mark { column: 2, row: 1 });
        teacher.study(StudyCommand::GoToListed(6)).edit(Edit::Delete);
        pass(&teacher, &mut pupil, is_file);
        pass(&teacher, &mut pupil, is_file);
        for tab in [&mut pupil, &mut browser.open(&address)] {
            assert_eq!(list(tab), "4[mine]4 >12 >>7[better] 33");
            assert_eq!(tab.study_view().title, ["Corrected"]);
            assert_eq!(signs(tab.study(StudyCommand::GoToListed(4)), SignKind::Marked), []);
            assert_eq!(tab.session.list(0..9).total, 1);
        }
    }
}

#[test]
fn where_both_changed_one_thing_both_versions_stay_until_that_is_settled() {
    let (_, mut teacher) = annotated();
    let mut pupil = Browser::default().open(&teacher.session.fragment());
    teacher.comment("teacher's").study(StudyCommand::GoToListed(6)).edit(Edit::Delete);
    pupil.title("a").title("b").comment("pupil's").study(StudyCommand::GoToListed(7)).play("1");
    pupil.leave().new_game("").play("1");
    assert_eq!(teacher.import(&pupil.session.export_all().0).imported().conflicts, 1);
    assert_eq!(list(&teacher), "44 >12 >>7[pupil's][teacher's] 3 >551 3");
    assert!(teacher.study(StudyCommand::GoToListed(6)).study_view().is_restored);
    teacher.edit(Edit::KeepShown).study(StudyCommand::GoToListed(4)).edit(Edit::KeepShown);
    assert_eq!(list(teacher.import(&pupil.session.export_all().0)), "44 >12 >>7[pupil's] 3 >551 3");
    assert!(teacher.study_view().moves.iter().all(|listed| !listed.has_conflict));
}

#[test]
fn a_link_without_an_id_is_one_study_however_often_it_is_opened() {
    let (browser, link) = (Browser::default(), "review=1&title=a&rules=classic&moves=44");
    browser.open(link).comment("first");
    let mut tab = browser.open(link);
    assert_eq!(
        (list(tab.go_to(2).comment("second")), tab.session.list(0..9).total),
        ("4[first]4[second]".into(), 1)
    );
}

#[test]
fn every_change_made_while_storage_was_full_is_there_after_a_reload() {
    for is_still_full in [false, true] {
        let (browser, mut tab) = annotated();
        browser.fail(Some(StorageFault::Full));
        tab.comment("replaced")
            .edit(Edit::Mark { column: 0, row: 0 })
            .edit(Edit::Mark { column: 2, row: 1 });
        browser.fail(is_still_full.then_some(StorageFault::Full));
        tab.reload();
        browser.fail(None);
        for tab in [tab.reload(), browser.open("").review().study(StudyCommand::GoToListed(4))] {
            assert!(list(tab).contains("7[replaced] ") && !list(tab).contains(COMMENT));
            assert_eq!(signs(tab, SignKind::Marked), [(1, 1, 0)]);
        }
    }
}

#[test]
fn a_file_opens_at_its_conflict_where_the_later_version_is_first_and_can_be_retyped() {
    let (browser, mut teacher) = annotated();
    let mut pupil = Browser::default().open(&teacher.session.fragment());
    pupil.comment("e").comment("ea").comment("earlier");
    browser.0.borrow_mut().days_on = 1;
    teacher.comment("later").import(&pupil.session.export_shown());
    assert_eq!(teacher.study_view().comment, ["later", "earlier"]);
    assert_eq!(teacher.comment("").reload().study_view().comment, ["", "earlier"]);
    assert_eq!(teacher.comment("agreed").study_view().comment, ["agreed", "earlier"]);
    assert!(teacher.comment("").edit(Edit::KeepShown).study_view().comment.is_empty());
}

#[test]
fn a_game_that_came_without_an_id_has_one_study_for_life() {
    let (browser, link) = (Browser::default(), "rules=classic&moves=4453");
    let (mut teacher, mut pupil) = (browser.open(link), Browser::default().open(""));
    let first = teacher.review().comment("one").session.fragment();
    pupil.import(&teacher.session.export_shown());
    browser.fail(Some(StorageFault::Full));
    teacher.leave().undo(1);
    assert_eq!(list(browser.open("").review()), "4453[one]");
    browser.fail(None);
    teacher.play("3").follow(link).review().comment("two");
    pupil.import(&teacher.session.export_shown());
    for tab in [&mut pupil, &mut browser.open(&first)] {
        assert_eq!((list(tab), tab.session.list(0..9).total), ("4453[two]".into(), 1));
    }
}
