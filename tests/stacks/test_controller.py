"""The controller's choices for an app with a database, which the stand-ins' image does not have."""

from dataclasses import dataclass, field, replace

import pytest

from arena.apps.base import AppError
from arena.apps.registry import find_app
from arena.errors import InfraError
from arena.stacks.docker import controller
from arena.stacks.docker.compose_config import chosen_config
from arena.stacks.docker.controller import Controller
from arena.stacks.docker.state import State, StateFile
from arena.standins.base import run_standin

APP, DATABASE = "rocketchat", "mongo"


@dataclass
class Box:
    """What the controller reads of a container."""

    name: str
    status: str = "running"
    health: str = "healthy"
    boots: int = 1

    @property
    def attrs(self):
        state = {"StartedAt": str(self.boots), "OOMKilled": self.status == "exited"}
        return {"Config": {"Image": chosen_config().services[self.name].image}, "State": state}


@dataclass
class ScriptedProject:
    """Keeps account of containers that do not exist, while a stand-in answers for the app."""

    state_file: StateFile
    boxes: dict = field(default_factory=lambda: {name: Box(name) for name in (APP, DATABASE)})
    killed: list = field(default_factory=list)
    outcome: str = "running"

    def containers(self):
        return self.boxes

    def kill(self, name):
        self.killed.append(name)
        self.boxes[name].status = "exited"

    def pull(self, *_):
        pass

    def up(self, config, state, services):
        for box in (self.boxes[name] for name in services):
            if box.status != "running":
                self.boxes[box.name] = Box(box.name, self.outcome, boots=box.boots + 1)

    def logs(self, services):
        return f"the last lines of {', '.join(services)}"

    def ensure(self):
        return Controller(self, chosen_config(), lambda text: None).ensure([APP])[APP]


@pytest.fixture(scope="module")
def server():
    with run_standin(APP, "secret") as running:
        yield running


@pytest.fixture
def project(server, tmp_path, monkeypatch):
    state_file = StateFile(tmp_path / "stack")
    port = int(server.url.rpartition(":")[2])
    state_file.write(State(secret=server.secret, ports={"ARENA_PORT_ROCKETCHAT": port}))
    monkeypatch.setattr(controller, "is_free", lambda port: True)
    return ScriptedProject(state_file)


def test_credentials_are_kept_until_a_restart(project):
    first = project.ensure().credentials
    assert project.ensure().credentials == first
    assert not project.killed
    project.boxes[DATABASE].boots += 1
    assert project.ensure().credentials != first


@pytest.mark.parametrize("fault", [{"status": "paused"}, {"health": "unhealthy"}])
def test_an_app_that_answers_is_restarted_with_a_broken_database(project, fault):
    project.boxes[DATABASE] = replace(project.boxes[DATABASE], **fault)
    project.ensure()
    assert project.killed == [APP, DATABASE]


def test_a_database_that_is_setting_itself_up_is_left_to_finish(project):
    project.boxes = {APP: Box(APP, "created"), DATABASE: Box(DATABASE, health="starting")}
    assert project.ensure().credentials
    assert not project.killed


def test_an_app_that_dies_while_starting_is_explained(project, monkeypatch):
    monkeypatch.setattr(controller, "find_app", lambda app: replace(find_app(app), health="/no"))
    project.boxes[APP].status = project.outcome = "exited"
    with pytest.raises(InfraError, match="ran out of memory\nthe last lines of mongo, rocketchat"):
        project.ensure()


@pytest.mark.parametrize("seconds", [0, 60])
@pytest.mark.slow
def test_a_refused_bootstrap_is_repeated_for_a_while(project, monkeypatch, seconds):
    refusals = [AppError(APP, "POST /api/v1/login got 401")]

    def late(server):
        if refusals:
            raise refusals.pop()
        return {"token": "at last"}

    monkeypatch.setattr(controller, "find_app", lambda app: replace(find_app(app), bootstrap=late))
    monkeypatch.setattr(controller, "BOOTSTRAP_SECONDS", seconds)
    if seconds:
        assert project.ensure().credentials == {"token": "at last"}
    else:
        with pytest.raises(InfraError, match=r"could not be set up: .* got 401\nthe last lines"):
            project.ensure()
