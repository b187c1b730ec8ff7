use serde_json::json;
use suguru_core::diagnosis::Verdict;
use suguru_core::formats::link::Score;
use suguru_core::formats::{ImportError, LinkError, Message, link};
use suguru_core::{Cell, Clash, Digit, Proper, Puzzle};
use suguru_game::editor::{Edit, Editor, Imported, Job, Linked, Output, open_link, run};

fn made() -> Puzzle {
    let lines = include_str!("../../tests/puzzles/made.jsonl");
    serde_json::from_str(lines.lines().next().unwrap()).unwrap()
}

fn stroke(cells: &[usize]) -> Edit {
    Edit::DrawRegion { cells: cells.iter().copied().map(Cell::new).collect() }
}

fn clue(cell: usize, digit: u8) -> Edit {
    Edit::SetClue { cell: Cell::new(cell), digit: Digit::new(digit) }
}

fn edited(edits: impl IntoIterator<Item = Edit>) -> Editor {
    let mut editor = Editor::default();
    edits.into_iter().for_each(|edit| editor.apply(edit));
    editor
}

fn import(text: String) -> Imported {
    let Output::Import { result } = run(Job::Import { text }) else { panic!() };
    result
}

#[test]
fn one_stroke_a_region_and_one_edit_a_clue_enter_a_puzzle() {
    let puzzle = made();
    let layout = puzzle.layout();
    let strokes =
        layout.regions().map(|region| Edit::DrawRegion { cells: layout.cells_of(region).into() });
    let clues =
        puzzle.givens().placements().map(|given| clue(given.cell.index(), given.digit.get()));
    let view = edited(strokes.chain(clues)).view();
    assert_eq!((view.undrawn, view.clashes), (vec![], vec![]));
    assert_eq!(view.puzzle, puzzle);
}

#[test]
fn a_stroke_through_a_region_cuts_it_in_two() {
    let view =
        edited([Edit::Resize { width: 3, height: 2 }, stroke(&[0, 1, 2]), stroke(&[1, 4])]).view();
    assert_eq!(view.puzzle.to_draft().regions, [0, 1, 2, 3, 1, 4]);
}

#[test]
fn a_cell_left_over_between_regions_is_a_region_of_one() {
    let resize = Edit::Resize { width: 3, height: 2 };
    let view = edited([resize, stroke(&[0, 1, 4]), clue(2, 3), clue(3, 2)]).view();
    assert_eq!(view.undrawn, [2, 5].map(Cell::new));
    assert!(matches!(view.clashes[..], [Clash::TooLarge { cell, .. }] if cell.index() == 3));
}

#[test]
fn resizing_keeps_what_still_fits() {
    let resize = |width, height| Edit::Resize { width, height };
    let view = edited([stroke(&[0, 1, 2, 6]), clue(6, 2), resize(2, 2), resize(3, 2)]).view();
    assert_eq!(view.puzzle.to_draft().regions, [0, 0, 1, 0, 2, 3]);
    assert_eq!(view.puzzle.to_draft().givens, [0, 0, 0, 2, 0, 0]);
}

#[test]
fn a_clue_is_too_large_only_once_its_region_is_drawn() {
    assert_eq!(edited([clue(0, 3)]).view().clashes, []);
    assert_eq!(edited([clue(0, 3), stroke(&[0, 1])]).view().clashes.len(), 1);
    assert_eq!(edited([clue(0, 3), clue(7, 3)]).view().clashes.len(), 1);
}

#[test]
fn edits_that_do_not_fit_change_nothing() {
    let sizes = [(0, 5), (21, 5), (usize::MAX, usize::MAX)]
        .map(|(width, height)| Edit::Resize { width, height });
    let others = [
        stroke(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
        stroke(&[99]),
        stroke(&[0, 7, 14]),
        number(36, 1),
        clue(36, 1),
        Edit::Undo,
        Edit::Redo,
    ];
    assert_eq!(edited(sizes.into_iter().chain(others)), Editor::default());
}

#[test]
fn undo_brings_back_a_cleared_or_replaced_draft_even_after_a_restart() {
    let drawn = edited([stroke(&[0, 1]), clue(0, 2)]).view().puzzle;
    for loss in [Edit::Clear, Edit::Load { puzzle: made() }] {
        let saved = edited([stroke(&[0, 1]), clue(0, 2), loss]);
        let mut editor: Editor =
            serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
        editor.apply(Edit::Undo);
        assert_eq!(editor.view().puzzle, drawn);
        editor.apply(Edit::Redo);
        assert_eq!(editor, saved);
    }
}

#[test]
fn a_saved_draft_is_checked_with_its_history() {
    let read = |step: &str| {
        let saved = json!({ "now": "169H9bW14eTw0 ######", "done": [step], "undone": [] });
        serde_json::from_value::<Editor>(saved)
    };
    assert_eq!(read("1240PB40f .").unwrap().view().puzzle.to_draft().givens, [1, 0, 0, 4, 3, 0]);
    for damaged in ["", "169H9bW14eTw0 #####", "169H9bW14eTw0 .#####", "169H9bW14eTw1 ######"] {
        assert!(read(damaged).is_err(), "{damaged}");
    }
    assert!(read("169H9bW14eTw0 ###### 120430").is_ok());
    for damaged in ["12043", "220430", "1x0430"].map(|own| format!("169H9bW14eTw0 ###### {own}")) {
        let damaged = damaged.as_str();
        assert!(read(damaged).is_err(), "{damaged}");
    }
}

#[test]
fn an_import_is_played_mended_or_refused() {
    let beat = link::encode_with(&made(), &Message::Challenge(Score::plain(90, 1).into()));
    let link = link::app_link(&beat);
    assert!(matches!(
        import(format!("Beat me: {link}")),
        Imported::Proper { proper, code } if *proper.puzzle() == made() && code == beat
    ));
    assert!(matches!(
        import("- -\nA A".into()),
        Imported::Improper { verdict: Verdict::SeveralSolutions { .. }, .. }
    ));
    let error = ImportError::Link(LinkError::Damaged);
    assert_eq!(import(link[..30].into()), Imported::Refused { error });
}

fn number(cell: usize, digit: u8) -> Edit {
    Edit::SetNumber { cell: Cell::new(cell), digit: Digit::new(digit).unwrap() }
}

#[test]
fn own_numbers_are_no_clues_and_outlast_changes_to_the_puzzle() {
    let resize = |width, height| Edit::Resize { width, height };
    let mut editor = edited([
        clue(0, 1),
        clue(1, 2),
        number(1, 3),
        number(6, 2),
        stroke(&[0, 1, 6]),
        resize(2, 2),
    ]);
    let view = editor.view();
    assert_eq!(view.puzzle.givens().to_numbers(), [1, 0, 0, 0]);
    assert_eq!(view.numbers.to_numbers(), [1, 3, 2, 0]);

    let puzzle = suguru_core::formats::read("- - \n4 -\nA A\nA A").unwrap().puzzle;
    editor.apply(Edit::Mend { puzzle });
    editor.apply(Edit::Mend { puzzle: made() });
    assert_eq!(editor.view().numbers.to_numbers(), [0, 3, 4, 0]);
    let saved = serde_json::to_string(&editor).unwrap();
    assert_eq!(serde_json::from_str::<Editor>(&saved).unwrap(), editor);
}

#[test]
fn own_numbers_may_clash_but_must_fit_their_region() {
    assert_eq!(edited([stroke(&[0, 1]), number(0, 2), number(1, 2)]).view().clashes, []);
    assert_eq!(edited([stroke(&[0, 1]), number(0, 3)]).view().clashes.len(), 1);
}

#[test]
fn pencilled_numbers_help_to_find_the_slip() {
    let lines = include_str!("../../tests/puzzles/made.jsonl").lines().take(12);
    let (mut alone, mut helped) = (0, 0);
    for puzzle in lines.map(|line| serde_json::from_str::<Puzzle>(line).unwrap()) {
        let solution = Proper::new(puzzle.clone()).unwrap().solution().clone();
        for clue in puzzle.givens().placements() {
            let mut copy = puzzle.clone();
            let mut numbers = solution.clone();
            numbers[clue.cell] = Digit::new(clue.digit.get() % 5 + 1);
            copy.set_given(clue.cell, numbers[clue.cell]);
            let is_first = |numbers| match run(Job::Examine { puzzle: copy.clone(), numbers }) {
                Output::Examine { slips, .. } => {
                    slips.first().is_some_and(|it| it.mended == puzzle)
                }
                other => panic!("{other:?}"),
            };
            alone += usize::from(is_first(copy.givens().clone()));
            helped += usize::from(is_first(numbers));
        }
    }
    assert!(0 < alone && alone < helped, "{alone} without, {helped} with");
}

#[test]
fn a_link_opens_without_the_other_importers() {
    let address = format!("https://example.org/?from=chat#p={}", link::encode(&made()));
    assert!(
        matches!(open_link(&address), Linked::Proper { proper, .. } if *proper.puzzle() == made())
    );
    assert!(matches!(open_link("suguru://p/169H9bW14eTw0"), Linked::Improper { .. }));
    for damaged in [&address[..50], "suguru://elsewhere"] {
        assert_eq!(open_link(damaged), Linked::Refused { error: LinkError::Damaged });
    }
}

fn cut(cells: &[usize], out: bool) -> Edit {
    Edit::Cut { cells: cells.iter().copied().map(Cell::new).collect(), out }
}

#[test]
fn a_hole_cuts_its_region_takes_nothing_and_comes_back_undrawn() {
    let start = [Edit::Resize { width: 3, height: 2 }, stroke(&[0, 1, 2]), clue(1, 3)];
    let mut editor = edited(start.into_iter().chain([cut(&[1, 4], true), clue(1, 1)]));
    editor.apply(stroke(&[3, 4, 5]));
    let view = editor.view();
    assert_eq!(view.puzzle.to_draft().regions, [0, -1, 1, 2, -1, 3]);
    assert_eq!((view.numbers.placements().count(), view.undrawn), (0, vec![]));

    editor.apply(cut(&[0, 2, 3, 5], true));
    assert_eq!(editor.view().puzzle, view.puzzle, "the last cell stays");
    editor.apply(cut(&[4], false));
    assert_eq!(editor.view().undrawn, [3, 4, 5].map(Cell::new));
    editor.apply(Edit::Resize { width: 2, height: 3 });
    assert_eq!(editor.view().puzzle.to_draft().regions, [0, -1, 1, 2, 3, 4]);
}

#[test]
fn an_outline_replaces_the_holes_in_one_step() {
    let mut editor = edited([cut(&[0, 1], true)]);
    let before = editor.view().puzzle;
    editor.apply(Edit::Outline { width: 2, height: 2, holes: vec![Cell::new(3)] });
    assert_eq!(editor.view().puzzle.to_draft().regions, [0, 1, 2, -1]);
    editor.apply(Edit::Undo);
    assert_eq!(editor.view().puzzle, before);
}
