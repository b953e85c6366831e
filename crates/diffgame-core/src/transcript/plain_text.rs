//! Tells a word processor's file from plain text.

use std::io::{self, Read};

/// How .docx and .odt, .doc, and .rtf files begin.
const DOCUMENT_STARTS: [&[u8; 3]; 3] = [b"PK\x03", b"\xd0\xcf\x11", br"{\r"];

/// Passes its input on, and fails if that begins like a document.
pub(super) struct PlainText<R> {
    input: R,
    start: Vec<u8>,
}

impl<R> PlainText<R> {
    pub fn new(input: R) -> Self {
        Self { input, start: Vec::new() }
    }
}

impl<R: Read> Read for PlainText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.start.extend(buffer[..length].iter().take(3 - self.start.len()));
        if DOCUMENT_STARTS.iter().any(|start| self.start == start[..]) {
            let advice = "this looks like a Word or RTF document; save it as plain text (.txt)";
            return Err(io::Error::new(io::ErrorKind::InvalidData, advice));
        }
        Ok(length)
    }
}
