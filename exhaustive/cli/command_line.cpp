// Binds each command's words to Options, and gives --help. CLI11 reads 010 as 8 and -1 as
// 2^64 - 1, so numbers go through values.hpp; and it splits "[a,b]", so lists of operands are taken
// from what it leaves over.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/cli/values.hpp"
#include "exhaustive/contest/arguments.hpp"
#include "exhaustive/report/version.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

class Parser : public CLI::App {
 public:
  using App::App;

  // `take` gets the option's name and each value.
  void each(const std::string& name, const char* type, const std::string& help, bool repeatable,
            const std::function<void(const std::string&, const std::string&)>& take) {
    const auto take_all = [=](const CLI::results_t& values) {
      for (const std::string& value : values) {
        if (!repeatable && value != values.front()) throw Refusal(name + " is given twice");
        take(name, value);
      }
      return true;
    };
    add_option(name, take_all, help)->expected(1)->take_all()->option_text(type);
  }

  void value(const std::string& name, const char* type, const std::string& help, auto& field,
             auto read) {
    each(name, type, help, false,
         [&field, read](const auto& option, const auto& text) { field = read(option, text); });
  }
  void text(const char* name, const char* type, const char* help, auto& field) {
    value(name, type, help, field, [](const auto& /*option*/, const auto& given) { return given; });
  }
  void list(const char* name, const char* type, const char* help, Names& names) {
    each(name, type, help, true,
         [&](const auto& /*option*/, const auto& given) { names.push_back(given); });
  }
  void flag(const char* name, const char* help, auto& field, auto set) {
    add_flag_callback(
        name, [&field, set] { field = set; }, help)
        ->disable_flag_override();
  }
};

void bind_problem(
    Parser& app, Options& to,
    const char* help = "As stepcheck list names it, or a folder with a stepcheck.toml") {
  app.add_option("PROBLEM", to.problem, help)->option_text(" ")->required();
}

void bind_seed(Parser& app, Options& to) {
  app.value("--seed", "N", "64 bits in decimal, or 'random'; default 1", to.seed, parse_seed);
}

void bind_strict(Parser& app, Options& to) {
  app.flag("--strict", "Demand the statement's exact layout", to.subject.layout, Layout::strict);
}

void bind_scalar(Parser& app, Options& to) {
  app.flag("--scalar", "Use no vector path; the results are the same", to.subject.path,
           Path::scalar);
}

void bind_program(Parser& app, Options& to) {
  bind_problem(app, to);
  SubjectOptions& subject = to.subject;
  app.add_option(
         "FILE", [&](const CLI::results_t& words) { return subject.file = words.front(), true; },
         "Your program; or give a command after --")
      ->expected(1)
      ->option_text(" ");
  app.value("--time-limit", "T", "CPU time for a case; default 1s, and more for slower languages",
            subject.time_limit, parse_seconds);
  app.value("--memory-limit", "M", "Resident memory; default 1G", subject.memory_limit,
            parse_bytes);
  app.text("--language", "NAME",
           "c, cpp, csharp, go, java, javascript, kotlin, pypy, python or rust; default: by the "
           "file's ending",
           subject.language);
  app.text("--compile-flags", "FLAGS", "More flags for the compiler", subject.compile_flags);
  app.flag("--sanitize", "Build C or C++ with checks for memory errors and undefined behaviour",
           subject.sanitize, true);
  app.flag("--cold", "Start a new process for every case", subject.cold, true);
  bind_strict(app, to);
}

void bind_reports(Parser& app, Options& to) {
  for (const ReportFormat& format : report_formats()) {
    app.each(std::string{format.option}, "FILE", std::string{format.help}, false,
             [&](const auto& /*option*/, const std::string& path) {
               to.destinations.files[&format] = path == "/dev/stdout" ? "-" : path;
             });
  }
}

void bind_run(Parser& app, Options& to, const char* time_help) {
  bind_seed(app, to);
  app.value("--time", "T", time_help, to.job.time_seconds, parse_seconds);
  app.value("--threads", "N", "Default: OMP_NUM_THREADS, or every core that it may use", to.threads,
            count_within<1, threads_max>);
  bind_reports(app, to);
  app.text("--save-failures", "DIR", "Keep each counterexample's input, output and standard error",
           to.destinations.failures_folder);
}

void bind_job(Parser& app, Options& to) {
  app.list("--tests", "PATH", "An input file, or a folder of *.in, to run first; repeatable",
           to.selection.tests);
  app.list("--domain", "NAME", "Only this domain; repeatable", to.selection.domains);
  app.value("--samples", "N", "Cases for each sampled domain, such as 1e9", to.job.samples,
            count_within<1, cases_max>);
  app.value("--small-max", "N", "The largest value in the small domain", to.job.small_max,
            count_within<1, scale_max>);
  app.value("--shard", "I/N", "Run part I of N, for merge to join", to.shard, parse_shard);
  app.text("--checkpoint", "FILE", "Save progress there, and resume from it", to.checkpoint);
  bind_run(app, to, "A budget, such as 90s or 2h; without --samples, sampling fills it");
}

void bind_sweep(Parser& app, Options& to) {
  app.list("--solver", "NAME", "Only this solver, and no canaries; repeatable",
           to.selection.solvers);
  bind_scalar(app, to);
  app.value("--time-limit", "T",
            "When a case counts as hung; default 10s, 60s if slow. For a folder, as in judge",
            to.subject.time_limit, parse_seconds);
  app.value("--memory-limit", "M", "For a folder's solutions", to.subject.memory_limit,
            parse_bytes);
  app.flag("--sanitize", "For a folder's solutions, as in judge", to.subject.sanitize, true);
  app.flag("--cold", "For a folder's solutions, as in judge", to.subject.cold, true);
  bind_job(app, to);
}

void bind_judge(Parser& app, Options& to) {
  bind_program(app, to);
  bind_job(app, to);
}

void bind_replay(Parser& app, Options& to) {
  app.text("--solver", "NAME", "A built-in solver, in place of a program", to.subject.solver);
  app.text("--input", "TEXT", "The case as a whole input file", to.input);
  app.text("--input-file", "FILE", "The case as a file; - is standard input", to.input_file);
  app.text("--domain", "NAME", "With --seed and --index: a case of a sweep", to.domain);
  app.value("--seed", "N", "The sweep's seed; default 1", to.seed, parse_seed);
  app.value("--index", "I", "Counted from 0", to.index, count_within<0, UINT64_MAX>);
  app.value("--small-max", "N", "Not needed: an index is the same case in any", to.job.small_max,
            count_within<1, scale_max>);
  app.flag("--all-moves", "Do not leave out the middle of a long plan", to.all_moves, true);
  app.each("--threads", "N", "Not needed: one case takes one thread", false, [](auto&&...) {});
  bind_scalar(app, to);
  bind_program(app, to);
}

void bind_solve(Parser& app, Options& to) {
  bind_problem(app, to, "As stepcheck list names it");
  app.text("--solver", "NAME", "Default: the problem's first", to.subject.solver);
}

void bind_hunt(Parser& app, Options& to) {
  bind_program(app, to);
  app.text("--solver", "NAME", "A built-in solver, in place of a program; default: the first",
           to.subject.solver);
  bind_run(app, to, "How long to search; default 20s");
}

void bind_contest(Parser& app, Options& to) {
  bind_problem(app, to);
  app.text("--protocol", "NAME", "testlib (default), kattis or cms: its files and exit codes",
           to.protocol);
  bind_strict(app, to);
}

void bind_export(Parser& app, Options& to) {
  bind_problem(app, to);
  app.text("--package", "SYSTEM", "kattis, testlib or cms: add all that it needs to judge",
           to.package);
  bind_seed(app, to);
}

struct Subcommand {
  std::string name;
  std::string summary;
  int (*run)(const Options&) = nullptr;
  void (*bind)(Parser&, Options&) = nullptr;
  // What follows the bound words, and the least and the most of them.
  std::tuple<std::string, std::size_t, std::size_t> operands;
  // A line each.
  std::string examples;
};

// clang-format off
const std::vector<Subcommand> subcommands{
    {"sweep", "Check every built-in solver, or the solutions of a problem folder, over every domain",
     sweep_solvers, bind_sweep, {"[PROBLEM...]", 0, SIZE_MAX},
     "  stepcheck sweep\n"
     "  stepcheck sweep ./pancakes\n"
     "  stepcheck sweep squid --solver floor --domain hard\n"
     "  stepcheck sweep squid --seed random --samples 1e9 --json report.json\n"
     "  stepcheck sweep --time 2h --shard 1/4 --checkpoint 1.checkpoint --json 1.json"},
    {"judge", "Check your own programs: source files, folders of them, executables or a command",
     judge_program, bind_judge, {"[PATH...] [-- COMMAND...]", 0, SIZE_MAX},
     "  stepcheck judge squid mine.cpp\n"
     "  stepcheck judge squid submissions/ --csv scores.csv\n"
     "  stepcheck judge bishop Main.java --strict --html report.html\n"
     "  stepcheck judge pacman --time-limit 2s -- node mine.js"},
    {"replay", "Show one case move by move", replay_case, bind_replay, {"[-- COMMAND...]", 0, 0},
     "  stepcheck replay squid --solver nearest --input '1 4 6'\n"
     "  stepcheck replay squid --solver nearest --domain uniform --seed 7 --index 123456\n"
     "  stepcheck replay bishop mine.cpp --input '1  4 4'"},
    {"hunt", "Search for the inputs that cost a program or a solver the most steps",
     hunt_worst_cases, bind_hunt, {"[-- COMMAND...]", 0, 0},
     "  stepcheck hunt squid mine.cpp\n"
     "  stepcheck hunt squid --solver floor --time 5s\n"
     "  stepcheck hunt squid --solver nearest --time 10m --seed random"},
    {"merge", "Join the reports of shards, or render one report again",
     merge_reports, bind_reports, {"REPORT.json...", 1, SIZE_MAX},
     "  stepcheck merge 1.json 2.json 3.json --json all.json\n"
     "  stepcheck merge all.json --html all.html"},
    {"solve", "Answer the input on standard input, in the judge's format",
     solve_input, bind_solve, {}, "  stepcheck solve squid --solver shortest < input.txt"},
    {"check", "Judge one answer, as a contest system's special judge",
     check_answer, bind_contest, {"INPUT OUTPUT [ANSWER]", 0, SIZE_MAX},
     "  stepcheck check squid input.txt output.txt\n"
     "  stepcheck check squid --protocol kattis input.txt answer.txt feedback/ < output.txt\n"
     "  stepcheck check squid --protocol cms input.txt answer.txt output.txt"},
    {"validate", "Say whether a file, or standard input, is a legal input", validate_input,
     bind_contest, {"[INPUT]", 0, 1}, "  stepcheck validate bishop input.txt --strict"},
    {"export", "Write a test set for a contest, as NAME.in and NAME.ans",
     export_tests, bind_export, {"DIR", 1, 1},
     "  stepcheck export squid tests\n"
     "  stepcheck export squid squid --package kattis"},
    {"init", "Write a stepcheck.toml for a problem's package, or an example in an empty folder",
     init_problem, [](Parser&, Options&) {}, {"DIR", 1, 1}, "  stepcheck init pancakes"},
    {"list", "List the problems, their solvers with their bounds, and their domains",
     list_problems, [](Parser&, Options&) {}, {"[PROBLEM...]", 0, SIZE_MAX}, "  stepcheck list"},
};
// clang-format on

// CLI11's, with the operands that it does not bind.
struct UsageFormatter : CLI::Formatter {
  std::string operands;

  std::string make_usage(const CLI::App* app, std::string name) const override {
    std::string usage = Formatter::make_usage(app, std::move(name));
    return usage.insert(usage.size() - 1, operands.empty() ? "" : " " + operands);
  }
};

std::unique_ptr<Parser> parser_for(const Subcommand& command, Options& options) {
  auto app = std::make_unique<Parser>(command.summary + ".", "stepcheck " + command.name);
  auto formatter = std::make_shared<UsageFormatter>();
  formatter->operands = std::get<0>(command.operands);
  app->formatter(formatter)->allow_extras()->footer("Examples:\n" + command.examples);
  command.bind(*app, options);
  return app;
}

std::string general_help(bool with_every_command) {
  CLI::App app{"Check solvers of contest problems against their step limits.", "stepcheck"};
  app.set_help_flag("-h,--help", "Print this; after a command, list its options");
  app.add_flag("--help-all")->description("List the options of every command");
  app.add_flag("--man-page")->description("Print the manual page");
  app.add_flag("--version")->description("Print the version and the commit");
  std::string examples = "Examples:\n";
  std::string commands_in_full;
  for (const Subcommand& command : subcommands) {
    app.add_subcommand(command.name, command.summary)->group("Commands");
    examples += lines_of(command.examples).front() + "\n";
    Options unused;
    const auto parser = parser_for(command, unused);
    // help2man would gather all that is headed "Options" in one place, and "*NAME*" is a heading.
    for (CLI::Option* option : parser->get_options()) option->group("Its options");
    commands_in_full += fmt::format("\n*{}*\n\n{}", command.name, parser->footer("")->help());
  }
  app.footer(examples +
             "\nExit codes, of every command but check:\n"
             "  0  all that was asked for ran, and passed\n"
             "  1  a counterexample; for validate, an illegal input\n"
             "  2  refused before running: bad usage or input\n"
             "  3  unfinished: interrupted, out of time, or a shard is missing\n"
             "  4  the machine or the harness is at fault");
  return app.help() + (with_every_command ? commands_in_full : "");
}

void check_operands(const Subcommand& command, const Parser& app, const Words& operands) {
  // Contest systems give `check` words such as -appes.
  const char* const option_start = command.run == check_answer ? "--" : "-";
  for (const std::string& word : operands) {
    if (word == "-" || !word.starts_with(option_start)) continue;
    Names valid;
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional() && option != app.get_help_ptr())
        valid.push_back(option->get_name());
    }
    valid.emplace_back("--help");
    throw Refusal(
        fmt::format("unknown option '{}'; {} takes {}", word, command.name, joined(valid)));
  }
  const std::string usage = lines_of(app.help()).at(1);
  const auto& [words, least, most] = command.operands;
  if (operands.size() < least) throw Refusal("an argument is missing. " + usage);
  if (operands.size() > most) throw Refusal("unexpected '" + operands[most] + "'. " + usage);
}

int show(std::string_view text) {
  print(text);
  return 0;
}

int run_subcommand(const Subcommand& command, Words words) {
  if (command.run == check_answer) words = own_check_words(words);
  if (command.run == validate_input) words = own_validate_words(words);
  Options options;
  const auto app = parser_for(command, options);
  const auto dashes = std::ranges::find(words, "--");
  if (dashes != words.end()) {
    if (app->get_option_no_throw("FILE") == nullptr)
      throw Refusal(command.name + " takes no command after --");
    options.subject.command.assign(dashes + 1, words.end());
    if (options.subject.command.empty()) throw Refusal("a command must follow --");
  }
  try {
    app->parse(Words{std::make_reverse_iterator(dashes), words.rend()});
  } catch (const CLI::CallForHelp&) {
    return show(app->help());
  } catch (const CLI::ParseError& error) {
    throw Refusal(error.what());
  }
  options.operands = app->remaining();
  check_operands(command, *app, options.operands);
  return command.run(options);
}

}  // namespace

int run_command_line(Words words) {
  const std::string name = words.empty() ? "" : words.front();
  if (contains({"--help", "-h", "help", "--help-all"}, name))
    return show(general_help(name == "--help-all"));
  if (name == "--version") return show(fmt::format("stepcheck {} ({})\n", version(), commit()));
  if (name == "--man-page") return show(manual_page());
  const Subcommand& command = named(subcommands, "command", name, &Subcommand::name);
  try {
    return run_subcommand(command, {words.begin() + 1, words.end()});
  } catch (const Refusal& refusal) {
    if (command.run != check_answer) throw;
    return answer_judge_error(refusal.what());
  }
}

}  // namespace stepcheck
