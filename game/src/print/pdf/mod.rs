//! A document as a PDF file.

mod content;
mod font;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::font::Fonts;
use super::page::Document;
use font::Codes;

const COMPRESSION_LEVEL: u8 = 6;

pub(super) fn write(document: &Document, fonts: &Fonts) -> Vec<u8> {
    let Document { title, size, pages, is_folded, is_book } = document;
    let sides = if *is_folded {
        folded_sides(pages.len())
    } else {
        (0..pages.len()).map(|page| vec![page]).collect()
    };
    let mut codes = Codes::new(fonts);
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let (catalog, tree, info) = (file.next.bump(), file.next.bump(), file.next.bump());

    let mut kids = Vec::new();
    for side in &sides {
        let drawn = content::write(side.iter().map(|&page| &pages[page]), *size, &mut codes);
        let (contents, id) = (file.stream(&drawn), file.next.bump());
        let paper = Rect::new(0.0, 0.0, size.width * side.len() as f32, size.height);
        kids.push((id, paper, contents));
    }
    let embedded = codes.embed(&mut file);

    let mut pdf = file.pdf;
    for &(id, paper, contents) in &kids {
        let mut page = pdf.page(id);
        page.parent(tree).media_box(paper).contents(contents);
        page.resources().fonts().pairs(embedded.iter().copied());
    }
    pdf.pages(tree).kids(kids.iter().map(|&(id, ..)| id)).count(kids.len() as i32);
    pdf.document_info(info).title(TextStr(title));

    let mut catalog = pdf.catalog(catalog);
    let mut preferences = catalog.pages(tree).viewer_preferences();
    // Shrinking to fit would take large print under 16 points, and move a booklet off its fold.
    preferences.pair(Name(b"PrintScaling"), Name(b"None"));
    if *is_folded {
        preferences.pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
    } else if *is_book {
        preferences.pair(Name(b"Duplex"), Name(b"DuplexFlipLongEdge"));
    }
    preferences.finish();
    catalog.finish();
    pdf.finish()
}

/// The left and right page on the front, then on the back, of each sheet from the outermost in.
fn folded_sides(page_count: usize) -> Vec<Vec<usize>> {
    let side = |early: usize| {
        let late = page_count - 1 - early;
        if early.is_multiple_of(2) { vec![late, early] } else { vec![early, late] }
    };
    (0..page_count / 2).map(side).collect()
}

struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next.bump();
        let compressed = compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
        self.pdf.stream(id, &compressed).filter(Filter::FlateDecode);
        id
    }
}
