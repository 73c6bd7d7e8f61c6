// A problem whose rules are a spec and the programs of a folder.
#include "exhaustive/folder/folder_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "exhaustive/folder/checker.hpp"
#include "exhaustive/folder/description.hpp"
#include "exhaustive/folder/domains.hpp"
#include "exhaustive/folder/steps.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

class FolderProblem final : public Problem {
 public:
  FolderProblem(Manifest manifest, int threads);

  std::string validate(std::string_view input, Layout layout, Notes& notes) const override {
    return rules_.validate(input, layout, notes);
  }
  [[nodiscard]] std::optional<std::string> objection_to(std::string_view input) const override {
    return naming(input, [&] { return rules_.objection_to(input); });
  }
  [[nodiscard]] Trial check(std::string_view input, std::string output,
                            Layout layout) const override;
  void demand_solvable(std::string_view input) const override;
  [[nodiscard]] SimplerInputs simpler_inputs(std::string_view input) const override;
  // Only the checker knows what an output means.
  [[nodiscard]] std::optional<Explanation> explain(std::string_view /*input*/,
                                                   const Trial& /*trial*/) const override {
    return std::nullopt;
  }

 private:
  void build_tools(int threads);
  [[nodiscard]] std::string answer_to(std::string_view input) const;
  [[nodiscard]] CheckerAnswer ask(std::string_view input, std::string_view output) const;
  [[nodiscard]] Verdict verdict_on(std::string_view input, std::string_view output) const;

  // Adds the input to the message of BrokenRules.
  template <class Work>
  [[nodiscard]] std::invoke_result_t<Work> naming(std::string_view input, const Work& work) const {
    try {
      return work();
    } catch (const BrokenRules& error) {
      const Words option = input_option(*this, input);
      throw BrokenRules(fmt::format("{}; no solution is blamed for {} {}", error.what(), option[0],
                                    shell_quote(option[1])));
    }
  }

  Manifest manifest_;
  std::shared_ptr<const Runners> runners_;
  Memo memo_{runners_->new_folder() + "/memo"};
  Names worker_folders_;
  std::optional<Tool> validator_, checker_, reference_, generator_;
  InputRules rules_{manifest_, validator_, memo_};
};

FolderProblem::FolderProblem(Manifest manifest, int threads)
    : Problem(describe_folder(manifest)),
      manifest_(std::move(manifest)),
      runners_(Runners::for_threads(std::max(threads, 1))) {
  description_.limit.steps = rules_.fixed_limit().value_or(no_limit);
  if (threads > 0) build_tools(threads);
  CaseCost cost;
  for (const auto* tool : {&validator_, &checker_, &reference_}) {
    if (*tool) cost = {cost.start_seconds + (*tool)->seconds_per_start(), cost.readers + 1};
  }
  if (rules_.has_spec()) domains_ = spec_domains(rules_, cost);
  if (manifest_.generator) domains_.push_back(generated_domain(generator_, memo_, cost));
  if (rules_.has_spec() && manifest_.steps != StepCounting::none)
    domains_.push_back(hunt_domain(rules_, cost));
}

void FolderProblem::build_tools(int threads) {
  const std::array roles{std::tuple{"validator", &manifest_.validator, &validator_},
                         std::tuple{"checker", &manifest_.checker, &checker_},
                         std::tuple{"reference", &manifest_.reference, &reference_},
                         std::tuple{"generator", &manifest_.generator, &generator_}};
  std::vector<SubjectOptions> all;
  for (const auto& [role, path, tool] : roles) {
    if (*path) all.push_back(tool_options(*this, **path));
  }
  fill_build_cache(all, threads);
  for (const auto& [role, path, tool] : roles) {
    if (!*path) continue;
    description_.fingerprint =
        hash_words(description_.fingerprint,
                   tool->emplace(role, tool_options(*this, **path), runners_).fingerprint());
  }
  for (int worker = 0; worker < threads; ++worker)
    worker_folders_.push_back(runners_->new_folder());
}

std::string FolderProblem::answer_to(std::string_view input) const {
  if (!reference_) return {};
  const Tool& reference = *reference_;
  return memo_.get(static_cast<std::uint64_t>(Question::answer), input, [&] {
    try {
      return reference.output_of({}, input);
    } catch (const BrokenRules& error) {
      throw BrokenRules(std::string{error.what()} + ", so the input or the reference is suspect");
    }
  });
}

// Solutions often print the same, and the reference's own output is checked for each that fails.
CheckerAnswer FolderProblem::ask(std::string_view input, std::string_view output) const {
  if (!checker_) return compare_tokens({input, output, answer_to(input)});
  const Tool& checker = *checker_;
  const std::string packed = memo_.get(hash_words(Question::check, hash_bytes(output)), input, [&] {
    const auto answer = ask_checker(checker, manifest_, worker_folders_.at(current_worker()),
                                    {input, output, answer_to(input)});
    return fmt::format("{:d}\n{}\n{}\n{}\n", answer.accepted,
                       answer.score ? fmt::to_string(*answer.score) : "", answer.message,
                       answer.steps ? fmt::to_string(*answer.steps) : "");
  });
  const Names parts = lines_of(packed);
  return {parts[0] == "1",
          parts[1].empty() ? std::nullopt : std::optional{std::strtod(parts[1].c_str(), nullptr)},
          parts[2],
          parts[3].empty() ? std::nullopt : std::optional<std::uint64_t>{std::stoull(parts[3])}};
}

Verdict FolderProblem::verdict_on(std::string_view input, std::string_view output) const {
  const auto [accepted, score, message, steps_said] = ask(input, output);
  if (!accepted)
    return {.kind = Kind::wrong_answer,
            .message = message.empty() ? "the checker says no, and no more" : message};
  if (score) {
    // Only the reference can show how many points there are. Without one, they are 1 or 100.
    const auto best = (reference_ ? ask(input, answer_to(input)) : CheckerAnswer{}).score;
    if (best ? *score < std::max(1.0, *best) : *score != 1 && *score != 100) {
      return {.kind = Kind::wrong_answer,
              .message = fmt::format("a partial score, {}{}{}{}", *score,
                                     best ? fmt::format(" to the reference's {}", *best) : "",
                                     message.empty() ? "" : ": ", message)};
    }
  }
  const auto steps = count_steps(manifest_.steps, output, steps_said);
  if (!steps)
    throw BrokenRules(fmt::format(
        "the checker's message should count the steps, as in 'ok steps 17', but it is '{}'",
        message));
  return VerdictBuilder{{"step", rules_.limit_on(input)}, *steps}.within_limit();
}

Trial FolderProblem::check(std::string_view input, std::string output, Layout layout) const {
  Trial trial = failed_trial(Kind::output_limit, "the text is longer than 16 MiB");
  try {
    if (output.size() <= text_bytes_max)
      trial.verdict = naming(input, [&] { return verdict_on(input, output); });
    if (trial.verdict.passed() && hides_its_count(manifest_.steps, output)) {
      trial.notes["steps"] =
          R"(an output that begins with a word counted as 0 steps; if its count comes later, use steps = "checker" or "lines")";
    }
  } catch (const BadText& error) {
    trial.verdict = {.kind = Kind::wrong_answer, .message = error.what()};
  }
  if (layout == Layout::strict)
    trial.notes["layout"] =
        "--strict changes nothing on a folder; only its checker can demand a layout";
  if (!trial.verdict.passed()) demand_solvable(input);
  trial.outcome = {.input_hash = hash_bytes(input),
                   .steps = trial.verdict.steps,
                   .limit = trial.verdict.limit,
                   .plan_hash = static_cast<std::uint32_t>(hash_bytes(output)),
                   .kind = trial.verdict.kind};
  trial.output = std::move(output);
  return trial;
}

void FolderProblem::demand_solvable(std::string_view input) const {
  if (!reference_) return;
  naming(input, [&, title = reference_->title()] {
    const Verdict verdict = verdict_on(input, answer_to(input));
    if (verdict.passed()) return;
    throw BrokenRules(fmt::format("{} fails too ({}: {}), so the input or the reference is suspect",
                                  title, name_of(verdict.kind), verdict.message));
  });
}

SimplerInputs FolderProblem::simpler_inputs(std::string_view input) const {
  // Without the spec, only a validator can tell a smaller input that is legal.
  if (!rules_.spec_reads(input))
    return validator_ ? Problem::simpler_inputs(input) : SimplerInputs{};
  const SimplerInputs simpler =
      rules_.with_spec([&](const spec::Spec& spec) { return spec.simpler_inputs(input); });
  return {simpler.ways, [this, simpler](std::size_t way) {
            const auto smaller =
                rules_.with_spec([&](const spec::Spec& /*spec*/) { return simpler.at(way); });
            return smaller && !objection_to(*smaller) ? smaller : std::nullopt;
          }};
}

}  // namespace

std::shared_ptr<const Problem> folder_problem(Manifest manifest, int threads) {
  return std::make_shared<FolderProblem>(std::move(manifest), threads);
}

}  // namespace stepcheck
