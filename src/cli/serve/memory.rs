//! Keeps the process within `--max-memory-bytes`.
//!
//! What has a limit of its own is sized to fit at the start. What work holds as it runs has none,
//! so it is measured, and work is refused while there is too much of it.

use std::time::Duration;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::chess::EndgameTables;
use crate::http::App;
use crate::limits::Limits;

const MIB: usize = 1 << 20;
/// The least of everything fits in this.
pub const LEAST_BOUND: usize = 128 * MIB;
/// The program, its small caches and the log's queue.
const FIXED_BYTES: usize = 16 * MIB;
/// With the longest headers, and the largest body and answer that are not counted as buffered.
const CONNECTION_BYTES: usize = 96 << 10;
/// What an open connection adds where there is no bound. Work gives way to those that take more.
const CONNECTION_ALLOWANCE: usize = 64 << 10;
/// The most that a job takes in one step, outside the buffer: a large picture, or a decoded body.
const JOB_BYTES: usize = 16 * MIB;
/// The buffer holds this many of the largest bodies.
const BODIES_IN_BUFFER: usize = 5;
const WATCH_INTERVAL: Duration = Duration::from_millis(50);
const GROWTH_BEFORE_TRIM: usize = 8 * MIB;

/// A setting that can be lowered to save memory: its field's name, the bytes that each unit of it
/// takes, the field, and its least value.
type Share<'a> = (&'static str, usize, &'a mut usize, usize);

fn shares(limits: &mut Limits) -> [Share<'_>; 5] {
    let (workers, least_buffer) = (limits.search_workers(), 4 * limits.largest_body());
    let connections = &mut limits.max_connections;
    let table = &mut limits.search_table_bytes;
    let cache = &mut limits.endgame_cache_bytes;
    let buffer = &mut limits.max_buffered_bytes;
    [
        ("max_connections", CONNECTION_BYTES, connections, 128),
        ("search_table_bytes", workers, table, MIB),
        ("endgame_cache_bytes", 1, cache, EndgameTables::MIN_BYTES),
        ("max_buffered_bytes", 1, buffer, least_buffer.max(4 * MIB)),
        ("cores", JOB_BYTES, &mut limits.cores, 1),
    ]
}

/// The most that the process takes with these limits.
fn needed(limits: &Limits) -> usize {
    let bytes = shares(&mut limits.clone()).map(|(_, unit, value, _)| unit * *value);
    FIXED_BYTES + bytes.iter().sum::<usize>()
}

/// The settings that [`needed`] depends on, as flags, where `wanted` takes their field's name.
fn flags(limits: &Limits, wanted: impl Fn(&str) -> bool) -> String {
    let settings = [
        ("search_workers", limits.search_workers()),
        ("search_table_bytes", limits.search_table_bytes),
        ("endgame_cache_bytes", limits.endgame_cache_bytes),
        ("max_buffered_bytes", limits.max_buffered_bytes),
        ("max_bulk_bytes", limits.max_bulk_bytes),
        ("max_body_bytes", limits.max_body_bytes),
        ("max_connections", limits.max_connections),
    ];
    let chosen = settings.into_iter().filter(|(name, _)| wanted(name));
    let flags = chosen.map(|(name, value)| format!("--{}={value}", name.replace('_', "-")));
    Vec::from_iter(flags).join(" ")
}

/// Takes a quarter off the largest share that no flag sets, until all fit or none can be lowered.
pub fn fit(limits: &mut Limits, bound: usize, given: impl Fn(&str) -> bool) -> Result<(), String> {
    while needed(limits) > bound {
        let largest = shares(limits)
            .into_iter()
            .filter(|(name, _, value, least)| **value > *least && !given(name))
            .max_by_key(|(_, unit, value, _)| unit * **value);
        let Some((name, _, value, least)) = largest else {
            let (flags, needed) = (flags(limits, given), needed(limits));
            return Err(format!(
                "--max-memory-bytes is too small for {flags}. Raise it to {needed} or more, or \
                 leave those flags out, and they are sized to fit"
            ));
        };
        *value = least.max(*value * 3 / 4);
        if name == "max_buffered_bytes" && !given("max_bulk_bytes") {
            let fitting = limits.max_buffered_bytes / BODIES_IN_BUFFER;
            limits.max_bulk_bytes = limits.max_bulk_bytes.min(fitting);
        }
    }
    Ok(())
}

/// Logs how the limits were sized.
pub fn report(limits: &Limits, bound: Option<usize>) {
    let (flags, cores) = (flags(limits, |_| true), limits.cores);
    tracing::info!(cores, max_memory_bytes = bound, "sized as {flags}");
    let needed = needed(limits).max(LEAST_BOUND);
    if bound.is_some_and(|bound| bound < needed) {
        tracing::warn!("the container may run out of memory. Raise its limit to {needed} bytes");
    }
}

fn this_process(system: &mut System) -> Option<&Process> {
    let id = sysinfo::get_current_pid().ok()?;
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
    system.process(id)
}

/// The limit of this process's cgroup, or of one above it.
pub fn container_limit() -> Option<usize> {
    let limits = this_process(&mut System::new().ok()?)?.cgroup_limits()?;
    limits.total_memory.try_into().ok()
}

/// Left alone, glibc raises these thresholds as large blocks are freed and then keeps them, in eight
/// arenas for each core: a few floods of large bodies would leave twice the budget resident. mimalloc
/// needs no `unsafe` for this, but doubles the idle server's memory.
#[allow(unused_variables, reason = "only glibc needs it")]
pub fn return_large_blocks_when_freed(cores: usize) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `mallopt` takes two integers, and no other thread has been started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_ARENA_MAX, cores.div_ceil(2) as i32);
    }
}

/// glibc keeps small freed blocks for the thread that had them, while other threads ask for more.
fn return_small_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `malloc_trim` takes an integer, and any thread may call it.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Has work refused while the process is too large for the buffer to fill, and each job to take a
/// step, within `bound`. With no bound, it keeps to what its limits and its open connections need.
pub fn watch(app: &App, bound: Option<usize>) {
    let mut limits = app.limits().clone();
    let most_open = std::mem::take(&mut limits.max_connections);
    let memory = &app.scheduler.memory;
    let Ok(mut system) = System::new() else {
        return;
    };
    let mut resident = || this_process(&mut system).map_or(0, |own| own.memory() as usize);
    let mut lowest_since_trim = 0;
    loop {
        std::thread::sleep(WATCH_INTERVAL);
        let open = most_open.min(app.metrics.connections.get() as usize);
        let whole = needed(&limits) + open * CONNECTION_ALLOWANCE;
        let unused = limits.max_buffered_bytes - memory.used() + limits.cores * JOB_BYTES;
        let most = whole.max(bound.unwrap_or(0)) - unused;
        let mut bytes = resident();
        if bytes > most.min(lowest_since_trim + GROWTH_BEFORE_TRIM) {
            return_small_blocks();
            bytes = resident();
            lowest_since_trim = bytes;
        }
        lowest_since_trim = lowest_since_trim.min(bytes);
        memory.set_short(bytes > most);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_cores(cores: usize) -> Limits {
        Limits {
            cores,
            ..Limits::DEFAULT
        }
    }

    #[test]
    fn every_bound_is_met_on_any_host() {
        for cores in [1, 2, 16, 256] {
            for bound in (LEAST_BOUND..2048 * MIB).step_by(7 * MIB) {
                let mut limits = on_cores(cores);
                fit(&mut limits, bound, |_| false).unwrap();
                assert!(needed(&limits) <= bound, "{cores} cores, {bound} bytes");
                limits.check().unwrap();
            }
        }
    }

    #[test]
    fn a_bound_with_room_for_the_defaults_changes_nothing() {
        let mut limits = on_cores(2);
        fit(&mut limits, 768 * MIB, |_| false).unwrap();
        assert_eq!(format!("{limits:?}"), format!("{:?}", on_cores(2)));
    }

    #[test]
    fn what_a_flag_sets_is_kept() {
        let mut limits = on_cores(16);
        limits.search_workers = Some(16);
        let is_given = |name: &str| matches!(name, "max_bulk_bytes" | "endgame_cache_bytes");
        fit(&mut limits, 320 * MIB, is_given).unwrap();
        assert!(needed(&limits) <= 320 * MIB);
        assert_eq!(limits.search_workers(), 16);
        assert_eq!(limits.max_bulk_bytes, Limits::DEFAULT.max_bulk_bytes);
        assert_eq!(limits.endgame_cache_bytes, EndgameTables::DEFAULT_BYTES);
        limits.check().unwrap();
    }
}
