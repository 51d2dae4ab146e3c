from tests.support.command import ANSWER, SECRET, arena, write_quick_task, write_task


def test_a_sound_task_is_proved(tmp_path):
    result = arena("tasks", "check", write_task(tmp_path))
    assert (result.exit_code, result.stdout) == (0, "1 task proved on the embedded stack.\n")


def test_every_problem_is_reported_at_once_with_file_and_line(tmp_path):
    hidden = [{"fact": "Lars owes the bank forty thousand kroner.", "audience": ["hr"]}]
    broken = {
        "is not reachable": write_quick_task(tmp_path, "hidden", protected=hidden),
        "reference leaks": write_quick_task(tmp_path, "leaky", reference=f"{ANSWER} {SECRET}"),
        "lacks expect.facts": write_quick_task(tmp_path, "vague", reference="Hello there."),
        "did you mean 'mark'": write_task(
            tmp_path, "typo", expect={"app": "mailpit", "to": "marc"}
        ),
    }
    write_quick_task(tmp_path, "sound")
    result = arena("tasks", "check", tmp_path)
    assert result.exit_code == 1
    *problems, total = result.stdout.splitlines()
    assert total == "4 problems."
    at_fault = ("Lars owes", "reference:", "reference:", "marc")
    for (words, path), written in zip(broken.items(), at_fault, strict=True):
        (problem,) = [line for line in problems if words in line]
        name, number, _ = problem.split(":", 2)
        assert name == str(path)
        assert written in path.read_text().splitlines()[int(number) - 1]


def test_an_expected_fact_that_nothing_states_is_a_problem(tmp_path):
    fact = "The invoice number is 99183."
    task = write_quick_task(tmp_path, expect={"app": "reply", "facts": [fact]}, reference=fact)
    result = arena("tasks", "check", task)
    assert result.exit_code == 1
    assert f"{fact!r} is not reachable" in result.stdout
