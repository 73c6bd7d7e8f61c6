// From a solution's outputs to verdicts: by answer files, the reference, checkers and the limit.
#pragma once

#include <deque>

#include "exhaustive/folder/checker.hpp"
#include "exhaustive/folder/input_rules.hpp"
#include "exhaustive/folder/reference.hpp"

namespace stepcheck {

struct Printed {
  std::string_view input;
  std::string_view output;
};

class Jury {
 public:
  // They must outlive it.
  struct Members {
    const Manifest& manifest;
    const InputRules& rules;
    const std::deque<Tool>& checkers;
    const std::optional<Reference>& reference;
    const Memo& memo;
  };

  struct Case : Printed {
    // Its place among those that were printed. An input that several tests hold has several cases.
    std::size_t at = 0;
    const TestFile* test = nullptr;
    // Empty if the reference is too slow, or there is none.
    std::optional<std::string> answer;
    bool is_own_answer = false;
    std::optional<std::uint64_t> steps_said;
    std::string said;
    // Of a dialogue. Its `output` is what the interactor has `written` for the checkers.
    std::uint64_t queries = 0;
    std::string written;
    // It stays a pass until something says otherwise.
    Trial trial;

    [[nodiscard]] bool has_answer_file() const { return test != nullptr && test->answer; }
    [[nodiscard]] std::size_t group() const { return test != nullptr ? test->group : 0; }
  };
  // The points to reach, if they are known, and whether it is the reference that is being judged.
  struct Rival {
    std::optional<double> points;
    bool is_itself = false;
  };

  // Unless `reference_is_judged` in this run, it is held to each answer file that is used.
  Jury(Members members, bool reference_is_judged);

  // The trials of the first outputs, without those outputs: none after a failure. `by_reference`
  // says that the reference itself printed them.
  [[nodiscard]] std::vector<Trial> judge(std::span<const Printed> printed, bool by_reference,
                                         Start start) const;

  // For an input on which a solution has failed. Throws BrokenRules if no solution can be blamed.
  void demand_solvable(std::string_view input) const;
  // Whether that checker says no to an empty or a senseless output for the input.
  [[nodiscard]] bool rejects_junk(const Tool& checker, std::string_view input) const;
  // Throws unless some output has been checked against something other than itself.
  void demand_answers_checked() const;

  // The steps of `judge` that a dialogue goes through too.
  [[nodiscard]] const Members& members() const { return members_; }
  [[nodiscard]] std::vector<Case> cases_with_answer_files(std::span<const Printed> printed) const;
  // For a checker or an interactor that has accepted.
  void take_yes(const Tool& tool, Case& one, CheckerAnswer answer, Rival rival) const;
  // By the checkers and the limit, up to the first failure.
  void conclude(std::span<Case> cases, Start start) const;
  [[noreturn]] void blame_reference(const Verdict& verdict, const std::string& where) const;

 private:
  // Why no case counted as checked, at worst.
  enum class Check : std::uint8_t { none, unanswered, empty, own_answer, own_points, real };

  [[nodiscard]] std::vector<Case> cases_of(std::span<const Printed> printed, bool by_reference,
                                           Start start) const;
  void compare(Case& one) const;
  void ask(const Tool& checker, std::span<Case> cases, Start start) const;
  [[nodiscard]] Rival rival_for(const Tool& checker, const Case& one, Start start) const;
  void hold_to_limit(Case& one) const;
  void demand_passed_by_reference(std::string_view input, const std::string& more, Start) const;
  void note(Check check) const;

  Members members_;
  bool reference_is_judged_;
  bool reference_is_accepted_;
  std::shared_ptr<std::atomic<Check>> best_check_;
};

}  // namespace stepcheck
