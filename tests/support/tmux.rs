//! A real terminal.

use super::{Desk, Ran, eventually};

pub struct Terminal<'a>(&'a Desk);

impl<'a> Terminal<'a> {
    /// Runs `command` at 80x24. When it ends, the screen shows its exit code and whether the terminal's
    /// settings are back as they were.
    pub fn run(desk: &'a Desk, command: &str) -> Self {
        let script = format!(
            "before=$(stty -g); {command}; code=$?; [ \"$(stty -g)\" = \"$before\" ] && echo \"restored, exit $code\"; sleep 600"
        );
        desk.write("session.sh", script);
        let terminal = Self(desk);
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "bash session.sh",
        ]);
        terminal
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        Ran::of(
            self.0
                .command("tmux")
                .args(["-u", "-f", "/dev/null", "-S", "tmux"])
                .args(arguments),
        )
        .exits(0)
        .stdout
    }

    /// Key names, as tmux spells them, split at spaces.
    pub fn press(&self, keys: &str) -> &Self {
        self.tmux(
            &["send-keys", "--"]
                .into_iter()
                .chain(keys.split(' '))
                .collect::<Vec<_>>(),
        );
        self
    }

    /// Waits until the screen holds all of `parts`, and returns it.
    #[track_caller]
    pub fn shows(&self, parts: &[&str]) -> String {
        eventually(|| {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if parts.iter().all(|part| screen.contains(part)) {
                Ok(screen)
            } else {
                Err(format!("{parts:?} in\n{screen}"))
            }
        })
    }

    #[track_caller]
    pub fn ends_restored(&self, code: i32) -> String {
        let screen = self.shows(&[&format!("restored, exit {code}")]);
        assert_eq!(
            self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]),
            "0 1\n"
        );
        screen
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        let _ = self
            .0
            .command("tmux")
            .args(["-S", "tmux", "kill-server"])
            .status();
    }
}
