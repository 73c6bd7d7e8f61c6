#include "exhaustive/folder/jury.hpp"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>

#include "exhaustive/folder/steps.hpp"
#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

std::string answer_in(const std::string& path) {
  constexpr std::size_t bytes_max = std::size_t{1} << 30U;
  try {
    return with_plain_line_breaks(decode(read_file(path, bytes_max), bytes_max).text);
  } catch (const BadText& error) {
    throw Refusal(fmt::format("cannot read {}: {}", path, error.what()));
  }
}

void reject(Trial& trial, std::string why) {
  trial.verdict = {.kind = Kind::wrong_answer, .message = std::move(why)};
  trial.unanswered = false;
}

// Only then is an answer sure to be written like an output. A brute force may print less.
bool is_reference_accepted(const Manifest& manifest) {
  return !manifest.reference || std::ranges::any_of(manifest.accepted, [&](const auto& path) {
    return is_same_file(path, *manifest.reference);
  });
}

std::string remark_on(const Jury::Case& one) {
  if (one.answer || !one.trial.unanswered) return {};
  return " (the reference was too slow, so the solution's output stood in as the answer)";
}

bool is_blank(std::string_view text) { return std::ranges::all_of(text, is_space); }

}  // namespace

Jury::Jury(Members members, bool reference_is_judged)
    : members_(members),
      reference_is_judged_(reference_is_judged),
      reference_is_accepted_(is_reference_accepted(members.manifest)),
      best_check_(shared_with_forks<std::atomic<Check>>()) {}

std::vector<Jury::Case> Jury::cases_with_answer_files(std::span<const Printed> printed) const {
  std::vector<Case> cases;
  cases.reserve(printed.size());
  for (std::size_t at = 0; at < printed.size(); ++at) {
    const std::vector<const TestFile*> tests = members_.rules.tests().holding(printed[at].input);
    if (tests.empty()) cases.push_back({printed[at], at});
    for (const TestFile* test : tests) {
      cases.push_back({printed[at], at, test});
      if (test->answer) cases.back().answer = answer_in(*test->answer);
    }
  }
  return cases;
}

std::vector<Jury::Case> Jury::cases_of(std::span<const Printed> printed, bool by_reference,
                                       Start start) const {
  std::vector<Case> cases = cases_with_answer_files(printed);
  std::vector<Case*> open;
  std::vector<std::string_view> inputs;
  for (Case& one : cases) {
    if (one.answer || !members_.reference) continue;
    open.push_back(&one);
    inputs.push_back(one.input);
  }
  if (open.empty()) return cases;
  if (by_reference) {
    Names outputs;
    for (Case* one : open) {
      one->answer = outputs.emplace_back(one->output);
      one->is_own_answer = true;
    }
    members_.reference->remember(inputs, std::move(outputs), start);
  } else {
    for (std::size_t at = 0; auto& answer : members_.reference->answers_to(inputs, start))
      open[at++]->answer = std::move(answer);
  }
  return cases;
}

std::vector<Trial> Jury::judge(std::span<const Printed> printed, bool by_reference,
                               Start start) const {
  std::vector<Case> cases = cases_of(printed, by_reference, start);
  for (Case& one : cases) {
    // With no reference at all, a checker gets an empty answer file.
    one.trial.unanswered = !one.answer && (members_.reference || members_.checkers.empty());
    if (one.trial.unanswered) note(Check::unanswered);
    if (auto fault = encoding_fault(one.output)) reject(one.trial, std::move(*fault));
    if (members_.checkers.empty() && one.answer && one.trial.verdict.passed()) compare(one);
  }
  conclude(cases, start);

  std::vector<Trial> trials;
  trials.reserve(printed.size());
  for (Case& one : cases) {
    const bool passed = one.trial.verdict.passed();
    if (passed && one.has_answer_file() && !by_reference && !reference_is_judged_)
      demand_passed_by_reference(one.input, "on " + one.test->input, start);
    if (one.answer && !one.is_own_answer && (!passed || printed.size() == 1)) {
      one.trial.expected = std::move(*one.answer);
      one.trial.expected_by =
          one.has_answer_file() ? *one.test->answer : members_.reference->tool().path();
    }
    trials.resize(one.at);
    trials.push_back(std::move(one.trial));
    if (!passed) break;
  }
  return trials;
}

void Jury::conclude(std::span<Case> cases, Start start) const {
  for (const Tool& checker : members_.checkers) ask(checker, cases, start);
  for (Case& one : cases) {
    if (one.trial.verdict.passed()) hold_to_limit(one);
    if (!one.trial.verdict.passed()) return;
  }
}

void Jury::compare(Case& one) const {
  note(one.is_own_answer ? Check::own_answer : is_blank(*one.answer) ? Check::empty : Check::real);
  if (one.output == *one.answer) return;
  const std::filesystem::path giver =
      one.has_answer_file() ? *one.test->answer : members_.reference->tool().path();
  const auto found =
      difference(one.output, *one.answer, members_.manifest.groups[one.group()].comparison,
                 giver.filename().string());
  if (!found) return;
  reject(one.trial, found->message);
  one.trial.output_mark = found->output_at;
  one.trial.expected_mark = found->answer_at;
}

void Jury::ask(const Tool& checker, std::span<Case> cases, Start start) const {
  std::vector<Case*> asked;
  std::vector<CheckedTexts> texts;
  for (Case& one : cases) {
    if (!one.trial.verdict.passed()) break;
    if (one.trial.unanswered && !reference_is_accepted_) continue;
    asked.push_back(&one);
    // A right output would do as the answer, so a no counts, though a yes proves little.
    const std::string_view lacking = one.trial.unanswered ? one.output : "";
    texts.push_back({one.input, one.output, one.answer ? *one.answer : lacking, one.group()});
  }
  std::vector<CheckerAnswer> answers;
  try {
    answers = ask_checker(checker, members_.manifest, members_.memo, texts, start);
  } catch (const BrokenRules& error) {
    throw BrokenRules(error.what() + remark_on(*asked.front()));
  }
  for (std::size_t at = 0; CheckerAnswer & answer : answers) {
    Case& one = *asked[at++];
    if (!answer.accepted) {
      if (answer.message.empty()) answer.message = "the checker says no, and no more";
      return reject(one.trial, answer.message + remark_on(one));
    }
    const Rival rival = answer.points ? rival_for(checker, one, start) : Rival{};
    take_yes(checker, one, std::move(answer), rival);
    if (!one.trial.verdict.passed()) return;
  }
}

Jury::Rival Jury::rival_for(const Tool& checker, const Case& one, Start start) const {
  const Manifest& manifest = members_.manifest;
  // An accepted solution only stands in for a reference where nothing else tells.
  if (!one.answer || one.is_own_answer ||
      (!one.has_answer_file() && !manifest.reference && manifest.full_score))
    return {.is_itself = one.is_own_answer};
  const CheckedTexts texts{one.input, *one.answer, *one.answer, one.group()};
  return {ask_checker(checker, manifest, members_.memo, {&texts, 1}, start).front().points};
}

void Jury::take_yes(const Tool& tool, Case& one, CheckerAnswer answer, Rival rival) const {
  const Manifest& manifest = members_.manifest;
  one.said = std::move(answer.message);
  if (answer.steps) one.steps_said = answer.steps;
  if (one.trial.unanswered) return note(Check::unanswered);
  if (!answer.points) return note(Check::real);
  const double points = *answer.points;
  const char* const whose = rival.points ? "the answer's" : "a full score of";
  const std::optional<double> best = rival.points ? rival.points : manifest.full_score;
  if (!best && rival.is_itself) return note(Check::own_points);
  if (!best) {
    throw Unsettled(fmt::format(
        "{} gives {} points, and there is no answer with points to compare them with; set "
        "`full_score`, and `objective` if fewer are better",
        tool.title(), points));
  }
  note(Check::real);
  const double lack = manifest.objective == Objective::max ? *best - points : points - *best;
  if (lack > 1e-9 * std::abs(*best)) {
    reject(one.trial, fmt::format("a score of {}, against {} {}{}{}", points, whose, *best,
                                  one.said.empty() ? "" : ": ", one.said));
  }
}

void Jury::hold_to_limit(Case& one) const {
  const StepCounting counting = members_.manifest.steps;
  const bool is_said = counting == StepCounting::checker;
  if (is_said && !one.steps_said && !one.trial.unanswered) {
    throw Unsettled(fmt::format(
        R"(with steps = "checker", the {}'s message must name one count, as in 'ok steps 17', but it is '{}')",
        members_.checkers.empty() ? "interactor" : "checker", one.said));
  }
  // The output of several tests is not one plan, so each is counted when it is run alone.
  const std::uint64_t steps = is_said                             ? one.steps_said.value_or(0)
                              : counting == StepCounting::queries ? one.queries
                              : members_.rules.tests_with_limits(one.input).count > 0
                                  ? 0
                                  : count_steps(counting, one.output);
  one.trial.verdict =
      VerdictBuilder{{noun_of(counting), members_.rules.limit_on(one.input)}, steps}.within_limit();
}

void Jury::demand_solvable(std::string_view input) const {
  const std::vector<const TestFile*> tests = members_.rules.tests().holding(input);
  if (std::ranges::none_of(tests, [](const TestFile* test) { return test->answer.has_value(); }))
    demand_passed_by_reference(input, "too", Start::cold);
}

void Jury::demand_passed_by_reference(std::string_view input, const std::string& more,
                                      Start start) const {
  if (!members_.reference) return;
  const auto answer = members_.reference->answers_to({&input, 1}, start).front();
  if (!answer) return;
  if (answer->empty()) members_.reference->demand_no_answer_elsewhere(input);
  const Printed printed{input, *answer};
  const Verdict verdict = judge({&printed, 1}, true, start).front().verdict;
  if (!verdict.passed()) blame_reference(verdict, more);
}

void Jury::blame_reference(const Verdict& verdict, const std::string& where) const {
  throw BrokenRules(fmt::format("{} fails {} ({}: {}), so the input or the reference is suspect",
                                members_.reference->tool().title(), where, name_of(verdict.kind),
                                verdict.message));
}

bool Jury::rejects_junk(const Tool& checker, std::string_view input) const {
  const Printed printed{input, ""};
  const Case one = cases_of({&printed, 1}, false, Start::cold).front();
  return std::ranges::any_of(
      std::array{"", "?! junk\n", "999999937 -5 0\n"}, [&](const char* junk) {
        const CheckedTexts texts{input, junk, one.answer ? *one.answer : std::string_view{},
                                 one.group()};
        const CheckerAnswer answer =
            ask_checker(checker, members_.manifest, members_.memo, {&texts, 1}, Start::cold)
                .front();
        // Points are held to others later.
        return !answer.accepted || answer.points;
      });
}

void Jury::note(Check check) const {
  for (Check best = *best_check_;
       best < check && !best_check_->compare_exchange_weak(best, check);) {
  }
}

void Jury::demand_answers_checked() const {
  const std::string reference = members_.reference ? members_.reference->tool().path() : "";
  switch (best_check_->load()) {
    case Check::real:
    case Check::none:
      return;
    case Check::own_points:
      throw Unsettled("the points of " + reference +
                      " were only compared with themselves; set `full_score`");
    case Check::own_answer:
      throw Unsettled("the answers of " + reference +
                      " were only compared with themselves; name a `checker`, another solution as "
                      "the `reference`, or `tests` with answer files");
    case Check::empty:
      throw Unsettled(
          "every answer was empty, so nothing was compared; if the solutions write to a file, name "
          "it under `files`");
    case Check::unanswered:
      throw BrokenRules(reference.empty()
                            ? "no input that ran has an answer file, and there is no `reference`"
                            : "the reference " + reference + " was too slow for every input");
  }
}

}  // namespace stepcheck
