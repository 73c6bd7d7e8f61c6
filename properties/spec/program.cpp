#include "properties/spec/program.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include "properties/spec/catalogue.hpp"
#include "properties/spec/words.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::size_t spec_bytes_max = 65'536;
constexpr std::size_t statements_max = 256;
constexpr std::size_t repeats_deep_max = 8;

void demand_utf8(std::string_view line, std::size_t number) {
  const auto* const bad = utf8::find_invalid(line.begin(), line.end());
  if (bad == line.end()) return;
  const auto before = static_cast<std::size_t>(utf8::distance(line.begin(), bad));
  Place{number, before + 1}.fail("expected text in UTF-8");
}

class Builder : public CallSink {
 public:
  void add_line(std::string_view text, std::size_t number) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos || text[first] == '#') return;
    demand_utf8(text, number);
    const Place place{number, first + 1};
    indent_to(text.substr(0, first), place);
    line_start_ = program_.size();
    const Line line = parse_line(text, number, scope_, *this);
    if (line.require) {
      add({.kind = Statement::Kind::require, .place = place, .count = line.require});
    } else if (line.repeat) {
      if (blocks_.size() > repeats_deep_max) place.fail("expected repeats at most 8 deep");
      blocks_.push_back({.repeat = program_.size(), .outer = scope_});
      add({.kind = Statement::Kind::repeat, .place = place, .count = line.repeat});
    } else {
      Statement& last = program_.statements.back();
      last.ends_line = !last.item->has_own_lines;
    }
  }

  void on_call(const Call& call) override {
    if (program_.size() > line_start_ && line_closer_) line_closer_->raise();
    const std::size_t first = program_.size();
    for (Statement& statement : statements_of(call, first)) add(std::move(statement));
    const Statement& head = program_[first];
    line_closer_.reset();
    if (head.kind == Statement::Kind::repeat || head.item->has_own_lines) {
      line_closer_ = {call.place, "expected this item on a line of its own, as it prints lines"};
      if (first > line_start_) line_closer_->raise();
    } else if (dynamic_cast<const Length*>(head.item.get()) && ranges_[first].holds(0)) {
      line_closer_ = {call.place, "expected a string that may be empty to be last on its line"};
    }
    if (head.kind == Statement::Kind::repeat) program_.statements[first].next = program_.size();
    if (call.name.empty()) return;
    if (call.item != "int") call.place.fail("expected int(...), the one item that takes a name");
    if (!scope_.emplace(call.name, first).second) {
      call.name_place.fail(fmt::format("expected a new name, but '{}' is taken", call.name));
    }
  }

  Program finish(std::string_view limit) {
    while (blocks_.size() > 1) close_block();
    if (!has_item_from(0)) Place{}.fail("expected an item, such as int(1..10)");
    mark_block(0, program_.size());
    if (limit.find_first_not_of(" \t\r\n") == std::string_view::npos) return program_;
    try {
      if (limit.size() > spec_bytes_max) Place{}.fail("expected a limit of at most 64 KiB");
      demand_utf8(limit, 1);
      program_.limit = parse_expression(limit, scope_);
    } catch (const SpecError& error) {
      throw LimitError(error.line, error.column, error.what());
    }
    return program_;
  }

 private:
  struct Block {
    std::size_t repeat = 0;
    Scope outer;
    // Known from its first line.
    std::optional<std::string_view> indent;
  };

  // Why no further item may follow on this line.
  struct Objection {
    Place place;
    std::string message;

    [[noreturn]] void raise() const { place.fail(message); }
  };

  void indent_to(std::string_view indent, Place place) {
    if (!blocks_.back().indent) {
      const std::string_view outer = blocks_.size() > 1 ? *blocks_[blocks_.size() - 2].indent : "";
      if (blocks_.size() > 1 && (indent == outer || !indent.starts_with(outer))) {
        place.fail("expected a line indented further than its 'repeat'");
      }
      blocks_.back().indent = indent;
    }
    while (blocks_.size() > 1 && indent.size() < blocks_.back().indent->size()) close_block();
    if (indent != *blocks_.back().indent) {
      place.fail("expected the same spaces and tabs before this line as before those of its block");
    }
  }

  void close_block() {
    Statement& repeat = program_.statements[blocks_.back().repeat];
    if (!has_item_from(blocks_.back().repeat)) {
      repeat.place.fail("expected indented lines with an item below 'repeat'");
    }
    repeat.next = program_.size();
    scope_ = std::move(blocks_.back().outer);
    blocks_.pop_back();
  }

  [[nodiscard]] bool has_item_from(std::size_t first) const {
    while (first < program_.size() && !program_[first].item) ++first;
    return first < program_.size();
  }

  void add(Statement statement) {
    if (program_.size() == statements_max) {
      statement.place.fail("expected at most 256 items, repeats and requires");
    }
    mark_uses(statement.count, statement.kind != Statement::Kind::require);
    mark_uses(statement.high, statement.is_graph());
    for (const Expression& other : {statement.low, statement.sum, statement.per_line}) {
      mark_uses(other, false);
    }
    Range range;
    if (statement.is_number) {
      range = {bounds(*statement.low, ranges_).low, bounds(*statement.high, ranges_).high};
    }
    ranges_.push_back(range.empty() ? Range{} : range);
    statement.next = program_.size() + 1;
    program_.statements.push_back(std::move(statement));
  }

  void mark_uses(const Expression& term, bool as_size) {
    if (!term) return;
    ++program_.terms;
    mark_uses(term->left, as_size);
    mark_uses(term->right, as_size);
    if (term->op != Operator::name) return;
    program_.statements[term->statement].is_used = true;
    program_.statements[term->statement].is_size |= as_size;
  }

  void mark_block(std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; at = program_[at].next) {
      program_.statements[at].block_end = end;
      mark_block(at + 1, program_[at].next);
    }
  }

  Program program_;
  Scope scope_;
  Names ranges_;
  std::vector<Block> blocks_{1};
  std::size_t line_start_ = 0;
  std::optional<Objection> line_closer_;
};

}  // namespace

Shape Statement::shape(const Names& names) const {
  return {evaluate(*count, names),
          {evaluate(*low, names), evaluate(*high, names)},
          sum ? evaluate(*sum, names) : 0,
          per_line ? evaluate(*per_line, names) : 1};
}

std::uint64_t Program::limit_under(const Names& names) const {
  if (!limit) return std::numeric_limits<std::uint64_t>::max();
  try {
    const std::int64_t steps = evaluate(*limit, names);
    if (steps < 0) Place{}.fail(fmt::format("expected a limit of 0 or more, found {}", steps));
    return static_cast<std::uint64_t>(steps);
  } catch (const SpecError& error) {
    throw LimitError(error.line, error.column, error.what());
  }
}

Program parse_program(std::string_view text, std::string_view limit) {
  if (text.size() > spec_bytes_max) Place{}.fail("expected a spec of at most 64 KiB");
  Builder builder;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    builder.add_line(line, number);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return builder.finish(limit);
}

}  // namespace stepcheck::spec
