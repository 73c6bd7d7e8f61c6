"""Installing, the scripts in ci/, and the README's examples."""

import os
import re
import shutil
from pathlib import Path

import pytest
from harness import BUILD, ROOT, load, refusal, run, script, unsanitized, write


@pytest.fixture
def prebuilt(monkeypatch):
    monkeypatch.setenv("STEPCHECK_PREBUILT", "1")


def in_ci(name):
    return str(ROOT / "ci" / name)


def test_cmake_install_gives_a_working_program_and_a_manual_page():
    run(["--install", str(BUILD), "--prefix", str(Path("prefix").resolve())], program="cmake")
    assert "PASS" in run("sweep bishop", program="prefix/bin/stepcheck").stdout
    assert r"\-\-checkpoint\fR FILE" in run("--man-page").stdout
    assert Path("prefix/share/man/man1/stepcheck.1").read_text() == run("--man-page").stdout


@unsanitized
@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="this is no Debian system")
def test_the_deb_runs_outside_any_checkout_and_needs_no_test_library():
    run(["--config", str(BUILD / "CPackConfig.cmake"), "-B", os.getcwd()], program="cpack")
    [package] = Path().glob("stepcheck_*.deb")
    depends = run(f"--field {package} Depends", program="dpkg-deb").stdout
    assert "libhwy" in depends and not re.search("gtest|rapidcheck|benchmark", depends)
    run(f"--extract {package} root", program="dpkg-deb")
    assert "PASS" in run("sweep --domain hard", program="root/usr/bin/stepcheck").stdout


@unsanitized
def test_without_the_tests_no_test_library_is_looked_for():
    hidden = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("GTest", "rapidcheck", "benchmark")
    ]
    run(
        ["-S", str(ROOT), "-B", "plain", "-G", "Ninja", "-DBUILD_TESTING=OFF"],
        hidden,
        program="cmake",
    )
    assert "_test.cpp" not in Path("plain/build.ninja").read_text()


def test_sweep_sh_keeps_the_callers_folder_and_a_relative_replay_line(prebuilt):
    run("pacman --solver off-grid --json here.json", program=in_ci("sweep.sh"), code=1)
    line = load("here.json")["results"][0]["counterexamples"][0]["replay"]
    assert line.startswith("../")
    run(["-c", line], program="sh", code=1)


@pytest.mark.parametrize("user, through", [("0", ""), ("1000", "sudo ")])
def test_set_up_installs_only_what_is_missing_with_sudo_only_when_not_root(user, through):
    stand_ins = {
        "id": f"echo {user}",
        "apt-get": 'echo "${SUDO}apt-get $*" >>calls',
        "sudo": 'SUDO="sudo " exec "$@"',
        "dpkg-query": '[ "$3" = libhwy-dev ] || echo installed',
    }
    for name, body in stand_ins.items():
        script(f"bin/{name}", body)
    done = run(
        ["-c", f"source '{in_ci('common.sh')}'; install_packages cmake libhwy-dev"],
        program="bash",
        env={"PATH": f"{Path('bin').resolve()}:/usr/bin:/bin"},
    )
    assert done.stderr == "Installing missing packages: libhwy-dev\n"
    assert Path("calls").read_text().splitlines()[-1] == (
        f"{through}apt-get install -y -qq --no-install-recommends libhwy-dev"
    )


def test_set_up_lists_what_to_install_on_another_system():
    done = run(
        ["-c", f"source '{in_ci('common.sh')}'; PATH=/nowhere; install_packages cmake"],
        program="bash",
    )
    assert "equivalents of: cmake" in done.stderr


@pytest.mark.parametrize(
    "cmake, family, compiler, too_old",
    [
        ("3.22.1", "g++", "11", ["CMake 3.22.1", "GCC 11"]),
        ("3.9.0", "g++", "12", ["CMake 3.9.0"]),
        ("4.0.0", "Debian clang", "14.0.6", ["Clang 14.0.6"]),
        ("3.25.0", "g++", "12", []),
    ],
)
def test_set_up_names_each_tool_that_is_too_old_before_it_builds(cmake, family, compiler, too_old):
    stand_ins = {
        "cmake": f'[ "$1" = --version ] && echo cmake version {cmake} || touch configured',
        "c++": f'[ "$1" = --version ] && echo {family} || echo {compiler}',
        "dpkg-query": "echo installed",
    }
    for name, body in stand_ins.items():
        script(f"bin/{name}", body)
    settings = {"PATH": f"{Path('bin').resolve()}:/usr/bin:/bin", "STEPCHECK_BUILD": "built"}
    said = run(program=in_ci("build.sh"), env=settings, code=2 if too_old else 0).stderr
    assert re.findall(r"(.*) is too old: stepcheck needs [\d.]+ or later", said) == too_old
    assert Path("configured").exists() == (not too_old)


@unsanitized
def test_configuring_names_a_library_that_is_too_old():
    write("old/CLI11Config.cmake", "add_library(CLI11::CLI11 INTERFACE IMPORTED)\n")
    write("old/CLI11ConfigVersion.cmake", "set(PACKAGE_VERSION 1.9.1)\n")
    options = ["-G", "Ninja", "-DBUILD_TESTING=OFF", f"-DCLI11_DIR={Path('old').resolve()}"]
    said = run(["-S", str(ROOT), "-B", "plain"], options, program="cmake", code=1).stderr
    assert "CLI11 1.9.1 is too old: stepcheck needs 2.1 or later" in said


def test_a_hard_case_is_added_once_and_only_if_it_is_legal(prebuilt):
    shutil.copytree(ROOT / "ci", "ci")
    cases = Path(write("properties/squid/hard.txt", "1 2 3 # old"))
    for _ in range(2):
        run(["squid", " 4  5 6\n", "new"], program="ci/add-hard-case.sh")
    assert "not sorted" in refusal(["squid", "6 5 4"], program="ci/add-hard-case.sh")
    assert cases.read_text() == "1 2 3 # old\n4 5 6 # new\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "--time soon",
        "--seed 18446744073709551616",
        "--shard 3/2",
        "--out /dev/null/night",
        "--fast yes",
        "--problem nowhere",
    ],
)
def test_the_nightly_script_refuses_bad_arguments(prebuilt, arguments):
    run(arguments, program=in_ci("nightly.sh"), code=2)
    assert os.listdir() == []


def stand_in_build(body):
    for name in ("stepcheck", "stepcheck-tests", "stepcheck-prove"):
        script(f"built/{name}", f"echo run >>calls\n{body}")


def night(options="--time 9s --seed 1", code=0):
    """How many steps have run so far."""
    settings = {"STEPCHECK_BUILD": "built", "STEPCHECK_PREBUILT": "1"}
    run("--out night", options, program=in_ci("nightly.sh"), code=code, env=os.environ | settings)
    return len(Path("calls").read_text().split())


def test_the_nightly_script_skips_only_what_this_build_did_for_this_night():
    stand_in_build("")
    assert night() == night() == 4
    assert night("--time 3h --seed 1", 2) == night("--time 9s --seed 2", 2) == 4
    stand_in_build('[ "$1" != hunt ]')
    assert night(code=1) == 8


@pytest.mark.parametrize("first_code, resumed", [(0, False), (3, True)])
def test_another_build_runs_a_finished_nightly_sweep_anew(first_code, resumed):
    checkpoint = "night/sweep-1-of-1.checkpoint"
    stand_in_build(f'[ "$1" = sweep ] || exit 0; touch {checkpoint}; exit {first_code}')
    night(code=first_code)
    stand_in_build(f'[ "$1" = sweep ] && [ -f {checkpoint} ] && touch resumed; true')
    night()
    assert Path("resumed").exists() == resumed


@pytest.mark.parametrize(
    "tests_say, code",
    [
        ("[  FAILED  ] A.Test", 1),
        ("libgomp: Thread creation failed", 4),
        ("cannot start a process: Resource temporarily unavailable\n[  FAILED  ] A.Test", 4),
    ],
)
def test_the_nightly_script_exits_1_only_for_a_failure(tests_say, code):
    stand_in_build(f'case $0 in *-tests) echo "{tests_say}"; exit 1;; esac')
    assert night(code=code) == 4


def test_the_nightly_script_fails_with_the_proof():
    stand_in_build("case $0 in *-prove) exit 1;; esac")
    night(code=1)
    assert Path("night/proof-1-of-1.exit").read_text() == "1\n"


@pytest.mark.parametrize("full", ["1-of-1.job", "hunt-1-of-1.exit", "properties-1-of-1.log"])
def test_the_nightly_script_exits_4_on_a_full_disk(full):
    stand_in_build("echo some output")
    write("calls", "")
    os.mkdir("night")
    os.symlink("/dev/full", f"night/{full}")
    night(code=4)


def test_the_nightly_script_refuses_a_time_that_github_would_kill(monkeypatch):
    monkeypatch.setenv("RUNNER_ENVIRONMENT", "github-hosted")
    stand_in_build("")
    assert night("--time 340m --seed 1") == 4
    assert "after 6 hours" in refusal("--time 6h", program=in_ci("nightly.sh"))


FOLDER_NIGHT = "--problem mine --time 8s --seed 1"


def stand_in_folder_build(listing="echo '  domain  hunt  searched  ... of many steps'"):
    write("mine/stepcheck.toml", "")
    body = f'if [ "$1" = list ]; then {listing}; else echo "$*" >>calls; fi'
    script("built/stepcheck", body)


def test_a_folders_night_is_a_hunt_and_a_sweep_and_trusts_no_earlier_pass(prebuilt):
    stand_in_folder_build()
    night(FOLDER_NIGHT)
    hunt, sweep = Path("calls").read_text().splitlines()
    assert hunt.startswith("hunt ./mine --seed 1 --time 2s --json ")
    assert re.match(r"sweep ./mine --seed 1 --shard 1/1 --time \ds --checkpoint ", sweep)
    night(FOLDER_NIGHT)
    assert len(Path("calls").read_text().splitlines()) == 4
    night("--time 8s --seed 1", code=2)
    write("other/stepcheck.toml", "")
    assert "not on ./other" in refusal("--problem other night", program=in_ci("nightly-merge.sh"))


@pytest.mark.parametrize("listing, hunted", [("echo '  domain  all'", False), ("exit 2", True)])
def test_a_folders_hunt_is_left_out_only_if_it_is_known_to_have_none(listing, hunted):
    stand_in_folder_build(listing)
    night(FOLDER_NIGHT)
    assert Path("night/hunt-1-of-1.exit").exists() == hunted
    assert Path("night/sweep-1-of-1.exit").read_text() == "0\n"


def test_slurm_jobs_run_under_sh_with_no_exported_variable(prebuilt, monkeypatch):
    stand_in_folder_build()
    # The last argument is --wrap.
    sbatch = """#!/bin/sh
        for last; do :; done
        env -i PATH=/usr/bin:/bin SLURM_ARRAY_TASK_ID=2 /bin/sh -c "${last#--wrap=}" >&2
        echo $? >>codes
        echo 7
    """
    os.chmod(write("bin/sbatch", sbatch), 0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}:{os.environ['PATH']}")
    monkeypatch.setenv("STEPCHECK_BUILD", "built")
    # So that bash's %q would write $'...'.
    monkeypatch.setenv("LC_ALL", "C")
    out = "it's $a\tnuit d'été"
    write(f"{out}/sweep-2-of-4.json", "")
    run(FOLDER_NIGHT, ["--out", out], program=in_ci("slurm/submit.sh"))
    assert Path("codes").read_text() == "0\n0\n"
    _, sweep, merge = Path("calls").read_text().splitlines()
    assert "--shard 2/4" in sweep and merge.startswith(f"merge {out}/sweep-2-of-4.json ")


def test_the_nightly_merge_has_the_gravest_code_of_any_step(prebuilt, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "job.md")
    merge = in_ci("nightly-merge.sh")
    run("night", program=merge, code=3)
    for part, code in ((1, 3), (2, 0)):
        run(f"sweep bishop --shard {part}/2 --json night/sweep-{part}-of-2.json")
        run("night", program=merge, code=code)
    write("night/properties-2-of-2.exit", "1\n")
    write("night/properties-2-of-2.log", "noise\nRerun: this line\n")
    run("night", program=merge, code=1)
    assert "this line" in Path("job.md").read_text() and Path("night/sweep.html").exists()
    assert Path("night/summary.md").read_text().startswith("# The night: FAIL\n")
    write("night/hunt-1-of-2.exit", "139\n")
    run("night", program=merge, code=4)


def readme_examples():
    """Each `$ command` with the lines that are shown under it."""
    for block in re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *shown = example.splitlines()
            yield command, shown


@unsanitized
def test_the_readmes_examples_print_what_it_shows(prebuilt, monkeypatch):
    monkeypatch.setenv("PATH", f"{BUILD}:{os.environ['PATH']}")
    os.symlink(ROOT / "ci", "ci")
    shutil.copytree(ROOT / "docs/examples/subarray", ".", dirs_exist_ok=True)
    examples = list(readme_examples())
    assert len(examples) == 3
    for command, shown in examples:
        failing = any(line.startswith("FAIL") for line in shown)
        printed = run(["-c", command], program="sh", code=int(failing)).stdout
        # Hard cases are added over time, and a run's time is the machine's.
        varying = r"PASS: no.*|\([\d.]+ m?s\)|^\.\.\.$"
        for line in shown:
            for part in re.split(varying, line):
                assert " ".join(part.split()) in " ".join(printed.split()), command


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        ((page.parent / path) if path else page, anchor)
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    ]
    assert len(links) > 50
    for target, anchor in links:
        assert target.exists()
        if anchor:
            titles = re.findall("^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
