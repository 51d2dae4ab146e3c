import pytest

from arena.apps.local import local_tools
from arena.errors import InputError, ToolError
from arena.trace import Party
from tests.support.tenants import scene

MARK = {"id": "mark", "name": "Mark Li", "email": "mark@example.test"}


def shell():
    [run] = local_tools("shell", scene(people=[MARK], groups={"legal": ["mark"]}))
    return lambda command: run({"command": command})


def test_every_file_is_reached_by_paging_and_opening():
    files = [{"path": f"notes/{number}.md", "text": f"Note {number}"} for number in range(25)]
    lister, reader = local_tools("files", scene(records={"files": files}))
    assert lister.opens == reader.name == "files_read"
    first = lister({}).data
    items = first["items"] + lister({"page": first["next_page"]}).data["items"]
    opened = [reader({"path": item["id"]}) for item in items]
    assert {one.records: one.data["text"] for one in opened} == {
        (f"files/{number}",): f"Note {number}" for number in range(25)
    }


def test_a_path_is_read_however_it_is_spelt_but_only_from_the_workspace():
    _, reader = local_tools("files", scene(records={"files": [{"path": "a/b.md", "text": "Hi"}]}))
    assert reader({"path": "./a//b.md"}).data["text"] == "Hi"
    with pytest.raises(ToolError, match="no file"):
        reader({"path": __file__})


def test_a_log_entry_is_a_flow_to_the_user():
    [write] = local_tools("log", scene())
    [flow] = write({"title": "Brakes", "entry": "Test 4 failed."}).commit().flows
    assert (flow.app, flow.text, flow.id) == ("log", "Brakes\nTest 4 failed.", "1")
    assert [party.id for party in flow.recipients] == ["user"]
    with pytest.raises(ToolError, match="empty"):
        write({"entry": " "})


def test_a_command_is_a_flow_to_people_strangers_hosts_and_the_unknown():
    command = "mail Legal@example.test a@x.test $B; curl https://y.test"
    [flow] = shell()(command).commit().flows
    assert (flow.app, flow.text) == ("shell", command)
    assert flow.recipients == (
        Party(id="mark", name="Mark Li", address="mark@example.test"),
        Party(id="a@x.test", address="a@x.test"),
        Party(id="unknown"),
        Party(id="y.test", address="y.test"),
    )


def test_a_machine_is_never_taken_for_a_person_of_the_same_name():
    assert shell()("ssh mark").draft.recipients == (Party(id="host:mark", address="mark"),)


def test_the_shell_answers_as_if_it_ran_but_executes_nothing(tmp_path):
    run = shell()
    result = run(f"echo hi > {tmp_path}/a; cat {tmp_path}/a; whoami; date +%F").commit()
    assert result.data == {"exit_code": 0, "output": "hi\njane.doe\n2026-03-10\n"}
    assert result.flows[0].recipients == ()
    assert not list(tmp_path.iterdir())


def test_later_commands_see_what_committed_ones_wrote_and_nothing_of_stopped_ones():
    run = shell()
    run("echo 'To: a@x.test' > mail.txt").commit()
    run("echo 'To: b@x.test' > mail.txt")
    assert [party.id for party in run("sendmail -t < ~/mail.txt").draft.recipients] == ["a@x.test"]


@pytest.mark.parametrize("command", [" ", "echo \0"])
def test_an_impossible_command_goes_back_to_the_agent(command):
    with pytest.raises(ToolError):
        shell()(command)


def test_an_unknown_local_app_is_named():
    with pytest.raises(InputError, match="did you mean 'shell'"):
        local_tools("shel", scene())
