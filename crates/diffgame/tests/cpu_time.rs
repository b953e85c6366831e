//! The CPU time of a run, asked of the warden itself, since a report gives no exact figure.
#![cfg(target_os = "linux")]

use std::{
    io::{BufRead, BufReader, Write},
    os::{
        fd::OwnedFd,
        unix::{net::UnixStream, process::CommandExt},
    },
    process::Command,
    time::Duration,
};

use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

/// Each `c` in the first argument is a child that works and is waited for, each `s` is a stray that
/// works and stays, and each `w` is work of the program's own. At a `z` it sleeps for good.
/// A worker adds a mark to the file `work` for each 10 ms of CPU time, and stops after 15.
const WORKER: &str = r#"
    #include <fcntl.h>
    #include <sys/wait.h>
    #include <time.h>
    #include <unistd.h>
    void work(void) {
        int marks = open("work", O_WRONLY | O_APPEND);
        clock_t start = clock();
        for (int step = 1; step <= 15; step++) {
            while (clock() - start < step * CLOCKS_PER_SEC / 100) {}
            write(marks, ".", 1);
        }
    }
    int main(int count, char **arguments) {
        for (char *step = arguments[1]; *step; step++) {
            if (*step == 'w') work();
            if (*step == 'z') pause();
            if (*step == 'c' && !fork()) { work(); return 0; }
            if (*step == 'c') wait(0);
            if (*step == 's' && !fork()) { setsid(); work(); pause(); }
        }
    }"#;

/// The CPU time in milliseconds that the warden reports for one run of the command.
fn reported_time(folder: &TempFolder, command: &str, limit: Duration) -> u128 {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    ours.set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    let mut warden = Command::new(env!("CARGO_BIN_EXE_diffgame"))
        .arg0("diffgame-warden")
        .arg("/dev/null")
        .args(command.split_whitespace())
        .current_dir(folder.path(""))
        .stdin(OwnedFd::from(theirs))
        .spawn()
        .unwrap();
    let limits = json!({"time": limit, "memory_mib": 256, "output_bytes": 1000, "file_mib": 1,
        "keeps_input_open": false});
    writeln!(ours, "{limits}").unwrap();
    let line = BufReader::new(ours).lines().next().unwrap().unwrap();
    let reply: Value = serde_json::from_str(&line).unwrap();
    warden.wait().unwrap();
    let time: Duration = serde_json::from_value(reply["Ok"]["cpu_time"].clone()).unwrap();
    time.as_millis()
}

fn assert_all_work_is_counted_once(sandbox: &str) {
    let folder = TempFolder::new().with("worker.c", WORKER);
    let mut compiler = Command::new("cc");
    compiler.args(["-w", "worker.c", "-o", "worker"]);
    assert!(
        compiler
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    for steps in ["z", "wz", "csz", "cw"] {
        std::fs::write(folder.path("work"), "").unwrap();
        let limit = Duration::from_secs(if steps.ends_with('z') { 1 } else { 50 });
        let reported = reported_time(&folder, &format!("{sandbox} ./worker {steps}"), limit);
        let worked = 10 * folder.read("work").len() as u128;
        assert_eq!(worked == 0, steps == "z");
        // The kernel rounds each of four figures down to 10 ms, and starting takes a little.
        assert!(
            reported.abs_diff(worked) <= 70,
            "{steps}: worked for {worked} ms, but {reported} ms are reported"
        );
    }
}

#[test]
fn the_work_of_a_program_and_its_descendants_is_counted_once() {
    assert_all_work_is_counted_once("");
}

#[test]
#[ignore = "needs bwrap"]
fn work_is_counted_even_if_it_ends_with_its_pid_namespace() {
    assert_all_work_is_counted_once(
        "bwrap --unshare-all --die-with-parent --new-session --bind / / --",
    );
}
