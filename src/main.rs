//! The `chess-arbiter` command.

/// glibc's allocator keeps freed large bodies for each thread, well past the memory budget.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    chess_arbiter::run()
}
