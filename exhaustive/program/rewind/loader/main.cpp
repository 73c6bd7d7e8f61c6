// The loader runs a static executable on case after case, in one process. It saves the program's
// state before that can depend on the case, and puts it back whenever the program exits.
//
// It first saves when the C library has started. If all cases have the same arguments, it then runs
// the program twice up to the first system call whose answer depends on the case. If both runs get
// there in one state, which a seed from the processor would prevent, it saves that instead.
#include <sys/mman.h>
#include <sys/resource.h>

#include "exhaustive/program/rewind/loader/calls.hpp"
#include "exhaustive/program/rewind/loader/clocks.hpp"
#include "exhaustive/program/rewind/loader/files.hpp"
#include "exhaustive/program/rewind/loader/trap.hpp"
#include "exhaustive/program/rewind/loader/wire.hpp"

asm(R"(
  .text
  .globl _start
_start:
  mov %rsp, %rdi; call start_loader
)");

namespace stepcheck::loader {
namespace {

// The cases of one loader share its addresses.
constexpr std::string_view batches_wanted = "256\n";
// A batch ends after this, so that its limits are nearly its last case's.
constexpr Word batch_microseconds = 20'000;
constexpr Word batch_output_bytes = mebibyte / 2;
constexpr Word batch_input_bytes_max = 256 * mebibyte;

enum class Stage : std::uint8_t { first_try, second_try, settled };

struct Saved {
  Registers registers;
  // The call in those has still to be answered.
  bool is_asking = false;
  Process process;
  Word age_microseconds = 0;
  // As `xsave` lays out the floating-point and vector registers, up to those of AVX-512.
  alignas(64) std::array<char, 4'096> vectors{};
};

bool arguments_vary;
Stage stage;
Word first_try_hash;
Process process;
Saved saved;

Word input_buffer;
batch::Reader cases, case_arguments;
Word case_count, output_bytes;
// By the loader's CPU time, in microseconds.
Word batch_start, case_start, last_save;

struct Usage {
  Word microseconds;
  Word memory_bytes;
};

// It also keeps the list of written pages up to date.
Usage take_stock() {
  static long known_faults = 0;
  rusage usage;  // NOLINT(*-member-init): the kernel fills it
  // A thread's time would be only as of the kernel's last tick.
  demand(SYS_getrusage, RUSAGE_SELF, &usage);
  if (usage.ru_minflt + usage.ru_majflt != known_faults) find_written_pages();
  known_faults = usage.ru_minflt + usage.ru_majflt;
  return {word((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
               usage.ru_utime.tv_usec + usage.ru_stime.tv_usec),
          word(usage.ru_maxrss) * 1'024};
}

void reply(std::string_view line) { demand(SYS_write, replies, line.data(), line.size()); }

void await_batch() {
  std::array<char, 5> order{};
  if (attempt(SYS_read, orders, order.data(), order.size()) != order.size())
    attempt(SYS_exit_group, 0);
  if (input_buffer == 0) input_buffer = reserve(batch_input_bytes_max, PROT_READ | PROT_WRITE);
  const Word size = demand(SYS_read, 0, input_buffer, batch_input_bytes_max);
  if (size == batch_input_bytes_max) give_up("its input is very large");
  cases = batch::Reader{{at(input_buffer), size}};
  output_bytes = 0;
  if (is_wired()) join_batch();
}

void take_case() {
  case_arguments = cases;
  for (Word left = cases.take(); left > 0; --left) cases.text();
  open_case(cases);
}

void save(const Registers& registers, bool is_asking) {
  saved.age_microseconds = take_stock().microseconds - process.birth_microseconds;
  save_memory();
  saved.registers = registers;
  saved.is_asking = is_asking;
  saved.process = process;
  asm volatile("xsave64 %0" : "+m"(saved.vectors) : "a"(0xff), "d"(0));
  case_start = last_save = take_stock().microseconds;
  process.birth_microseconds = case_start - saved.age_microseconds;
}

void rewind(Registers& registers, Word now) {
  restore_memory();
  registers = saved.registers;
  asm volatile("xrstor64 %0" : : "m"(saved.vectors), "a"(0xff), "d"(0));
  process = saved.process;
  process.birth_microseconds = now - saved.age_microseconds;
  process.number = ++case_count;
  case_start = now;
}

void end_case(Registers& registers) {
  const Usage usage = take_stock();
  const Word exit_code = registers.arguments[0] & 0xffU;
  output_bytes += close_case({exit_code, usage.microseconds - case_start, usage.memory_bytes});
  Word now = usage.microseconds;
  const bool wants_to_stop = cases.size() == 0 || now - batch_start > batch_microseconds ||
                             output_bytes > batch_output_bytes;
  if (is_wired() ? end_dialogue(exit_code, wants_to_stop) : wants_to_stop) {
    // A reason ends this loader. Starting the next must not take more than a third of the time.
    const bool wants_a_new_seed = now > 3 * last_save && is_shared_time_past();
    reply(wants_a_new_seed ? "0 0 0 its time of day is past\n" : "0 0 0\n");
    await_batch();
    batch_start = now = take_stock().microseconds;
  }
  rewind(registers, now);
  take_case();
  if (arguments_vary) set_arguments(case_arguments);
}

// At the first call that depends on the case. Returns whether that call is to be answered now.
bool try_to_save_later(Registers& registers) {
  const Word now = take_stock().microseconds;
  Word hash = hash_memory();
  for (const Word value : registers.others) hash = 31 * hash + value;
  for (const Word value : registers.arguments) hash = 31 * hash + value;
  if (stage == Stage::first_try) {
    first_try_hash = hash;
    stage = Stage::second_try;
    rewind(registers, now);
    return false;
  }
  if (hash == first_try_hash) save(registers, true);
  stage = Stage::settled;
  return true;
}

}  // namespace

void on_system_call(Registers& registers) {
  const Word number = registers.result;
  if (const auto answer = answer_for_all_cases(number, registers.arguments, process)) {
    registers.result = *answer;
    // The last thing that the GNU C library does as it starts is to protect its tables.
    if (!process.has_started && number == SYS_mprotect) {
      process.has_started = true;
      save(registers, false);
    }
    return;
  }
  if (!process.has_started) give_up("its C library starts in an unknown way");
  if (number == SYS_time && (stage != Stage::settled || shares_a_time())) {
    registers.result = tell_shared_time(registers.arguments, process);
    return;
  }
  if (stage != Stage::settled && !try_to_save_later(registers)) return;
  while (registers.result == SYS_exit_group) {
    end_case(registers);
    if (!saved.is_asking) return;
  }
  registers.result = answer_for_this_case(registers.result, registers.arguments, process);
}

// From the kernel's stack: the count of arguments, those, a null, and the environment.
extern "C" [[noreturn]] void start_loader(const Word* stack) {
  arguments_vary = std::string_view{at(stack[3])} == "varying";
  stage = arguments_vary ? Stage::settled : Stage::first_try;
  reply(batches_wanted);
  if (stack[0] == 6) open_wire(at(stack[5]), *at(stack[6]) == '1' ? 1 : 0);
  await_batch();
  take_case();
  const Image image =
      load_image(at(stack[2]), batch::Reader{case_arguments}.take(), stack + stack[0] + 2);
  set_arguments(case_arguments);
  start_program(image);
}

}  // namespace stepcheck::loader
