//! Finding links in a chat message or a mail.

use std::borrow::Cow;
use std::io::BufRead;

use percent_encoding::percent_decode_str;

use super::lines::Lines;
use super::link::{self, LinkError, Shared};
use super::{ImportError, PuzzLinkError, puzz_link};
use crate::counter::count;
use crate::{Budget, MAX_SIDE};

/// What stands before the code in a link.
const MARKERS: [&str; 2] = ["suguru://p/", "#p="];
const SHORTEST_CODE: usize = 9;
/// The longest link, in the narrowest column.
const MOST_PIECES: usize = 24;
const LONGEST_PIECE: usize = 1000;

type Found = Vec<Result<Shared, ImportError>>;

/// Our links and bare codes, and then the puzz.link addresses.
pub(super) fn links(line: &str) -> Found {
    let ours = our_links(line).into_iter().map(|link| Ok(link?));
    ours.chain(puzz_link::find(&unescaped(line)).map(|puzzle| Ok(puzzle?.into()))).collect()
}

/// Every link of ours, and every intact bare code. The same one twice in a row counts once.
pub(super) fn our_links(line: &str) -> Vec<Result<Shared, LinkError>> {
    let mut found: Vec<_> = words(&unescaped(line))
        .filter_map(|(before, word)| match link::decode(word) {
            Err(LinkError::Damaged) if !ends_with_marker(before) => None,
            outcome => Some(outcome),
        })
        .collect();
    found.dedup();
    found
}

/// Like [`links`], but a link that was wrapped takes its rest from the next `lines`.
pub(super) fn wrapped_links(line: &str, lines: &mut Lines<impl BufRead>) -> Found {
    let found = links(line);
    let last_word = line.trim_end().rsplit(is_separator).next().unwrap_or_default();
    let is_cut = match found.last() {
        Some(Err(ImportError::Link(_) | ImportError::PuzzLink(PuzzLinkError::Damaged))) => true,
        Some(_) => false,
        None => {
            line.contains("://") || last_word.starts_with(link::VERSIONS) && !is_plain(last_word)
        }
    };
    if !is_cut || line.len() > LONGEST_PIECE {
        return found;
    }
    let mut joined = line.trim_end().to_owned();
    for skipped in 0..MOST_PIECES {
        let Some(next) = lines.peek(skipped).map(|next| next.text.trim()) else { break };
        let Some(piece) = next.split_whitespace().next() else { break };
        if next.len() > LONGEST_PIECE || links(piece).iter().any(Result::is_ok) {
            break;
        }
        joined.push_str(next);
        let whole = links(&joined);
        // Only the counter can vouch for a puzz.link address, which has no checksum.
        let is_sure = |link: &Shared| !joined.contains("?suguru") || is_proper(link);
        if !whole.is_empty() && whole.iter().all(|link| link.as_ref().is_ok_and(is_sure)) {
            lines.nth(skipped);
            return whole;
        }
        if piece != next {
            break;
        }
    }
    found
}

/// A number, or a word such as `1st`.
fn is_plain(word: &str) -> bool {
    word.len() < 5 || word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_proper(link: &Shared) -> bool {
    count(&link.puzzle, &mut Budget::new(1_000_000)).is_ok_and(|found| found.count() == 1)
}

/// Whether a line without links seems to hold what is left of a bare code.
pub(super) fn has_damaged_code(line: &str) -> bool {
    let line = line.trim();
    let is_code = |(before, word): (&str, &str)| {
        word.len() > MAX_SIDE && is_jumble(word) && !before.ends_with(['=', '/'])
    };
    line.len() >= SHORTEST_CODE
        && is_jumble(line)
        && (line.matches(is_separator).count() <= 1 || words(line).any(is_code))
}

fn is_jumble(word: &str) -> bool {
    let count = |kind: fn(&u8) -> bool| word.bytes().filter(kind).count();
    count(u8::is_ascii_lowercase) >= 2
        && count(u8::is_ascii_uppercase) >= 2
        && count(u8::is_ascii_digit) >= 1
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
}

/// Mail filters and social sites escape a link to put it in an address of their own.
fn unescaped(line: &str) -> Cow<'_, str> {
    if line.contains('%') { percent_decode_str(line).decode_utf8_lossy() } else { line.into() }
}

/// Each run of letters and digits, even an empty one, with all that stands before it.
fn words(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let after_separators = line.match_indices(is_separator).map(|(at, gap)| at + gap.len());
    std::iter::once(0).chain(after_separators).map(|start| {
        let (before, rest) = line.split_at(start);
        (before, rest.split(is_separator).next().unwrap_or_default())
    })
}

fn ends_with_marker(text: &str) -> bool {
    MARKERS.iter().any(|marker| {
        let tail = text.len().checked_sub(marker.len()).and_then(|start| text.get(start..));
        tail.is_some_and(|tail| tail.eq_ignore_ascii_case(marker))
    })
}
