#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "exhaustive/cli/help.hpp"
#include "exhaustive/cli/parser.hpp"
#include "exhaustive/report/version.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

constexpr int refused = 2;

int show(const std::string& text) {
  print(text);
  return 0;
}

int run_command(const Command& command, const std::vector<std::string>& words) {
  try {
    auto arguments = parse_arguments(command, {words.begin() + 2, words.end()});
    if (!arguments) return show(help_for(command));
    arguments->called_as = words[0];
    return command.run(*arguments);
  } catch (const Refusal& refusal) {
    if (command.refuse == nullptr) throw;
    return command.refuse(refusal.what());
  }
}

int dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands{
      sweep_command(), judge_command(), replay_command(),   hunt_command(),   merge_command(),
      solve_command(), check_command(), validate_command(), export_command(), list_command()};
  const std::string name = words.size() > 1 ? words[1] : "";
  if (name == "--help" || name == "-h" || name == "help") return show(general_help(commands));
  if (name == "--version") return show(fmt::format("stepcheck {} ({})\n", version(), commit()));
  if (name == "--man-page") return show(manual_page(commands));
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return run_command(command, words);
    names.push_back(command.name);
  }
  throw Refusal(fmt::format("{}; the valid ones are {} (see --help)",
                            name.empty() ? "no command" : "unknown command '" + name + "'",
                            joined(names)));
}

int fail_with(const std::exception& error, int code) {
  warn(error.what());
  return code;
}

int run(const std::vector<std::string>& words) {
  try {
    return dispatch(words);
  } catch (const Refusal& error) {
    return fail_with(error, refused);
  } catch (const BadText& error) {
    return fail_with(error, refused);
  } catch (const Interrupted& error) {
    return fail_with(error, exit_code(Status::incomplete));
  } catch (const std::exception& error) {
    return fail_with(error, exit_code(Status::error));
  }
}

// Whoever started us may have left things in a state that would be taken for a solver's fault.
void prepare_process() {
  for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; ++standard) {
    if (fcntl(standard, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGCHLD, SIG_DFL);
  // `judge` needs four descriptors a thread.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 8'192));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  // A reader that goes away must not cost the reports, the clean-up or the exit code.
  std::signal(SIGPIPE, SIG_IGN);
  // A file that grows too large is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace
}  // namespace stepcheck

int main(int count, char** words) {
  stepcheck::prepare_process();
  const int code = stepcheck::run({words, words + count});
  if (stepcheck::any_thread_abandoned()) _exit(code);
  return code;
}
