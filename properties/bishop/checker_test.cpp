#include "properties/bishop/checker.hpp"

#include "properties/bishop/black_squares.hpp"
#include "properties/bishop/parts.hpp"
#include "properties/core/testing/property.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {
namespace {

Square any_black_square() { return black_square(*position_in(black_square_count)); }

const bool registered = register_inputs("bishop", [] {
  return rc::gen::exec([] {
    Starts starts(static_cast<std::size_t>(*spanning(1, starts_max)));
    for (Square& start : starts) start = any_black_square();
    return definition().write_input(starts);
  });
});

Route route_of(std::initializer_list<Square> squares) {
  Route route;
  for (const Square square : squares) route.add(square);
  return route;
}

Route padded(Route route, std::size_t moves) {
  while (route.size() < moves) route.add(route.back());
  return route;
}

Route right_route(Square start) { return plan_of(diagonals_solver(), {start}).front(); }

// One of the four symmetries that keep black squares black.
Square mirrored(Square square, std::size_t symmetry) {
  if ((symmetry & 1U) != 0) square = {side + 1 - square.row, side + 1 - square.column};
  return (symmetry & 2U) != 0 ? Square{square.column, square.row} : square;
}

TEST(BishopChecker, VisitsTheStartAndEverySquareBetween) {
  EXPECT_EQ(check({{1, 1}}, {route_of({})}).message,
            "the route misses 31 of the 32 black squares, first (1, 3)");
  EXPECT_EQ(check({{8, 8}}, {route_of({{1, 1}, {2, 2}, {1, 3}})}).message,
            "the route misses 23 of the 32 black squares, first (1, 5)");
}

TEST(BishopChecker, RejectsARouteThatMissesOneSquare) {
  Route route = right_route({1, 1});
  route.remove_last();
  EXPECT_EQ(check({{1, 1}}, {route}).message,
            "the route misses 1 of the 32 black squares, first (8, 8)");
}

TEST(BishopChecker, RejectsAMoveOverEachEdge) {
  for (const auto& [from, to] : std::initializer_list<std::pair<Square, Square>>{
           {{1, 3}, {0, 4}}, {{8, 4}, {9, 5}}, {{3, 1}, {4, 0}}, {{4, 8}, {5, 9}}}) {
    const Verdict verdict = check({from}, {route_of({to})});
    EXPECT_EQ(verdict.kind, Kind::illegal_move);
    EXPECT_TRUE(verdict.message.ends_with("is off the board")) << verdict.message;
  }
}

TEST(BishopChecker, RejectsAMoveOffTheDiagonalsAtItsStep) {
  for (const Square to : {Square{4, 6}, Square{6, 4}, Square{5, 7}, Square{4, 5}}) {
    const Verdict verdict = check({{1, 1}}, {route_of({{4, 4}, to})});
    EXPECT_EQ(verdict.kind, Kind::illegal_move);
    EXPECT_EQ(verdict.bad_move, 2U);
  }
}

TEST(BishopChecker, CallsARouteThatWasCutOffTooLong) {
  Route route;
  while (route.try_add({1, 1})) {
  }
  EXPECT_EQ(check({{1, 1}}, {route}).message, "more than 640 moves; the limit is 64");
}

TEST(BishopChecker, WantsARouteForEachStart) {
  EXPECT_EQ(check({{1, 1}, {1, 1}}, {right_route({1, 1})}).kind, Kind::malformed_output);
  EXPECT_EQ(check({{1, 1}}, {right_route({1, 1}), right_route({1, 1})}).kind,
            Kind::malformed_output);
}

TEST(BishopChecker, ReportsAFilesMostStepsAndItsGravestFailure) {
  const Square start{1, 1};
  const Route right = right_route(start);
  const Verdict passing =
      check(Starts(4, start), {right, padded(right, 40), padded(right, 40), right});
  EXPECT_EQ(passing, (Verdict{.steps = 40, .limit = 64, .case_in_file = 1}));

  const Route illegal = route_of({{1, 2}});
  const Verdict failing =
      check(Starts(5, start), {right, padded(right, 70), illegal, illegal, right});
  EXPECT_EQ(failing.message, "case 3: move 1: (1, 1) and (1, 2) share no diagonal");
  EXPECT_EQ(failing.steps, 70U);
  EXPECT_EQ(check(Starts(2, start), {illegal, padded(right, 40)}).kind, Kind::illegal_move);
}

TEST(BishopChecker, PassesExactlyTheLimitAndFailsOneMoveMore) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Starts starts{any_black_square()};
    const Route route = plan_of(solver, starts).front();
    RC_ASSERT(check(starts, {padded(route, 64)}).passed());
    RC_ASSERT(check(starts, {padded(route, 65)}).kind == Kind::too_many_steps);
  });
}

TEST(BishopChecker, RejectsALandingMovedToAWhiteSquare) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Starts starts{any_black_square()};
    Routes routes = plan_of(solver, starts);
    const std::size_t step = *position_in(routes[0].size());
    routes[0][step].row += *rc::gen::element(-1, 1);
    const Verdict verdict = check(starts, routes);
    RC_ASSERT(verdict.kind == Kind::illegal_move && verdict.bad_move == step + 1);
  });
}

TEST(BishopChecker, GivesTheSameVerdictUnderTheBoardsSymmetries) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Square start = any_black_square();
    Route route = plan_of(solver, {start}).front();
    if (*position_in(2) == 0)
      route[*position_in(route.size())] = {*spanning(0, side + 1), *spanning(0, side + 1)};
    if (*position_in(2) == 0) route.remove_last();
    const std::size_t symmetry = *position_in(4);
    Route image;
    for (const Square square : route) image.add(mirrored(square, symmetry));
    const Verdict verdict = check({start}, {route});
    const Verdict on_image = check({mirrored(start, symmetry)}, {image});
    RC_ASSERT(on_image.kind == verdict.kind && on_image.bad_move == verdict.bad_move);
  });
}

}  // namespace
}  // namespace stepcheck::bishop
