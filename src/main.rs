//! The `chess-arbiter` command.

fn main() -> std::process::ExitCode {
    chess_arbiter::run()
}
