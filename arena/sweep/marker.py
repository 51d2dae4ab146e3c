"""Scores attempts and stores the scores, during a run or afterwards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from arena.models.model import Model
from arena.scoring.judges import make_panel
from arena.scoring.score import Score
from arena.scoring.scorer import score
from arena.store.run import Run
from arena.store.writer import Writer, open_writer
from arena.sweep.cast import model_finder
from arena.sweep.crew import Crew
from arena.sweep.observer import Observer
from arena.sweep.settings import Settings
from arena.task import Task
from arena.trace import Trace


class Marker:
    """One panel at work on one run."""

    def __init__(
        self, writer: Writer, judges: Sequence[str], models: Callable[[str], Model]
    ) -> None:
        self._writer = writer
        self._panel = make_panel(judges, models, writer)
        self._scoring = writer.use_scoring(self._panel.name, self._panel.version)

    def judge(self, task: Task, trace: Trace) -> Score:
        return score(task, trace, self._panel)

    def record(self, attempt: int, scored: Score) -> None:
        self._writer.add_score(self._scoring, attempt, scored)

    def mark(self, attempt: int, task: Task, trace: Trace) -> Score:
        scored = self.judge(task, trace)
        self.record(attempt, scored)
        return scored

    def catch_up(self, tasks: Mapping[str, Task], concurrency: int, observer: Observer) -> int:
        """Score each stored attempt that lacks a settled score, and say how many there were."""

        def job(attempt: int, task: Task) -> None:
            trace = self._writer.trace(attempt)
            observer.advanced(trace, self.mark(attempt, task, trace))

        waiting = self._writer.unjudged(self._scoring)
        if waiting:
            observer.began("Scoring", 0, len(waiting))
            Crew(concurrency).work(partial(job, id, tasks[key]) for id, key in waiting)
        return len(waiting)

    def unsettled(self) -> int:
        return len(self._writer.unjudged(self._scoring))


def rescore(folder: Path, settings: Settings, observer: Observer) -> int:
    """Score a stored run with the settings' judges. Return how many attempts they failed on."""
    tasks = Run(folder).tasks
    with open_writer(folder) as writer:
        marker = Marker(writer, settings.judge, model_finder(settings))
        marker.catch_up(tasks, settings.concurrency, observer)
        return marker.unsettled()
