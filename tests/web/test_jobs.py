import threading

import pytest
from statsheets import InputError, limits
from statsheets.web.jobs import Jobs, Outcome


def finished(jobs, work):
    job = jobs.start(work)
    assert job.ended.wait(30)
    return job


def of_size(size):
    return lambda progress: Outcome({}, {"file": bytes(size)})


def test_only_so_many_finished_jobs_are_kept():
    jobs = Jobs()
    made = [finished(jobs, of_size(1)) for _ in range(limits.APP_KEPT_JOBS + 2)]
    assert [job for job in made if jobs.get(job.id)] == made[2:]


def test_old_files_make_room_and_the_newest_stay_whatever_their_size(monkeypatch):
    monkeypatch.setattr(limits, "APP_KEPT_BYTES", 100)
    jobs = Jobs()
    made = [finished(jobs, of_size(40)) for _ in range(3)]
    assert [job for job in made if jobs.get(job.id)] == made[1:]
    made.append(finished(jobs, of_size(500)))
    assert [job for job in made if jobs.get(job.id)] == made[3:]


def test_running_jobs_report_progress_are_limited_and_can_be_cancelled():
    jobs, reported, go_on = Jobs(), threading.Semaphore(0), threading.Event()

    def work(progress):
        progress("Solving", 1, 2)
        reported.release()
        go_on.wait(30)
        progress("Solving", 2, 2)
        return Outcome({})

    first, *others = (jobs.start(work) for _ in range(limits.APP_RUNNING_JOBS))
    for _ in range(limits.APP_RUNNING_JOBS):
        assert reported.acquire(timeout=30)
    assert (first.status()["done"], first.status()["total"]) == (1, 2)
    with pytest.raises(InputError, match="busy"):
        jobs.start(work)
    first.cancelled = True
    go_on.set()
    assert all(job.ended.wait(30) for job in (first, *others))
    assert [first.status()["state"], others[0].status()["state"]] == ["cancelled", "done"]


def test_a_crash_ends_the_job_with_a_message():
    status = finished(Jobs(), lambda progress: 1 / 0).status()
    assert status["state"] == "failed"
    assert "went wrong" in status["faults"][0]["message"]
