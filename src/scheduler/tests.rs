//! How searches move work between the lanes, and what it gets when lanes or memory are full.

use std::time::Duration;

use axum::body::Bytes;

use super::*;
use crate::error::ErrorCode;
use crate::question::{Budgets, SearchKind};

const MINUTE: Duration = Duration::from_secs(60);
const REQUIRED: SearchKind = SearchKind::Required(MINUTE);

/// With one search worker.
fn scheduler_with(search_queue: usize, max_search_ms: u64) -> &'static Scheduler {
    let limits = Limits {
        search_workers: Some(1),
        search_queue: Some(search_queue),
        max_bulk_bytes: 1 << 20,
        max_buffered_bytes: 8 << 20,
        max_search_ms,
        ..Limits::DEFAULT
    };
    Box::leak(Box::new(Scheduler::new(&limits)))
}

fn scheduler() -> &'static Scheduler {
    scheduler_with(0, 600_000)
}

/// Counts the work of about so many milliseconds, and says whether the budget allowed it.
fn search(task: &Task, kind: SearchKind, milliseconds: u64) -> bool {
    let budget = task.for_search(kind);
    (0..milliseconds * 20).all(|_| budget.spend(100).is_ok())
}

/// The pool in which a quick job ends after `count` searches.
async fn last_pool(count: u32, kind: SearchKind, milliseconds: u64) -> &'static str {
    let scheduler = scheduler();
    let pool = scheduler.run(Lane::QuickJob, move |task| {
        assert!((0..count).all(|_| search(task, kind, milliseconds)));
        let pools = scheduler.pools().into_iter();
        let in_use = Vec::from_iter(pools.filter(|pool| pool.running() > 0));
        assert_eq!(in_use.len(), 1, "it gives up one worker for the next");
        Ok(in_use[0].name)
    });
    pool.await.unwrap()
}

#[tokio::test]
async fn short_searches_are_a_job_until_they_add_up() {
    assert_eq!(last_pool(1, REQUIRED, 2).await, "quick_jobs");
    assert_eq!(last_pool(100, REQUIRED, 2).await, "jobs");
    assert_eq!(last_pool(600, REQUIRED, 2).await, "searches");
}

#[tokio::test]
async fn inline_work_stays_there_unless_it_searches_for_long() {
    for (units, stays) in [(100, true), (5000, false)] {
        let scheduler = scheduler();
        let is_inline = scheduler.run(Lane::Inline, move |task| {
            let was_allowed = task.for_search(REQUIRED).spend(units).is_ok();
            Ok((was_allowed, scheduler.quick_jobs.running() == 0))
        });
        assert_eq!(is_inline.await.unwrap(), (true, stays));
    }
}

#[tokio::test]
async fn a_long_search_takes_a_search_worker_unless_its_work_is_fixed() {
    assert_eq!(last_pool(1, REQUIRED, 50).await, "searches");
    assert_eq!(last_pool(1, SearchKind::Fixed, 50).await, "jobs");
}

#[tokio::test]
async fn busy_workers_refuse_a_required_search_and_only_end_an_optional_one() {
    let scheduler = scheduler();
    let long = |kind| scheduler.run(Lane::QuickJob, move |task| Ok(search(task, kind, 50)));
    assert!(long(SearchKind::Optional(MINUTE)).await.unwrap());

    let _busy = scheduler.searches.idle_worker().unwrap();
    assert_eq!(long(REQUIRED).await.unwrap_err().code, ErrorCode::Busy);
    assert!(!long(SearchKind::Optional(MINUTE)).await.unwrap());
    assert!(long(SearchKind::Fixed).await.unwrap());
}

#[tokio::test]
async fn extras_that_use_up_a_batchs_time_leave_later_items_theirs() {
    let later_items = scheduler_with(0, 1000).run(Lane::Job, |task| {
        task.start_batch_item();
        let endless = task.for_search(SearchKind::Extra(MINUTE));
        while endless.spend(0).is_ok() {
            std::thread::sleep(Duration::from_millis(10));
        }
        drop(endless);
        task.start_batch_item();
        Ok([SearchKind::Extra(MINUTE), REQUIRED].map(|kind| search(task, kind, 1)))
    });
    assert_eq!(later_items.await.unwrap(), [false, true]);
}

#[tokio::test]
async fn a_wait_for_a_search_worker_counts_against_a_timeout_except_in_a_batch() {
    const TIMEOUT: Duration = Duration::from_secs(1);
    let scheduler = scheduler_with(2, 600_000);
    let busy = scheduler.searches.idle_worker().unwrap();
    let long_search = |is_batch| {
        scheduler.run(Lane::QuickJob, move |task| {
            if is_batch {
                task.start_batch_item();
            }
            Ok(search(task, SearchKind::Required(TIMEOUT), 50))
        })
    };
    let in_a_batch = tokio::spawn(long_search(true));
    while scheduler.searches.waiting() == 0 {
        tokio::task::yield_now().await;
    }
    assert_eq!(long_search(false).await.unwrap_err().code, ErrorCode::Busy);
    drop(busy);
    assert!(in_a_batch.await.unwrap().unwrap());
}

fn answer_of(megabytes: usize, memory: &'static Memory) -> Result<Buffer, Error> {
    let mut answer = Buffer::default();
    for _ in 0..megabytes {
        memory.append_to_answer(&mut answer, &vec![0; 1 << 20])?;
    }
    Ok(answer)
}

#[test]
fn a_refused_answer_makes_room_for_the_others_at_once() {
    let memory = &scheduler().memory;
    let held = answer_of(3, memory).unwrap();
    let mut growing = answer_of(2, memory).unwrap();
    assert_eq!(memory.used(), 5 << 20);
    let refusal = memory.append_to_answer(&mut growing, &vec![0; 3 << 20]);
    assert_eq!(refusal.unwrap_err().code, ErrorCode::Busy);
    assert_eq!(memory.used(), held.len());
}

#[test]
fn room_that_was_reserved_for_an_answer_is_given_back_once_it_is_complete() {
    let memory = &scheduler().memory;
    let mut answer = answer_of(1, memory).unwrap();
    memory.reserve_for_answer(&mut answer, 4 << 20).unwrap();
    memory.append_to_answer(&mut answer, b"more").unwrap();
    assert_eq!(memory.used(), 4 << 20);
    let sending = Bytes::from(answer);
    assert_eq!(memory.used(), sending.len());
}

#[test]
fn an_answer_counts_as_memory_until_it_is_sent_and_must_fit_beside_a_body() {
    let memory = &scheduler().memory;
    let sending = Bytes::from(answer_of(3, memory).unwrap());
    assert_eq!(memory.used(), 3 << 20);
    drop(sending);
    let mut body = Buffer::default();
    let received = memory.append_to_body(&mut body, &vec![0; 1 << 20], 1 << 20);
    received.unwrap();
    assert!(answer_of(7, memory).is_ok());
    drop(body);
    let too_large = answer_of(8, memory).map(drop);
    assert_eq!(too_large.unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(memory.used(), 0);
}

#[tokio::test]
async fn a_search_that_a_shortage_of_memory_stopped_gives_no_answer() {
    let scheduler = scheduler();
    let stopped = scheduler.run(Lane::QuickJob, move |task| {
        scheduler.memory.set_short(true);
        assert!(!search(task, REQUIRED, 1));
        scheduler.memory.set_short(false);
        Ok(())
    });
    assert_eq!(stopped.await.unwrap_err().code, ErrorCode::Busy);

    scheduler.memory.set_short(true);
    assert!(scheduler.run(Lane::Inline, |_| Ok(())).await.is_ok());
}
