//! The small process that starts a program and watches it, once for each request.

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{self, PipeReader, Read},
    os::{
        fd::{AsFd, AsRawFd},
        unix::{
            net::UnixStream,
            process::{CommandExt, ExitStatusExt},
        },
    },
    process::{Command, ExitCode},
    thread,
    time::{Duration, Instant},
};

use super::{
    system::{self, Pid, Reaped},
    wire,
};
use crate::judge::process::run::{End, Limits, MAX_OUTPUT_BYTES, Run};

/// Being started under this name makes the binary a warden. Its arguments are the input file and
/// the command, and its standard input is the line to its runner.
pub const NAME: &str = "diffgame-warden";

/// How often memory is looked at. A program can touch some tens of MiB in this time.
const TICK: Duration = Duration::from_millis(10);
const STDERR_BYTES: usize = 4096;
const PIPE_BYTES: usize = 1 << 16;

pub fn serve_if_warden() -> Option<ExitCode> {
    let mut arguments = env::args_os();
    arguments.next().filter(|name| name == NAME)?;
    let (input, program) = (arguments.next()?, arguments.next()?);
    // Serving ends when the runner hangs up, and then nobody is left to tell.
    let _ = serve(input, program, arguments.collect());
    Some(ExitCode::SUCCESS)
}

struct Warden {
    runner: UnixStream,
    /// Gets a byte whenever a child ends.
    child_ended: UnixStream,
    buffer: Vec<u8>,
}

fn serve(input: OsString, program: OsString, arguments: Vec<OsString>) -> io::Result<()> {
    system::take_charge_of_descendants();
    let (child_ended, bell) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, bell)?;
    let runner = io::stdin().as_fd().try_clone_to_owned()?.into();
    let mut warden = Warden { runner, child_ended, buffer: vec![0; PIPE_BYTES] };
    loop {
        let limits = wire::receive_limits(&mut warden.runner)?;
        let mut command = Command::new(&program);
        command.args(&arguments).stdin(File::open(&input)?).process_group(0);
        let run = warden.run(command, limits);
        wire::send_run(&warden.runner, &run)?;
    }
}

impl Warden {
    fn run(&mut self, mut command: Command, limits: Limits) -> io::Result<Run> {
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        let mut pipes = [Some(stdout), Some(stderr)];
        let mut run = Run {
            end: End::OutOfTime,
            time: limits.time,
            peak_bytes: 0,
            stdout: Vec::new(),
            stderr_start: Vec::new(),
            stderr_end: Vec::new(),
        };
        let pid = command.stdout(to_stdout).stderr(to_stderr).spawn()?.id() as Pid;
        // The command holds the writing ends of the pipes.
        drop(command);
        let watched = self.watch(pid, limits, &mut pipes, &mut run);
        end_everything(pid, &mut run);
        watched?;
        // What the program wrote just before its end is still in the pipes.
        while run.stdout.len() <= MAX_OUTPUT_BYTES && self.read_pipes(&mut pipes, &mut run, Duration::ZERO)? {
        }
        if run.peak_bytes > u64::from(limits.memory_mib) << 20 {
            run.end = End::OutOfMemory;
        } else if run.stdout.len() > MAX_OUTPUT_BYTES {
            run.end = End::TooMuchOutput;
        }
        Ok(run)
    }

    /// Returns when the program ends or passes a limit, whoever still holds its pipes.
    fn watch(
        &mut self,
        program: Pid,
        limits: Limits,
        pipes: &mut [Option<PipeReader>; 2],
        run: &mut Run,
    ) -> io::Result<()> {
        let start = Instant::now();
        let mut next_look = TICK;
        loop {
            self.read_pipes(pipes, run, TICK)?;
            run.time = start.elapsed();
            if run.time > limits.time {
                return Ok(());
            }
            while let Reaped::Child { pid, status, peak_bytes } = system::reap() {
                run.peak_bytes = run.peak_bytes.max(peak_bytes);
                if pid == program {
                    run.end = status.code().map_or(End::Signalled(status.signal().unwrap_or(0)), End::Exited);
                    return Ok(());
                }
            }
            if run.time >= next_look {
                next_look = run.time + TICK;
                let peaks =
                    system::descendants().into_iter().chain([program]).filter_map(system::peak_bytes_so_far);
                run.peak_bytes = peaks.fold(run.peak_bytes, u64::max);
            }
            if run.peak_bytes > u64::from(limits.memory_mib) << 20 || run.stdout.len() > MAX_OUTPUT_BYTES {
                return Ok(());
            }
        }
    }

    /// Waits for output or for the end of a child, and tells if there was output.
    fn read_pipes(
        &mut self,
        pipes: &mut [Option<PipeReader>; 2],
        run: &mut Run,
        timeout: Duration,
    ) -> io::Result<bool> {
        let [stdout, stderr] = pipes.each_ref().map(|pipe| pipe.as_ref().map(AsRawFd::as_raw_fd));
        let files = [stdout, stderr, Some(self.child_ended.as_raw_fd()), Some(self.runner.as_raw_fd())];
        let [stdout, stderr, child_ended, runner_left] = system::ready(files, timeout);
        if runner_left {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if child_ended {
            let _rings = self.child_ended.read(&mut self.buffer)?;
        }
        if stdout {
            run.stdout.extend(read_some(&mut pipes[0], &mut self.buffer)?);
        }
        if stderr {
            let text = read_some(&mut pipes[1], &mut self.buffer)?;
            run.stderr_start.extend(text.iter().take(STDERR_BYTES - run.stderr_start.len()));
            run.stderr_end.extend(&text[text.len().saturating_sub(STDERR_BYTES)..]);
            run.stderr_end.drain(..run.stderr_end.len().saturating_sub(STDERR_BYTES));
        }
        Ok(stdout || stderr)
    }
}

/// One read from a pipe that is ready. A pipe that has ended is closed.
fn read_some<'a>(pipe: &mut Option<PipeReader>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let length = pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))?;
    pipe.take_if(|_| length == 0);
    Ok(&buffer[..length])
}

/// Kills the program's group, and then whatever has left that group.
fn end_everything(program: Pid, run: &mut Run) {
    system::kill(-program);
    // A process of another user, or one stuck in the kernel, cannot be killed.
    let give_up = Instant::now() + Duration::from_secs(2);
    while Instant::now() < give_up {
        match system::reap() {
            Reaped::NoChildren => return,
            Reaped::Child { peak_bytes, .. } => run.peak_bytes = run.peak_bytes.max(peak_bytes),
            Reaped::AllStillRun => {
                system::descendants().into_iter().for_each(system::kill);
                thread::sleep(Duration::from_micros(200));
            }
        }
    }
}
