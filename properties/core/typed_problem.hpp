// Puts a Definition behind the Problem interface. Dispatch is virtual for a block, never for a
// step.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "properties/core/case_runner.hpp"

namespace stepcheck {

template <class Types>
class TypedProblem final : public Problem {
 public:
  using Input = typename Types::Input;

  explicit TypedProblem(Definition<Types> definition) : definition_(std::move(definition)) {
    for (const auto& solver : definition_.solvers) solvers_.push_back({solver.info, std::nullopt});
    for (const auto& [solver, expected] : definition_.canaries) {
      solvers_.push_back({solver.info, expected});
    }
    for (const auto& domain : definition_.domains) domains_.push_back(domain.info);
  }

  [[nodiscard]] const Description& description() const override { return definition_.description; }
  [[nodiscard]] const std::vector<SolverEntry>& solvers() const override { return solvers_; }
  [[nodiscard]] const std::vector<DomainInfo>& domains() const override { return domains_; }
  [[nodiscard]] const std::vector<SearchSpace>& search_spaces() const override {
    return definition_.search_spaces;
  }

  [[nodiscard]] std::string input_at(const CaseSource& source, std::uint64_t index) const override {
    Input input{};
    domain_named(source.domain).fill(source.options, index, {&input, 1});
    return definition_.write_input(input);
  }

  [[nodiscard]] std::string tidy_input(Reader& reader) const override {
    return definition_.write_input(read_whole_input(reader));
  }

  [[nodiscard]] std::vector<std::optional<std::string>> simpler_inputs(
      std::string_view input) const override {
    std::vector<std::optional<std::string>> texts;
    for (const auto& simpler : definition_.simpler_inputs(parse(input))) {
      texts.push_back(simpler ? std::optional{definition_.write_input(*simpler)} : std::nullopt);
    }
    return texts;
  }

  [[nodiscard]] Place start_place(std::string_view input) const override {
    return definition_.start_place(parse(input));
  }

  VectorCheck run_block(const BlockRequest& request, std::span<Outcome> outcomes) const override {
    CaseRunner<Types> runner{definition_, solver_named(request.solver)};
    std::vector<Input> inputs(outcomes.size());
    domain_named(request.source.domain).fill(request.source.options, request.first, inputs);
    if (request.path == Path::vector_if_any && runner.has_vector_path()) {
      return run_on_vectors(runner, request, inputs, outcomes);
    }
    for (std::size_t at = 0; at < inputs.size(); ++at) {
      request.in_flight.store(request.first + at, std::memory_order_relaxed);
      outcomes[at] = runner.run(inputs[at]);
    }
    return {};
  }

  [[nodiscard]] Trial run_one(std::string_view solver, std::string_view input_text,
                              Path path) const override {
    const Input input = parse(input_text);
    CaseRunner<Types> runner{definition_, solver_named(solver)};
    Trial trial{.outcome = runner.run(input)};
    trial.verdict = runner.verdict();
    if (trial.verdict.kind != Kind::runtime_error)
      trial.output = definition_.write_plan(runner.plan());
    if (path == Path::vector_if_any && runner.has_vector_path()) {
      Outcome on_vectors;
      trial.paths_disagree =
          runner.run_batch({&input, 1}, {&on_vectors, 1}) || on_vectors != trial.outcome;
    }
    return trial;
  }

  [[nodiscard]] Trial check_output(std::string_view input_text, std::string output,
                                   Layout layout) const override {
    const Input input = parse(input_text);
    Trial trial{.output = std::move(output)};
    typename Types::Plan plan;
    try {
      Reader reader{trial.output, layout};
      plan = definition_.read_plan(reader, input);
      reader.finish();
      trial.notes = reader.notes();
      trial.verdict = definition_.check(input, plan);
    } catch (const BadText& error) {
      trial.verdict = {.kind = trial.output.size() > text_bytes_max ? Kind::output_limit
                                                                    : Kind::malformed_output,
                       .message = error.what()};
    }
    trial.outcome = outcome_of(definition_, input, plan, trial.verdict);
    return trial;
  }

  [[nodiscard]] std::optional<Explanation> explain(std::string_view input_text,
                                                   const Trial& trial) const override {
    if (!has_a_plan(trial.verdict.kind)) return std::nullopt;
    const Input input = parse(input_text);
    Reader reader{trial.output, Layout::lenient};
    return definition_.explain(input, definition_.read_plan(reader, input), trial.verdict);
  }

 private:
  static VectorCheck run_on_vectors(CaseRunner<Types>& runner, const BlockRequest& request,
                                    std::span<const Input> inputs, std::span<Outcome> outcomes) {
    VectorCheck check;
    const auto disagree = [&](std::size_t at) {
      check.first_disagreement =
          std::min(request.first + at, check.first_disagreement.value_or(UINT64_MAX));
    };
    for (std::size_t at = 0; at < inputs.size(); at += batch_size) {
      const std::size_t count = std::min(batch_size, inputs.size() - at);
      request.in_flight.store(request.first + at, std::memory_order_relaxed);
      const auto column = runner.run_batch(inputs.subspan(at, count), outcomes.subspan(at, count));
      if (column) disagree(at + *column);
    }
    // A slice of every block runs both ways. It moves from block to block, over all the lanes.
    constexpr std::size_t slice_size = 16;
    const std::size_t slices = (inputs.size() + slice_size - 1) / slice_size;
    const std::size_t slice = request.first / inputs.size() % slices * slice_size;
    for (std::size_t at = slice; at < std::min(slice + slice_size, inputs.size()); ++at) {
      request.in_flight.store(request.first + at, std::memory_order_relaxed);
      if (runner.run(inputs[at]) != outcomes[at]) disagree(at);
      ++check.cases_compared;
    }
    if (runner.target() != nullptr) check.target = runner.target();
    return check;
  }

  Input read_whole_input(Reader& reader) const {
    Input input = definition_.read_input(reader);
    reader.end_line();
    reader.finish();
    return input;
  }

  [[nodiscard]] Input parse(std::string_view text) const {
    Reader reader{text, Layout::lenient};
    return read_whole_input(reader);
  }

  [[nodiscard]] const Solver<Types>& solver_named(std::string_view name) const {
    for (const auto& solver : definition_.solvers) {
      if (solver.info.name == name) return solver;
    }
    for (const auto& canary : definition_.canaries) {
      if (canary.solver.info.name == name) return canary.solver;
    }
    throw std::out_of_range("no solver is named " + std::string{name});
  }

  [[nodiscard]] const Domain<Input>& domain_named(std::string_view name) const {
    for (const auto& domain : definition_.domains) {
      if (domain.info.name == name) return domain;
    }
    throw std::out_of_range("no domain is named " + std::string{name});
  }

  Definition<Types> definition_;
  std::vector<SolverEntry> solvers_;
  std::vector<DomainInfo> domains_;
};

}  // namespace stepcheck
