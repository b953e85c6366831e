//! What a job and its warden say to each other: limits one way, and a run the other.

use std::{
    io::{self, Read, Write},
    time::Duration,
};

use crate::judge::process::{End, Limits, Run};

const FAILED_TO_START: u64 = 5;

fn send(mut out: impl Write, numbers: &[u64], texts: &[&[u8]]) -> io::Result<()> {
    let lengths = texts.iter().map(|text| text.len() as u64);
    let head: Vec<u8> = numbers.iter().copied().chain(lengths).flat_map(u64::to_ne_bytes).collect();
    out.write_all(&[head, texts.concat()].concat())
}

fn receive_numbers<const N: usize>(input: &mut impl Read) -> io::Result<[u64; N]> {
    let mut bytes = [[0; 8]; N];
    input.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(u64::from_ne_bytes))
}

pub fn send_limits(out: impl Write, limits: Limits) -> io::Result<()> {
    send(out, &[limits.time.as_micros() as u64, limits.memory_mib.into(), limits.output_bytes as u64], &[])
}

pub fn receive_limits(input: &mut impl Read) -> io::Result<Limits> {
    let [micros, mib, output] = receive_numbers(input)?;
    Ok(Limits { time: Duration::from_micros(micros), memory_mib: mib as u32, output_bytes: output as usize })
}

pub fn send_run(out: impl Write, run: &io::Result<Run>) -> io::Result<()> {
    let run = match run {
        Ok(run) => run,
        Err(error) => {
            return send(out, &[FAILED_TO_START, 0, 0, 0, 0], &[error.to_string().as_bytes(), &[], &[]]);
        }
    };
    let (kind, detail) = match run.end {
        End::Exited(status) => (0, status),
        End::Signalled(signal) => (1, signal),
        End::OutOfTime => (2, 0),
        End::OutOfMemory => (3, 0),
        End::TooMuchOutput => (4, 0),
    };
    let numbers = [kind, detail as u64, run.time.as_micros() as u64, run.peak_bytes, run.read_input.into()];
    send(out, &numbers, &[&run.stdout, &run.stderr_start, &run.stderr_end])
}

/// The inner error is the warden's: it could not run the program.
pub fn receive_run(input: &mut impl Read) -> io::Result<io::Result<Run>> {
    let [kind, detail, micros, peak_bytes, read_input, lengths @ ..] = receive_numbers::<8>(input)?;
    let mut texts = lengths.map(|length| vec![0; length as usize]);
    texts.iter_mut().try_for_each(|text| input.read_exact(text))?;
    let [stdout, stderr_start, stderr_end] = texts;
    let end = match kind {
        0 => End::Exited(detail as i32),
        1 => End::Signalled(detail as i32),
        2 => End::OutOfTime,
        3 => End::OutOfMemory,
        4 => End::TooMuchOutput,
        _ => return Ok(Err(io::Error::other(String::from_utf8_lossy(&stdout)))),
    };
    let (time, read_input) = (Duration::from_micros(micros), read_input != 0);
    Ok(Ok(Run { end, time, peak_bytes, read_input, left_file: None, stdout, stderr_start, stderr_end }))
}
