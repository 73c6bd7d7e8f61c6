#include "exhaustive/program/rewind/loader/calls.hpp"

#include <linux/futex.h>
#include <poll.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <span>

#include "exhaustive/program/rewind/loader/clocks.hpp"
#include "exhaustive/program/rewind/loader/files.hpp"
#include "exhaustive/program/rewind/loader/memory.hpp"

namespace stepcheck::loader {
namespace {

constexpr std::optional<Word> zero_if(bool condition) {
  return condition ? std::optional<Word>{0} : std::nullopt;
}

Word bit_of(Word signal) { return Word{1} << ((signal - 1) % 64); }

// Only the C library makes these, as it starts.
std::optional<Word> answer_at_start(Word number, const Arguments& arguments) {
  switch (number) {
    case SYS_arch_prctl:
    case SYS_getrandom:
    case SYS_readlink:
    case SYS_readlinkat:
    case SYS_uname:
    case SYS_clock_gettime:
      return system_call(number, arguments);
    case SYS_set_tid_address:
      return attempt(SYS_gettid);
    case SYS_set_robust_list:
    case SYS_rseq:
      return failure(ENOSYS);
    default:
      return {};
  }
}

std::optional<Word> answer_about_memory(Word number, const Arguments& arguments) {
  const auto protection = static_cast<int>(arguments[2]);
  switch (number) {
    case SYS_brk:
      return move_break(arguments[0]);
    case SYS_mmap:
      if (arguments[0] != 0 || arguments[1] == 0 || (protection & PROT_EXEC) != 0 ||
          (static_cast<int>(arguments[3]) & ~MAP_STACK) != (MAP_PRIVATE | MAP_ANONYMOUS))
        return {};
      return map_zeros(arguments[1], protection);
    case SYS_munmap:
    case SYS_mprotect:
      protect({arguments[0], page_ceiling(arguments[0] + arguments[1])},
              number == SYS_munmap ? PROT_NONE : protection);
      return 0;
    // realloc then copies.
    case SYS_mremap:
      return failure(ENOMEM);
    default:
      return {};
  }
}

// It may be told what it has not changed.
std::optional<Word> answer_about_signals(Word number, const Arguments& arguments,
                                         Process& process) {
  switch (number) {
    case SYS_rt_sigaction:
      if (arguments[2] != 0) {
        if ((process.signals_with_actions & bit_of(arguments[0])) != 0) return {};
        zero(arguments[2], 4 * sizeof(Word));
      }
      if (arguments[1] != 0) process.signals_with_actions |= bit_of(arguments[0]);
      return 0;
    case SYS_rt_sigprocmask:
      if (arguments[1] != 0 && arguments[0] != SIG_UNBLOCK && *at<Word>(arguments[1]) != 0)
        return {};
      if (arguments[2] != 0) *at<Word>(arguments[2]) = 0;
      return 0;
    case SYS_sigaltstack:
      if (arguments[1] != 0) *at<stack_t>(arguments[1]) = {nullptr, SS_DISABLE, 0};
      return 0;
    default:
      return answer_about_memory(number, arguments);
  }
}

[[noreturn]] void refuse(Word number) {
  if (number == SYS_clone || number == SYS_vfork) give_up("it starts a process");
  if (number == SYS_rt_sigprocmask) give_up("it starts a thread, or blocks signals");
  if (number == SYS_mmap) give_up("it has mappings of its own");
  if (number == SYS_prlimit64) give_up("it changes its limits");
  const auto digit = [&](Word unit) { return static_cast<char>('0' + number / unit % 10); };
  const std::array digits{digit(100), digit(10), digit(1)};
  const std::size_t zeros = number < 10 ? 2 : number < 100 ? 1 : 0;
  give_up("it does more than compute, read and write: it makes the system call ",
          {digits.data() + zeros, digits.size() - zeros});
}

}  // namespace

std::optional<Word> answer_for_all_cases(Word number, const Arguments& arguments,
                                         Process& process) {
  if (!process.has_started) {
    if (const auto answer = answer_at_start(number, arguments)) return answer;
  }
  switch (number) {
    case SYS_prlimit64:
      if (arguments[2] != 0) return {};
      [[fallthrough]];
    case SYS_gettid:
    case SYS_sched_getaffinity:
    case SYS_sysinfo:
      return system_call(number, arguments);
    case SYS_futex:
      return zero_if(arguments[1] == FUTEX_WAKE_PRIVATE);
    case SYS_statx:
      return failure(ENOSYS);
    // Rust asks whether the streams are open, and where the stack is, which it can do without.
    case SYS_poll:
      return zero_if(arguments[2] == 0 &&
                     std::ranges::all_of(std::span{at<pollfd>(arguments[0]), arguments[1]},
                                         [](const pollfd& one) { return one.events == 0; }));
    case SYS_openat:
      if (std::string_view{at(arguments[1])} != "/proc/self/maps") return {};
      return failure(ENOENT);
    default:
      return answer_about_signals(number, arguments, process);
  }
}

Word answer_for_this_case(Word number, const Arguments& arguments, const Process& process) {
  if (const auto answer = answer_about_files(number, arguments)) return *answer;
  switch (number) {
    case SYS_clock_gettime:
      return read_clock(arguments, process);
    case SYS_time:
    case SYS_gettimeofday:
    case SYS_getrandom:
      return system_call(number, arguments);
    // It may be a seed.
    case SYS_getpid:
      return attempt(SYS_getpid) + process.number;
    case SYS_tgkill:
      if (arguments[2] == SIGABRT) die_of(SIGABRT);
      [[fallthrough]];
    default:
      refuse(number);
  }
}

}  // namespace stepcheck::loader
