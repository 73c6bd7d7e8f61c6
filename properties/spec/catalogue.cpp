#include "properties/spec/catalogue.hpp"

#include <fmt/format.h>

#include <array>

#include "properties/core/printable.hpp"
#include "properties/spec/arguments.hpp"
#include "properties/spec/graph.hpp"
#include "properties/spec/words.hpp"

namespace stepcheck::spec {
namespace {

using Statements = std::vector<Statement>;

Statement number_in(const Argument& range, std::shared_ptr<const Item> item) {
  return {.item = std::move(item),
          .count = constant(1),
          .low = range.value,
          .high = range.high,
          .is_number = true};
}

Expression less_one(const Expression& term) {
  return combine(Operator::subtract, term, constant(1), term->place);
}

// Gives the statement the range of `size` labels, which start at the option `from`.
Statement labelled(Statement statement, const Expression& size, Arguments& arguments) {
  const Expression from = arguments.option("from");
  statement.low = from ? from : constant(1);
  statement.high = combine(Operator::add, less_one(size), statement.low, size->place);
  return statement;
}

Statement list_of(std::shared_ptr<Item> item, Expression count, Arguments& arguments) {
  const Expression per_line = arguments.option("per_line");
  item->has_own_lines = per_line != nullptr;
  return {.item = std::move(item), .count = std::move(count), .per_line = per_line};
}

Statement letters_of(Expression count, Arguments& arguments) {
  const auto [set, written] = arguments.character_set();
  return {.item = std::make_shared<Letters>(set, written),
          .count = std::move(count),
          .low = constant(1),
          .high = constant(std::ssize(set))};
}

Statements make_int(Arguments& arguments, std::size_t /*first*/) {
  const std::string& name = arguments.call().name;
  return {
      number_in(arguments.range(), std::make_shared<Numbers>(name.empty() ? "an integer" : name))};
}

Statements make_ints(Arguments& arguments, std::size_t /*first*/) {
  const Expression count = arguments.number();
  const Argument& range = arguments.range();
  const bool distinct = arguments.flag("distinct");
  const bool sorted = arguments.flag("sorted");
  const Expression sum = arguments.option("sum");
  const ListRules rules{distinct, sorted, sum != nullptr};
  Statement list = list_of(std::make_shared<Numbers>("an integer", rules), count, arguments);
  list.low = range.value;
  list.high = range.high;
  list.sum = sum;
  return {list};
}

Statements make_permutation(Arguments& arguments, std::size_t /*first*/) {
  const Expression count = arguments.number();
  return {labelled(list_of(std::make_shared<Permutation>(), count, arguments), count, arguments)};
}

Statements make_string(Arguments& arguments, std::size_t first) {
  if (!arguments.range_is_next()) return {letters_of(arguments.number(), arguments)};
  const Statement length = number_in(arguments.range(), std::make_shared<Length>());
  const auto name = std::make_shared<Term>(Term{.op = Operator::name, .statement = first});
  return {length, letters_of(name, arguments)};
}

Statements make_one_of(Arguments& arguments, std::size_t /*first*/) {
  const std::vector<std::string> words = arguments.words();
  return {{.item = std::make_shared<OneOf>(words),
           .count = constant(1),
           .low = constant(1),
           .high = constant(std::ssize(words))}};
}

Statements make_grid(Arguments& arguments, std::size_t /*first*/) {
  const Statement rows{.kind = Statement::Kind::repeat, .count = arguments.number()};
  return {rows, letters_of(arguments.number(), arguments)};
}

Statements make_tree(Arguments& arguments, std::size_t /*first*/) {
  const Expression nodes = arguments.number();
  const auto tree = std::make_shared<Graph>(GraphRules{.connected = true});
  return {labelled({.item = tree, .count = less_one(nodes)}, nodes, arguments)};
}

Statements make_graph(Arguments& arguments, std::size_t /*first*/) {
  const Expression nodes = arguments.number();
  const Expression edges = arguments.number();
  const GraphRules rules{arguments.flag("connected"), arguments.flag("directed")};
  return {labelled({.item = std::make_shared<Graph>(rules), .count = edges}, nodes, arguments)};
}

struct Entry {
  std::string_view name;
  std::string_view usage;
  Statements (*make)(Arguments&, std::size_t first);
};

constexpr std::array catalogue{
    Entry{"int", "int(LO..HI)", make_int},
    Entry{"ints", "ints(N, LO..HI)", make_ints},
    Entry{"permutation", "permutation(N)", make_permutation},
    Entry{"string", R"(string(N, "a-z"))", make_string},
    Entry{"one_of", R"(one_of("left", "right"))", make_one_of},
    Entry{"grid", R"(grid(R, C, ".#"))", make_grid},
    Entry{"tree", "tree(N)", make_tree},
    Entry{"graph", "graph(N, M)", make_graph},
};

}  // namespace

std::vector<Statement> statements_of(const Call& call, std::size_t first) {
  std::vector<std::string_view> names;
  for (const Entry& entry : catalogue) {
    names.push_back(entry.name);
    if (entry.name != call.item) continue;
    Arguments arguments{call, entry.usage};
    Statements statements = entry.make(arguments, first);
    arguments.finish();
    for (Statement& statement : statements) statement.place = call.place;
    return statements;
  }
  call.place.fail(fmt::format("expected one of the items {}, found '{}'", fmt::join(names, ", "),
                              printable_start(call.item, 20)));
}

}  // namespace stepcheck::spec
