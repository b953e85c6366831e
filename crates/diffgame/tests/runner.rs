//! `diffgame test` survives programs that misbehave.
#![cfg(unix)]

use crate::temp_folder::{TempFolder, c_folder, c_program};

#[test]
fn a_sleeper_is_out_of_time_even_if_it_ignores_sigterm() {
    let folder = c_folder("signal(SIGTERM, SIG_IGN); answer(); for (;;) sleep(1000);");
    folder.verdict("--time-limit 0.1 a.c", "time-limit");
    folder
        .run("test --time-limit 0.1 -- sleep 1000")
        .exits(1)
        .prints("over 0.1 s");
}

#[test]
fn blanks_around_an_answer_do_not_matter() {
    for end in ["\\r\\n", " \\n\\n", ""] {
        let main =
            format!("read_set(); printf(\" %s{end}\", (max / g - n) % 2 ? \"Alice\" : \"Bob\");");
        c_folder(&main).verdict("--runs 5 a.c", "accepted");
    }
}

#[test]
fn unread_input_and_a_flood_of_standard_error_block_nothing() {
    let values: Vec<_> = (1..=100_000)
        .map(|value| (value * 10_000).to_string())
        .collect();
    let input = format!("1\n100000\n{}\n", values.join(" "));
    assert!(input.len() > 900_000);
    let main = r#"
        static char junk[1 << 20];
        fwrite(junk, 1, sizeof junk, stderr);
        scanf("%d", &n);
        answer();"#;
    let folder = c_folder(main).with("big.in", input);
    folder.verdict(
        "--judge code360 --time-limit 20 --input big.in a.c",
        "accepted",
    );
    folder.verdict(
        "--judge code360 --time-limit 20 --input big.in -- echo Bob",
        "accepted",
    );
}

#[test]
fn endless_output_is_cut_off() {
    let object = TempFolder::new().verdict("-- yes", "output-limit");
    assert!(object["output"].as_str().unwrap().len() <= 1 << 16);
    let report = TempFolder::new().run("test -- yes").exits(1).out;
    assert!(report.lines().count() < 50, "{report}");
}

#[test]
fn output_that_is_not_text_is_escaped() {
    let folder = c_folder("printf(\"\\xff\\033[2JAlice\");");
    assert_eq!(
        folder.verdict("a.c", "wrong-answer")["output"],
        "\\xff\x1b[2JAlice"
    );
    folder.run("test a.c").prints("\\xff\\u{1b}[2JAlice");
}

#[test]
fn a_crash_shows_its_signal_or_status_and_last_words() {
    let chatter = r#"
        for (int i = 0; i < 9999; i++) fputs("noise\n", stderr);
        fputs("last words\n", stderr);"#;
    for (end, shown) in [("abort();", "SIGABRT"), ("return 3;", "exit status 3")] {
        let run = c_folder(&format!("answer(); {chatter} {end}"))
            .run("test a.c")
            .exits(1);
        assert!(!run.out.contains("gcd"), "a crash needs no lesson");
        run.prints("runtime-error")
            .prints(shown)
            .prints("last words");
    }
}

#[test]
fn memory_is_the_runs_own() {
    // By its largest test, we hold several times this limit ourselves.
    let folder = c_folder("int t; scanf(\"%d\", &t); while (t--) answer();");
    folder.verdict(
        "--judge code360 --runs 60 --time-limit 20 --memory-limit 16 a.c",
        "accepted",
    );
    let touches_24_mib = "
        volatile char *p = malloc(24 << 20);
        for (int i = 0; i < 24 << 20; i += 4096) p[i] = 1;
        answer();";
    let brief = c_folder(touches_24_mib);
    brief.verdict("--memory-limit 16 a.c", "memory-limit");
    brief.verdict("--runs 3 --memory-limit 32 a.c", "accepted");
}

#[test]
fn address_space_is_free() {
    let main = "
        static char *volatile reserved[16];
        for (int i = 0; i < 16; i++) {
            reserved[i] = malloc(1 << 28);
            if (!reserved[i]) abort();
        }
        answer();";
    c_folder(main).verdict("--runs 1 a.c", "accepted");
}

#[test]
fn each_run_finds_the_hand_ins_files_as_they_were_handed_in() {
    let main = r#"
        FILE *log = fopen("log.txt", "r+");
        if (!log || fgetc(log) != 'a' || fgetc(log) != EOF) abort();
        fputs("more", log);
        fclose(log);
        answer();"#;
    TempFolder::new()
        .with("in/ann/a.c", c_program(main))
        .with("in/ann/log.txt", "a")
        .run("grade --no-sandbox --runs 10 --time-limit 30 in")
        .exits(0);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::{
        fs,
        io::Read,
        os::unix::process::ExitStatusExt,
        path::Path,
        process::{Child, Command, ExitStatus, Stdio},
        sync::mpsc,
        thread,
        time::{Duration, Instant},
    };

    use libc::{SIGHUP, SIGINT, SIGKILL, SIGTERM};

    use super::*;

    const DIFFGAME: &str = env!("CARGO_BIN_EXE_diffgame");
    /// Whatever takes longer than this is taken to hang.
    const PATIENCE: Duration = Duration::from_secs(120);

    /// Leaves a file, and two children that hold its output, one of them in a session of its own.
    /// It adds a line with all three process ids to the file that PIDS names.
    const LEAVE_STRAYS: &str = r#"
        FILE *pids = fopen(getenv("PIDS"), "a");
        for (int own_session = 0; own_session < 2; own_session++) {
            int child = fork();
            if (!child) {
                if (own_session) setsid();
                for (;;) sleep(1000);
            }
            fprintf(pids, "%d ", child);
        }
        fprintf(pids, "%d\n", getpid());
        fclose(pids);
        fclose(fopen("litter", "w"));"#;

    fn folder_with_strays(then: &str) -> TempFolder {
        c_folder(&format!("{LEAVE_STRAYS} {then}")).with("pids", "")
    }

    /// Starts the command with no signal ignored, even if these tests run in the background.
    fn start(folder: &TempFolder, arguments: &str) -> Child {
        Command::new("env")
            .args(["--default-signal", DIFFGAME])
            .args(arguments.split(' '))
            .current_dir(folder.path(""))
            .env("TMPDIR", folder.path("tmp"))
            .env("PIDS", folder.path("pids"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn survivors(folder: &TempFolder) -> usize {
        let pids = folder.read("pids");
        assert!(!pids.is_empty());
        pids.split_whitespace()
            .filter(|pid| Path::new("/proc").join(pid).exists())
            .count()
    }

    /// Where nobody collects orphans, a process that has ended stays listed as a zombie.
    fn has_ended(pid: &str) -> bool {
        match fs::read_to_string(format!("/proc/{pid}/stat")) {
            Ok(stat) => stat.contains(") Z"),
            Err(_) => true,
        }
    }

    /// Whether the condition comes true in time.
    fn comes_true(mut condition: impl FnMut() -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if condition() {
                return true;
            }
            thread::sleep(Duration::from_millis(10));
        }
        false
    }

    #[track_caller]
    fn end_of(mut child: Child) -> ExitStatus {
        let has_ended = comes_true(|| child.try_wait().unwrap().is_some());
        if !has_ended {
            child.kill().unwrap();
        }
        assert!(has_ended, "the command hangs");
        child.wait().unwrap()
    }

    fn kill(signal: i32, process: impl std::fmt::Display) {
        let script = format!("kill -{signal} {process}");
        let status = Command::new("sh").args(["-c", &script]).status().unwrap();
        assert!(status.success());
    }

    #[test]
    fn children_left_behind_delay_nothing_and_are_ended() {
        let folder = folder_with_strays("usleep(2000); answer();");
        let test = start(&folder, "test --runs 10 --time-limit 3600 a.c");
        assert_eq!(end_of(test).code(), Some(0));
        assert_eq!(survivors(&folder), 0);
        folder.assert_tidy();
    }

    #[test]
    fn nothing_outlives_an_interruption() {
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGKILL] {
            let folder = folder_with_strays("for (;;) sleep(1000);");
            let test = start(&folder, "test --time-limit 3600 a.c");
            assert!(comes_true(|| folder.read("pids").ends_with('\n')));
            kill(signal, test.id());
            assert_eq!(end_of(test).signal(), Some(signal));
            if signal == SIGKILL {
                assert!(comes_true(|| survivors(&folder) == 0));
            } else {
                assert_eq!(survivors(&folder), 0);
                folder.assert_tidy();
            }
        }
    }

    #[test]
    fn a_solution_dies_with_its_warden() {
        let main = r#"
            FILE *pids = fopen(getenv("PIDS"), "w");
            fprintf(pids, "%d %d\n", getppid(), getpid());
            fclose(pids);
            for (;;) sleep(1000);"#;
        let folder = c_folder(main).with("pids", "");
        let test = start(&folder, "test --time-limit 3600 a.c");
        assert!(comes_true(|| folder.read("pids").ends_with('\n')));
        let pids = folder.read("pids");
        let (warden, solution) = pids.trim().split_once(' ').unwrap();
        kill(SIGKILL, warden);
        assert_eq!(end_of(test).code(), Some(2));
        assert!(comes_true(|| has_ended(solution)));
    }

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        let main = r#"
            fclose(fopen(getenv("STARTED"), "w"));
            while (access(getenv("GO"), F_OK)) usleep(1000);
            answer();"#;
        let folder = c_folder(main);
        let test = Command::new("nohup")
            .arg(DIFFGAME)
            .args("test --runs 1 --time-limit 3600 a.c".split(' '))
            .env("STARTED", folder.path("started"))
            .env("GO", folder.path("go"))
            .current_dir(folder.path(""))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        assert!(comes_true(|| folder.path("started").exists()));
        kill(SIGHUP, test.id());
        fs::write(folder.path("go"), "").unwrap();
        assert!(end_of(test).success());
    }

    #[test]
    fn ctrl_c_ends_a_report_that_is_blocked() {
        // The JSON holds more of this output than a pipe does.
        let folder = TempFolder::new();
        let mut test = start(&folder, "test --json -- yes");
        let mut report = test.stdout.take().unwrap();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            report.read_exact(&mut [0]).unwrap();
            sender.send(report).unwrap();
        });
        let _open_but_unread = receiver.recv_timeout(PATIENCE).expect("the report starts");
        kill(SIGINT, test.id());
        assert_eq!(end_of(test).signal(), Some(SIGINT));
    }

    #[test]
    #[ignore = "needs the right to mount"]
    fn a_full_or_noexec_temporary_folder_is_not_the_solutions_fault() {
        // The source fits in the smallest of these, and no build does.
        for (options, cause) in [("size=12k", "No space left"), ("noexec", "noexec")] {
            let folder = c_folder("answer();");
            let script = format!(
                "mount -t tmpfs -o {options} none tmp && TMPDIR=$PWD/tmp exec \"$0\" test a.c"
            );
            let output = Command::new("unshare")
                .args(["-rm", "sh", "-c", &script, DIFFGAME])
                .current_dir(folder.path(""))
                .output()
                .unwrap();
            let message = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), Some(2), "{output:?}");
            assert!(message.contains(cause), "{output:?}");
        }
    }

    #[test]
    fn a_runaway_is_stopped_while_it_grows() {
        // The child is the one that grows, and neither ever ends.
        let main = "
            int is_child = !fork();
            for (int mib = 0; is_child && mib < 1000; mib++) {
                volatile char *p = malloc(1 << 20);
                for (int i = 0; i < 1 << 20; i += 4096) p[i] = 1;
            }
            for (;;) sleep(1000);";
        let folder = c_folder(main);
        let mut test = start(
            &folder,
            "test --json --memory-limit 32 --time-limit 3600 a.c",
        );
        let report = test.stdout.take().unwrap();
        assert_eq!(end_of(test).code(), Some(1));
        let object: serde_json::Value = serde_json::from_reader(report).unwrap();
        assert_eq!(object["verdict"], "memory-limit");
        folder.assert_tidy();
    }
}

#[test]
fn a_run_may_write_a_file_of_64_mib_and_no_more() {
    let writes = |path: &str, bytes: u32| {
        format!(
            r#"FILE *log = fopen("{path}", "w"); fseek(log, {bytes} - 1, SEEK_SET);
            fputc('x', log); fclose(log); answer();"#
        )
    };
    c_folder(&writes("log", 64 << 20)).verdict("--runs 2 a.c", "accepted");
    let one_more = writes("log", (64 << 20) + 1);
    let endless = r#"signal(SIGXFSZ, SIG_IGN); FILE *log = fopen("log", "w");
        fseek(log, 63 << 20, SEEK_SET); while (fputs("step", log) >= 0); return 1;"#;
    let elsewhere = writes("../log", 100 << 20);
    for main in [&one_more, endless, &elsewhere] {
        let object = c_folder(main).verdict("--lenient a.c", "output-limit");
        assert!(
            object["hint"].as_str().unwrap().contains("64 MiB"),
            "{main}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn static_data_over_the_memory_limit_gets_a_warning_with_its_size() {
    let folder = c_folder("static volatile char seen[300 << 20]; answer(); seen[n] = 1;");
    let object = folder.verdict("--runs 2 a.c", "accepted");
    // The code and the array of values add less than 1 MiB.
    assert!(
        object["warnings"][0]
            .as_str()
            .unwrap()
            .contains("takes 301 MiB"),
        "{object}"
    );
    let object = folder.verdict("--runs 2 --memory-limit 301 a.c", "accepted");
    assert_eq!(object["warnings"], serde_json::json!([]));
}
