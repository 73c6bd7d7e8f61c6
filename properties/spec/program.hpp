// A parsed spec: its statements in one list, with each repeat's body right behind it.
#pragma once

#include <string_view>

#include "properties/spec/expression.hpp"
#include "properties/spec/item.hpp"

namespace stepcheck::spec {

struct Statement {
  enum class Kind : std::uint8_t { item, repeat, require };

  Kind kind = Kind::item;
  Place place;
  std::shared_ptr<const Item> item;
  // A repeat's count, a require's condition, or how many entries an item has.
  Expression count;
  Expression low;
  Expression high;
  // These two may be missing.
  Expression sum;
  Expression per_line;
  bool ends_line = false;
  // One integer, which may have a name.
  bool is_number = false;

  // The next statement of the same block, and the end of that block.
  std::size_t next = 0;
  std::size_t block_end = 0;
  // Whether a later statement uses this number at all, and whether as a size.
  bool is_used = false;
  bool is_size = false;

  [[nodiscard]] bool is_graph() const { return item && item->width() == 2; }
  [[nodiscard]] Shape shape(const Names& names) const;
};

struct Program {
  std::vector<Statement> statements;
  // May be missing.
  Expression limit;
  // In all of its expressions.
  std::int64_t terms = 0;

  [[nodiscard]] std::size_t size() const { return statements.size(); }
  const Statement& operator[](std::size_t at) const { return statements[at]; }
  // Throws LimitError.
  [[nodiscard]] std::uint64_t limit_under(const Names& names) const;
};

Program parse_program(std::string_view text, std::string_view limit);

}  // namespace stepcheck::spec
