//! The `chess-arbiter` command.

/// glibc's allocator keeps freed large bodies for each thread, well past the memory budget.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back to the system at once.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    chess_arbiter::run()
}
