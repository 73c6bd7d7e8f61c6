// Languages that run from their source. A syntax error is found before the first case.
#include "exhaustive/language/compiler.hpp"
#include "exhaustive/language/recipes.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {

std::string real_python(const std::string& python, const ProcessRunner& runner) {
  const Run run = runner.run({python, "-I", "-c", "import sys; sys.stdout.write(sys.executable)"},
                             compiler_limits, "");
  return run.status == 0 && path_exists(run.output) ? run.output : python;
}

void check_python(const BuildJob& job) {
  const std::string parse_only =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  run_compiler(job, {{job.tool, "-I", "-c", parse_only, job.source()}});
}

// -B keeps __pycache__ out of the user's folder.
Words python_command(const BuildJob& job) {
  return concatenated({{real_python(job.tool, *job.runner), "-B"}, job.flags, {job.source()}});
}

}  // namespace stepcheck
