//! The small process that starts a program and watches it, once for each request.

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek},
    os::{
        fd::AsFd,
        unix::{
            net::UnixStream,
            process::{CommandExt, ExitStatusExt},
        },
    },
    process::{Command, ExitCode, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Resource, Signal, kill_process_group},
};

use super::{
    calls::{self, Reaped},
    output::Output,
    procfs,
    usage::Usage,
    wire,
};
use crate::process::{End, Limits, Run};

/// Being started under this name makes the binary a warden. Its arguments are the input file and
/// the command, and its standard input is the socket to its runner.
pub const NAME: &str = "diffgame-warden";

/// How often the usage is looked at. A program can touch some tens of MiB in this time.
const TICK: Duration = Duration::from_millis(10);
/// Each thread of a program reserves a stack of this size, so more could keep it from starting.
const MAX_STACK_MIB: u32 = 2048;
const PIPE_BYTES: usize = 1 << 16;
/// A process of another user, or one stuck in the kernel, cannot be killed.
const PATIENCE_IN_KILLING: Duration = Duration::from_secs(2);

pub fn serve_if_warden() -> Option<ExitCode> {
    let mut arguments = env::args_os();
    if arguments.next()? != NAME {
        return None;
    }
    let task = Task {
        input: arguments.next()?,
        program: arguments.next()?,
        arguments: arguments.collect(),
    };
    // Serving ends when the runner hangs up, and then nobody is left to tell.
    let _ = serve(&task);
    Some(ExitCode::SUCCESS)
}

struct Task {
    input: OsString,
    program: OsString,
    arguments: Vec<OsString>,
}

impl Task {
    fn command(&self, input: Stdio) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(input).process_group(0);
        calls::tie_to_our_life(&mut command);
        command
    }
}

fn serve(task: &Task) -> io::Result<()> {
    calls::adopt_orphans();
    calls::set_limit(Resource::Core, 0);
    let mut warden = Warden::new()?;
    loop {
        let limits = wire::receive_limits(&warden.runner)?;
        let reply = warden.run(task, limits).map_err(|error| error.to_string());
        wire::send_reply(&warden.runner, &reply)?;
    }
}

struct Warden {
    runner: UnixStream,
    /// Gets a byte whenever a child ends.
    child_ended: UnixStream,
    buffer: Vec<u8>,
}

/// A program that has been started, and what it has done so far.
struct Running {
    pid: Pid,
    limits: Limits,
    time: Duration,
    usage: Usage,
    output: Output,
    status: Option<ExitStatus>,
}

impl Warden {
    fn new() -> io::Result<Self> {
        let (child_ended, sigchld_writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, sigchld_writer)?;
        Ok(Self {
            runner: io::stdin().as_fd().try_clone_to_owned()?.into(),
            child_ended,
            buffer: vec![0; PIPE_BYTES],
        })
    }

    fn run(&mut self, task: &Task, limits: Limits) -> io::Result<Run> {
        let mut input = File::open(&task.input)?;
        // It is held until the run is over.
        let mut open_end = None;
        let stdin = if limits.keeps_input_open {
            let (reader, writer) = io::pipe()?;
            io::copy(&mut input, open_end.insert(writer))?;
            reader.into()
        } else {
            input.try_clone()?.into()
        };
        let mut program = Running::start(task.command(stdin), limits)?;
        let watched = self.watch(&mut program);
        program.end_everything();
        watched?;
        // What the program wrote just before its end is still in the pipes.
        while !program.has_too_much_output() {
            let had_output = self.wait_and_read(&mut program.output, Duration::ZERO)?;
            if !had_output {
                break;
            }
        }
        Ok(Run {
            end: program.end(),
            time: program.time,
            cpu_time: program.usage.cpu_time(),
            peak_bytes: program.usage.peak_bytes,
            // The program shares our position in the file.
            read_input: input.stream_position()? > 0,
            left_file: None,
            stdout: program.output.stdout,
            stderr_start: program.output.stderr_start,
            stderr_end: program.output.stderr_end,
        })
    }

    /// Returns when the program ends or passes a limit, whoever still holds its pipes.
    fn watch(&mut self, program: &mut Running) -> io::Result<()> {
        let start = Instant::now();
        let mut next_look = TICK;
        loop {
            self.wait_and_read(&mut program.output, TICK)?;
            program.time = start.elapsed();
            if program.time > program.limits.time {
                program.usage.look_at_the_living(program.pid);
                return Ok(());
            }
            program.reap_what_has_ended();
            if program.status.is_some() {
                return Ok(());
            }
            if program.time >= next_look {
                next_look = program.time + TICK;
                program.usage.look_at_the_living(program.pid);
            }
            if program.has_too_much_memory() || program.has_too_much_output() {
                return Ok(());
            }
        }
    }

    /// Waits for output or for the end of a child, and tells if there was output.
    fn wait_and_read(&mut self, output: &mut Output, timeout: Duration) -> io::Result<bool> {
        // The runner is silent during a run, so its socket is ready only once it has hung up.
        // That socket also takes the place of a pipe that has ended.
        let runner = self.runner.as_fd();
        let files = [
            output.stdout_pipe.file_if_open().unwrap_or(runner),
            output.stderr_pipe.file_if_open().unwrap_or(runner),
            self.child_ended.as_fd(),
            runner,
        ];
        let mut polled = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
        // After an error, such as a signal, none is marked ready.
        let _ = poll(&mut polled, Timespec::try_from(timeout).ok().as_ref());
        let [has_stdout, has_stderr, has_child_ended, has_runner_left] =
            polled.map(|file| !file.revents().is_empty());
        if has_runner_left {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if has_child_ended {
            let _drained = self.child_ended.read(&mut self.buffer)?;
        }
        if has_stdout {
            output.read_stdout(&mut self.buffer)?;
        }
        if has_stderr {
            output.read_stderr(&mut self.buffer)?;
        }
        Ok(has_stdout || has_stderr)
    }
}

impl Running {
    fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let stack_mib = limits.memory_mib.min(MAX_STACK_MIB);
        calls::set_limit(Resource::Stack, u64::from(stack_mib) << 20);
        // The one byte more shows afterwards that the program tried to pass the limit.
        calls::set_limit(Resource::Fsize, limits.file_bytes() + 1);
        let output = Output::of(&mut command)?;
        Ok(Self {
            pid: Pid::from_child(&command.spawn()?),
            limits,
            time: Duration::ZERO,
            usage: Usage::default(),
            output,
            status: None,
        })
    }

    /// Reaps the program if it has ended, and the orphans that we have adopted.
    fn reap_what_has_ended(&mut self) {
        while let Reaped::Child { pid, status, .. } = self.usage.reap() {
            if pid == self.pid.as_raw_pid() {
                self.status = Some(status);
                return;
            }
        }
    }

    fn has_too_much_memory(&self) -> bool {
        self.usage.peak_bytes > u64::from(self.limits.memory_mib) << 20
    }

    fn has_too_much_output(&self) -> bool {
        self.output.stdout.len() > self.limits.output_bytes
    }

    fn end(&self) -> End {
        if self.has_too_much_memory() {
            return End::OutOfMemory;
        }
        if self.has_too_much_output() {
            return End::TooMuchOutput;
        }
        let Some(status) = self.status else {
            return End::OutOfTime;
        };
        match status.code() {
            Some(code) => End::Exited(code),
            None => End::Signalled(status.signal().unwrap_or(0)),
        }
    }

    /// Kills the program's group, and then whatever has left that group.
    fn end_everything(&mut self) {
        // It fails if the group is gone already.
        let _ = kill_process_group(self.pid, Signal::KILL);
        let give_up = Instant::now() + PATIENCE_IN_KILLING;
        while Instant::now() < give_up {
            match self.usage.reap() {
                Reaped::NoChildren => return,
                Reaped::Child { .. } => {}
                Reaped::AllStillRun => {
                    kill_descendants();
                    thread::sleep(Duration::from_micros(200));
                }
            }
        }
    }
}

fn kill_descendants() {
    for descendant in procfs::descendants() {
        // It fails if the process is gone already.
        let _ = rustix::process::kill_process(descendant, Signal::KILL);
    }
}
