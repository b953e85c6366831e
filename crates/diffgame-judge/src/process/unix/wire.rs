//! What a job and its warden say to each other: limits one way, and a run the other.
//!
//! A message is a line of JSON. What a run printed follows its line as raw bytes, since JSON
//! would spell out each of them. The two sides take turns, so a buffer never holds the start of
//! the next message.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use serde::{Serialize, de::DeserializeOwned};

use crate::process::{Limits, Run};

/// A run, or why the program could not be started.
pub type Reply = Result<Run, String>;

pub fn send_limits(socket: impl Write, limits: Limits) -> io::Result<()> {
    let mut out = BufWriter::new(socket);
    write_line(&mut out, &limits)?;
    out.flush()
}

pub fn receive_limits(socket: impl Read) -> io::Result<Limits> {
    read_line(&mut BufReader::new(socket))
}

pub fn send_reply(socket: impl Write, reply: &Reply) -> io::Result<()> {
    let mut out = BufWriter::new(socket);
    write_line(&mut out, reply)?;
    if let Ok(run) = reply {
        write_bytes(&mut out, &run.stdout)?;
        write_bytes(&mut out, &run.stderr_start)?;
        write_bytes(&mut out, &run.stderr_end)?;
    }
    out.flush()
}

pub fn receive_reply(socket: impl Read) -> io::Result<Reply> {
    let mut input = BufReader::new(socket);
    let mut reply: Reply = read_line(&mut input)?;
    if let Ok(run) = &mut reply {
        run.stdout = read_bytes(&mut input)?;
        run.stderr_start = read_bytes(&mut input)?;
        run.stderr_end = read_bytes(&mut input)?;
    }
    Ok(reply)
}

fn write_line(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, message)?;
    writeln!(out)
}

fn read_line<T: DeserializeOwned>(input: &mut impl BufRead) -> io::Result<T> {
    let mut line = String::new();
    let length = input.read_line(&mut line)?;
    if length == 0 {
        return Err(io::Error::other("it has ended"));
    }
    Ok(serde_json::from_str(&line)?)
}

fn write_bytes(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    write_line(out, &bytes.len())?;
    out.write_all(bytes)
}

fn read_bytes(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let length: usize = read_line(input)?;
    let mut bytes = vec![0; length];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}
