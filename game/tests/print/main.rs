//! Checks our PDFs with qpdf, reads them back with poppler and MuPDF, and scans them with zbarimg.

mod booklets;
mod books;
mod layout;
mod mixes;
mod packs;
mod support;
mod titles;
