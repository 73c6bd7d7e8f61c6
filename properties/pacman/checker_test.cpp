#include "properties/pacman/checker.hpp"

#include "properties/core/testing/property.hpp"
#include "properties/pacman/parts.hpp"
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {
namespace {

Cell any_cell() { return {*spanning(0, side - 1), *spanning(0, side - 1)}; }

const bool registered = register_inputs(
    "pacman", [] { return rc::gen::exec([] { return definition().write_input(any_cell()); }); });

Walk walk_of(std::initializer_list<Cell> cells) {
  Walk walk;
  for (const Cell cell : cells) walk.add(cell);
  return walk;
}

void pad_to(Walk& walk, std::size_t steps) {
  while (walk.size() - 1 < steps) walk.try_add(walk[walk.size() - 2]);
}

// One of the square's eight symmetries.
Cell mirrored(Cell cell, std::size_t symmetry) {
  if ((symmetry & 1U) != 0) cell.row = side - 1 - cell.row;
  if ((symmetry & 2U) != 0) cell.column = side - 1 - cell.column;
  return (symmetry & 4U) != 0 ? Cell{cell.column, cell.row} : cell;
}

TEST(PacmanChecker, RejectsAWalkWithNoCell) {
  EXPECT_EQ(check({0, 0}, {}).kind, Kind::malformed_output);
}

TEST(PacmanChecker, RejectsAWalkThatBeginsElsewhere) {
  EXPECT_EQ(check({0, 1}, plan_of(cycle_solver(), {0, 0})).kind, Kind::wrong_start);
  EXPECT_EQ(check({1, 0}, plan_of(cycle_solver(), {0, 0})).kind, Kind::wrong_start);
}

TEST(PacmanChecker, RejectsAStepOverEachEdge) {
  for (const auto& [from, to] : std::initializer_list<std::pair<Cell, Cell>>{
           {{0, 5}, {-1, 5}}, {{9, 5}, {10, 5}}, {{5, 0}, {5, -1}}, {{5, 9}, {5, 10}}}) {
    const Verdict verdict = check(from, walk_of({from, to}));
    EXPECT_EQ(verdict.kind, Kind::illegal_move);
    EXPECT_TRUE(verdict.message.ends_with("is off the grid")) << verdict.message;
  }
}

TEST(PacmanChecker, RejectsStayingPutJumpingAndDiagonalsAtTheirStep) {
  for (const Cell to : {Cell{4, 5}, Cell{4, 7}, Cell{5, 6}, Cell{6, 5}, Cell{6, 4}}) {
    const Verdict verdict = check({4, 4}, walk_of({{4, 4}, {4, 5}, to}));
    EXPECT_EQ(verdict.kind, Kind::illegal_move);
    EXPECT_EQ(verdict.bad_move, 2U);
  }
}

TEST(PacmanChecker, NamesTheMissedCellBeforeTheLength) {
  Walk walk = plan_of(cycle_solver(), {0, 0});
  walk.remove_last();
  pad_to(walk, step_limit + 1);
  EXPECT_EQ(check({0, 0}, walk).message, "the walk misses 1 of the 100 cells, first (1, 0)");
}

TEST(PacmanChecker, CallsAWalkThatWasCutOffTooLong) {
  Walk walk = walk_of({{0, 0}, {0, 1}});
  while (walk.try_add(walk[walk.size() - 2])) {
  }
  EXPECT_EQ(check({0, 0}, walk).message, "more than 100000 steps; the limit is 10000");
}

TEST(PacmanChecker, PassesExactlyTheLimitAndFailsOneStepMore) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Cell start = any_cell();
    Walk walk = plan_of(solver, start);
    pad_to(walk, 10'000);
    RC_ASSERT(check(start, walk).passed());
    pad_to(walk, 10'001);
    RC_ASSERT(check(start, walk).kind == Kind::too_many_steps);
  });
}

TEST(PacmanChecker, RejectsAWalkWithACellLeftOut) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Cell start = any_cell();
    const Walk whole = plan_of(solver, start);
    const std::size_t gap = *position_in(whole.size() - 1);
    Walk walk;
    for (std::size_t at = 0; at < whole.size(); ++at) {
      if (at != gap) walk.add(whole[at]);
    }
    RC_ASSERT(check(start, walk).kind == (gap == 0 ? Kind::wrong_start : Kind::illegal_move));
  });
}

TEST(PacmanChecker, GivesTheSameVerdictUnderTheGridsSymmetries) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Cell start = any_cell();
    Walk walk = plan_of(solver, start);
    if (*position_in(2) == 0)
      walk[*position_in(walk.size())] = {*spanning(-1, side), *spanning(-1, side)};
    if (*position_in(2) == 0) walk.remove_last();
    const std::size_t symmetry = *position_in(8);
    Walk image;
    for (const Cell cell : walk) image.add(mirrored(cell, symmetry));
    const Verdict verdict = check(start, walk);
    const Verdict on_image = check(mirrored(start, symmetry), image);
    RC_ASSERT(on_image.kind == verdict.kind && on_image.bad_move == verdict.bad_move);
  });
}

}  // namespace
}  // namespace stepcheck::pacman
