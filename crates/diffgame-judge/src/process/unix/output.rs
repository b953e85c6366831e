//! What a program writes: all of its standard output, and both ends of its standard error.

use std::{
    io::{self, PipeReader, Read},
    os::fd::{AsFd, BorrowedFd},
    process::Command,
};

/// This much is kept of each end of standard error.
const STDERR_BYTES: usize = 1 << 16;

pub struct Output {
    pub stdout_pipe: Pipe,
    pub stderr_pipe: Pipe,
    pub stdout: Vec<u8>,
    pub stderr_start: Vec<u8>,
    pub stderr_end: Vec<u8>,
}

impl Output {
    /// Leads the command's output into new pipes. It holds their writing ends until it is dropped.
    pub fn of(command: &mut Command) -> io::Result<Self> {
        let (stdout_reader, stdout_writer) = io::pipe()?;
        let (stderr_reader, stderr_writer) = io::pipe()?;
        command.stdout(stdout_writer).stderr(stderr_writer);
        Ok(Self {
            stdout_pipe: Pipe(Some(stdout_reader)),
            stderr_pipe: Pipe(Some(stderr_reader)),
            stdout: Vec::new(),
            stderr_start: Vec::new(),
            stderr_end: Vec::new(),
        })
    }

    pub fn read_stdout(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        self.stdout.extend(self.stdout_pipe.read(buffer)?);
        Ok(())
    }

    pub fn read_stderr(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        let text = self.stderr_pipe.read(buffer)?;
        let room = STDERR_BYTES - self.stderr_start.len();
        self.stderr_start.extend(text.iter().take(room));
        self.stderr_end.extend(text);
        let excess = self.stderr_end.len().saturating_sub(STDERR_BYTES);
        self.stderr_end.drain(..excess);
        Ok(())
    }
}

/// The reading end of a pipe, which is closed once the pipe has ended.
pub struct Pipe(Option<PipeReader>);

impl Pipe {
    pub fn file_if_open(&self) -> Option<BorrowedFd<'_>> {
        self.0.as_ref().map(AsFd::as_fd)
    }

    /// One read, for a pipe that is ready.
    fn read<'a>(&mut self, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
        let Some(reader) = &mut self.0 else {
            return Ok(&[]);
        };
        let length = reader.read(buffer)?;
        if length == 0 {
            self.0 = None;
        }
        Ok(&buffer[..length])
    }
}
