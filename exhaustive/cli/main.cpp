#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/manifest/passage.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

int exit_code_for(const std::exception& error) {
  constexpr int refused = 2;
  if (dynamic_cast<const Refusal*>(&error) || dynamic_cast<const BadText*>(&error)) return refused;
  return exit_code(dynamic_cast<const Interrupted*>(&error) ? Status::incomplete : Status::error);
}

// Whoever started us may have left things in a state that would be taken for a solver's fault.
void prepare_process() {
  for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; ++standard) {
    if (fcntl(standard, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGCHLD, SIG_DFL);
  // Each thread that runs programs needs four descriptors, and eight with warm starts.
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
  try {
    return stepcheck::run_command_line({words + 1, words + count});
  } catch (const std::exception& error) {
    stepcheck::warn(error.what());
    if (const auto* mistake = dynamic_cast<const stepcheck::Mistake*>(&error))
      stepcheck::print_aside(mistake->excerpt());
    return stepcheck::exit_code_for(error);
  }
}
