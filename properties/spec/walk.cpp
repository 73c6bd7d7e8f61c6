#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

bool Walk::run_before(std::size_t end) {
  input.text.clear();
  input.values.clear();
  input.parts.clear();
  return block(0, end);
}

bool Walk::block(std::size_t first, std::size_t end) {
  for (std::size_t at = first; at < end; at = program[at].next) {
    if (!step(at)) return false;
  }
  return true;
}

bool Walk::step(std::size_t at) {
  const Statement& statement = program[at];
  const auto excluded = [&] {
    ahead.obstacle = at;
    return false;
  };
  if (statement.kind != Statement::Kind::item) {
    const std::int64_t count = evaluate(*statement.count, ahead.names);
    if (statement.kind == Statement::Kind::require) return count != 0 || excluded();
    if (count > Wide{bytes_max}) throw TooLarge(statement.place);
    return count >= 0 ? repeat(at, count) : excluded();
  }
  const Shape shape = statement.shape(ahead.names);
  if (!statement.item->possible(shape, shape)) return excluded();
  if (shape.size() > bytes_max) throw TooLarge(statement.place);
  scratch_.clear();
  if (!fill(at, shape, scratch_)) return false;
  if (statement.is_number) ahead.names[at] = {scratch_[0], scratch_[0]};
  emit(at, shape, scratch_);
  return true;
}

void Walk::emit(std::size_t at, const Shape& shape, const Values& values) {
  input.parts.push_back(
      {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(input.values.size())});
  input.values.insert(input.values.end(), values.begin(), values.end());
  program[at].item->print(shape, values, input.text);
  if (program[at].ends_line) input.text += '\n';
  if (input.text.size() > bytes_max) throw TooLarge(program[at].place);
}

bool Walk::repeat(std::size_t at, std::int64_t count) {
  for (; count > 0; --count) {
    if (!round(at)) return false;
  }
  return true;
}

bool Walk::round(std::size_t at) {
  const std::size_t bytes = input.text.size();
  const std::size_t values = input.values.size();
  const std::size_t parts = input.parts.size();
  // Rounds that print nothing must not go on for ever either.
  if (parts > 2 * text_bytes_max) throw TooLarge(program[at].place);
  input.parts.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(values)});
  const std::int64_t effort = ahead.effort;
  if (block(at + 1, program[at].next)) {
    // A long input is no sign of a search that spins.
    ahead.effort = effort;
    return true;
  }
  ahead.effort -= saturated(input.values.size() - values) + 1;
  input.text.resize(bytes);
  input.values.resize(values);
  input.parts.resize(parts);
  return false;
}

bool Walk::settle(std::size_t at, const Shape& shape, Values& values) {
  if (!program[at].is_used) return true;
  const std::optional<std::int64_t> open = ahead.nearest_open(at, shape.range, values[0]);
  if (open) values[0] = *open;
  return open.has_value();
}

}  // namespace stepcheck::spec
