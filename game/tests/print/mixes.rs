use suguru_core::logic::Level::{self, Easy, Expert, Hard, Master, Medium};
use suguru_game::print::{MAX_PUZZLES, Mix};

fn mix(count: usize, levels: &[Level], sides: &[usize]) -> Mix {
    let sizes = sides.iter().map(|&side| (side, side)).collect();
    Mix { count, levels: levels.iter().copied().collect(), sizes, bigger: false }
}

fn kinds(mix: Mix) -> Vec<(Level, usize)> {
    mix.recipes().unwrap().iter().map(|recipe| (recipe.level, recipe.width)).collect()
}

#[test]
fn levels_rise_in_equal_shares_and_sizes_take_turns() {
    let levels = [Easy, Medium, Hard, Expert];
    let expected = levels.map(|level| [(level, 6), (level, 8)].repeat(3)).concat();
    assert_eq!(kinds(mix(24, &levels, &[8, 6])), expected);
}

#[test]
fn a_short_mix_still_runs_from_its_lowest_level_to_its_highest() {
    let levels = [Easy, Medium, Hard, Expert];
    assert_eq!(kinds(mix(2, &levels, &[8])), [(Easy, 8), (Expert, 8)]);
    assert_eq!(kinds(mix(1, &levels, &[8])), [(Easy, 8)]);
}

#[test]
fn master_takes_only_the_sizes_that_have_it() {
    let expected = [(Easy, 5), (Easy, 8), (Master, 8), (Master, 8)];
    assert_eq!(kinds(mix(4, &[Easy, Master], &[5, 8])), expected);
}

#[test]
fn a_mix_that_cannot_be_made_has_no_recipes() {
    for mix in [
        mix(0, &[Easy], &[8]),
        mix(MAX_PUZZLES + 1, &[Easy], &[8]),
        mix(4, &[], &[8]),
        mix(4, &[Easy, Master], &[5]),
        mix(4, &[Easy], &[]),
        mix(4, &[Easy], &[usize::MAX]),
    ] {
        assert_eq!(mix.recipes(), None, "{mix:?}");
    }
}
