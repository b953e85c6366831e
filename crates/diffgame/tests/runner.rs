//! `diffgame test` survives programs that misbehave.
#![cfg(unix)]

mod cli;
mod desk;

use desk::{Desk, c_desk};

#[test]
fn a_sleeper_is_out_of_time_even_if_it_ignores_sigterm() {
    let desk = c_desk("signal(SIGTERM, SIG_IGN); answer(); for (;;) sleep(1000);");
    desk.verdict("--time-limit 0.1 a.c", "time-limit");
    desk.run("test --time-limit 0.1 -- sleep 1000").exits(1).prints("over 0.1 s");
}

#[test]
fn blanks_around_an_answer_do_not_matter() {
    for end in ["\\r\\n", " \\n\\n", ""] {
        let main = format!("read_set(); printf(\" %s{end}\", (max / g - n) % 2 ? \"Alice\" : \"Bob\");");
        c_desk(&main).verdict("--runs 5 a.c", "accepted");
    }
}

#[test]
fn unread_input_and_a_flood_of_standard_error_block_nothing() {
    let values: Vec<_> = (1..=100_000).map(|value| (value * 10_000).to_string()).collect();
    let input = format!("1\n100000\n{}\n", values.join(" "));
    assert!(input.len() > 900_000);
    let noisy = c_desk(
        "static char junk[1 << 20]; fwrite(junk, 1, sizeof junk, stderr); scanf(\"%d\", &n); answer();",
    );
    let desk = noisy.with("big.in", input);
    desk.verdict("--judge code360 --time-limit 20 --input big.in a.c", "accepted");
    desk.verdict("--judge code360 --time-limit 20 --input big.in -- echo Bob", "accepted");
}

#[test]
fn endless_output_is_cut_off() {
    let object = Desk::new().verdict("-- yes", "output-limit");
    assert!(object["output"].as_str().unwrap().len() <= 1 << 16);
    assert!(Desk::new().run("test -- yes").exits(1).out.lines().count() < 50);
}

#[test]
fn output_that_is_not_text_is_escaped() {
    let desk = c_desk("printf(\"\\xff\\033[2JAlice\");");
    assert_eq!(desk.verdict("a.c", "wrong-answer")["output"], "\\xff\x1b[2JAlice");
    desk.run("test a.c").prints("\\xff\\u{1b}[2JAlice");
}

#[test]
fn a_crash_shows_its_signal_or_status_and_last_words() {
    let chatter =
        "for (int i = 0; i < 9999; i++) fputs(\"noise\\n\", stderr); fputs(\"last words\\n\", stderr);";
    for (end, shown) in [("abort();", "SIGABRT"), ("return 3;", "exit status 3")] {
        let run = c_desk(&format!("answer(); {chatter} {end}")).run("test a.c").exits(1);
        run.prints("runtime-error").prints(shown).prints("last words");
    }
}

#[test]
fn memory_is_the_runs_own() {
    // By its largest test, we hold several times this limit ourselves.
    let desk = c_desk("int t; scanf(\"%d\", &t); while (t--) answer();");
    desk.verdict("--judge code360 --runs 60 --time-limit 20 --memory-limit 16 a.c", "accepted");
    let brief = c_desk(
        "volatile char *p = malloc(24 << 20); for (int i = 0; i < 24 << 20; i += 4096) p[i] = 1; answer();",
    );
    brief.verdict("--memory-limit 16 a.c", "memory-limit");
    brief.verdict("--runs 3 --memory-limit 32 a.c", "accepted");
}

#[test]
fn address_space_is_free() {
    let main = "static char *volatile reserved[64]; for (int i = 0; i < 64; i++) if (!(reserved[i] = malloc(1 << 28))) abort(); answer();";
    c_desk(main).verdict("--runs 3 a.c", "accepted");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::{os::unix::process::ExitStatusExt, path::Path, process::Command, thread, time::Duration};

    use super::*;

    /// Leaves two children that hold its output, one of them in a session of its own.
    fn desk_with_strays(then: &str) -> Desk {
        c_desk(&format!(
            "FILE *pids = fopen(getenv(\"PIDS\"), \"a\");
            for (int own_session = 0; own_session < 2; own_session++) {{
                int child = fork();
                if (!child) {{ if (own_session) setsid(); for (;;) sleep(1000); }}
                fprintf(pids, \"%d \", child);
            }}
            fprintf(pids, \"%d\\n\", getpid()); fclose(pids); fclose(fopen(\"litter\", \"w\")); {then}"
        ))
        .with("pids", "")
    }

    fn survivors(desk: &Desk) -> usize {
        let pids = desk.read("pids");
        assert!(!pids.is_empty());
        pids.split_whitespace().filter(|pid| Path::new("/proc").join(pid).exists()).count()
    }

    fn wait_until(is_done: impl Fn() -> bool) {
        assert!((0..6000).any(|_| is_done() || {
            thread::sleep(Duration::from_millis(10));
            false
        }));
    }

    #[test]
    fn children_left_behind_delay_nothing_and_are_ended() {
        let desk = desk_with_strays("usleep(2000); answer();");
        let mut test = desk.command("test --runs 10 --time-limit 3600 a.c");
        cli::feed(test.env("PIDS", desk.path("pids")), "").exits(0);
        assert_eq!(survivors(&desk), 0);
        desk.assert_tidy();
    }

    #[test]
    fn nothing_outlives_an_interruption() {
        for signal in [2, 15, 1, 9] {
            let desk = desk_with_strays("for (;;) sleep(1000);");
            let mut test =
                desk.command("test --time-limit 3600 a.c").env("PIDS", desk.path("pids")).spawn().unwrap();
            wait_until(|| desk.read("pids").ends_with('\n'));
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", test.id())]).status().unwrap();
            assert_eq!(test.wait().unwrap().signal(), Some(signal));
            if signal == 9 {
                wait_until(|| survivors(&desk) == 0);
            } else {
                assert_eq!(survivors(&desk), 0);
                desk.assert_tidy();
            }
        }
    }

    #[test]
    fn a_runaway_is_stopped_while_it_grows() {
        // It never ends, and the time limit is out of reach. The child is the one that grows.
        let grow = "if (!fork()) for (int k = 0; k < 1000; k++) { volatile char *p = malloc(1 << 20); \
                    for (int i = 0; i < 1 << 20; i += 4096) p[i] = 1; } for (;;) sleep(1000);";
        c_desk(grow).verdict("--memory-limit 32 --time-limit 3600 a.c", "memory-limit");
    }
}
