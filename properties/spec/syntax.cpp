#include "properties/spec/syntax.hpp"

#include <fmt/core.h>

#include <charconv>
#include <tao/pegtl.hpp>
#include <utility>

#include "properties/core/characters.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck::spec {
namespace grammar {
namespace {

using namespace tao::pegtl;

constexpr std::size_t depth_max = 64;
constexpr std::size_t operators_max = 256;

struct Parse {
  std::string_view text;
  std::size_t line_number;
  const Scope& scope;
  CallSink* sink;
  std::vector<Expression> stack;
  std::size_t depth = 0;
  std::size_t operators = 0;
  Call call;
  Line line;

  [[nodiscard]] Place place(const char* at) const {
    return {line_number, count_characters({text.data(), at}) + 1};
  }
  Expression pop() {
    Expression top = std::move(stack.back());
    stack.pop_back();
    return top;
  }
  void push(Operator op, Expression left, Expression right, const char* at) {
    if (++operators > operators_max) place(at).fail("expected at most 256 operators on a line");
    stack.push_back(combine(op, std::move(left), std::move(right), place(at)));
  }
  [[noreturn]] void expected(std::string_view what, const char* at) const {
    const std::string_view rest = text.substr(static_cast<std::size_t>(at - text.data()));
    if (rest.empty()) place(at).fail(fmt::format("expected {}, but the line ends", what));
    place(at).fail(fmt::format("expected {}, found '{}'", what, printable_start(rest, 20)));
  }
};

// A rule with `act` has it called on the text that it matched. One with `expected` must match.
// clang-format off
struct Gap : star<space> {};
template <char... Letters> struct Sign : seq<string<Letters...>, Gap> {};
template <char... Letters> struct Word : seq<keyword<Letters...>, Gap> {};
struct Reserved : sor<keyword<'a', 'n', 'd'>, keyword<'o', 'r'>, keyword<'n', 'o', 't'>> {};
struct Identifier : seq<not_at<Reserved>, identifier> {};
struct Assign : seq<one<'='>, not_at<one<'='>>, Gap> {};
template <class Rule> struct Operand : seq<Rule> {
  static constexpr auto expected = "a number, a name or '('";
};
struct Open : Sign<'('> { static constexpr auto expected = "'('"; };
struct Close : Sign<')'> { static constexpr auto expected = "')'"; };
struct Comma : Sign<','> { static constexpr auto expected = "','"; };
struct Either;
struct Signed;
struct Negation;
// clang-format on

struct Number : plus<digit> {
  static void act(std::string_view text, Parse& parse) {
    const Place place = parse.place(text.data());
    std::uint64_t value = 0;
    const auto error = std::from_chars(text.data(), text.data() + text.size(), value).ec;
    if (error != std::errc{} || value > magnitude(int_min)) {
      parse.expected("a number within 64 bits", text.data());
    }
    parse.stack.push_back(value == magnitude(int_min)
                              ? combine(Operator::power, constant(2), constant(63), place)
                              : constant(saturated(value), place));
  }
};

struct Name : seq<Identifier> {
  static void act(std::string_view text, Parse& parse) {
    const Place place = parse.place(text.data());
    const auto found = parse.scope.find(text);
    if (found == parse.scope.end()) place.fail(unknown_name(text));
    parse.stack.push_back(std::make_shared<Term>(
        Term{.op = Operator::name, .place = place, .statement = found->second}));
  }
};

// An operator and its right side. `Swapped` turns > into <.
template <Operator Op, class Mark, class Right, bool Swapped = false>
struct Infix : seq<Mark, Operand<Right>> {
  static void act(std::string_view text, Parse& parse) {
    Expression right = parse.pop();
    Expression left = parse.pop();
    if (Swapped) left.swap(right);
    parse.push(Op, std::move(left), std::move(right), text.data());
  }
};

// -x is 0 - x, and `not x` is 0 == x.
template <Operator Op, class Rule>
struct Prefix : seq<Rule> {
  static void act(std::string_view text, Parse& parse) {
    if (Op == Operator::abs) return parse.push(Op, parse.pop(), constant(0), text.data());
    parse.push(Op, constant(0), parse.pop(), text.data());
  }
};

// clang-format off
template <Operator Op, class Function>
struct Extreme : seq<Function, Sign<'('>, Operand<Either>, Infix<Op, Comma, Either>,
                     star<Infix<Op, Sign<','>, Either>>, Close> {};
struct Atom : sor<Extreme<Operator::min, Word<'m', 'i', 'n'>>,
                  Extreme<Operator::max, Word<'m', 'a', 'x'>>,
                  Prefix<Operator::abs, seq<Word<'a', 'b', 's'>, Sign<'('>, Operand<Either>, Close>>,
                  seq<Sign<'('>, Operand<Either>, Close>, seq<sor<Number, Name>, Gap>> {};
struct Signed : sor<Prefix<Operator::subtract, seq<Sign<'-'>, Operand<Signed>>>,
                    seq<Atom, opt<Infix<Operator::power, Sign<'^'>, Signed>>>> {};
struct Product : seq<Signed, star<sor<Infix<Operator::multiply, Sign<'*'>, Signed>,
                                      Infix<Operator::divide, Sign<'/'>, Signed>,
                                      Infix<Operator::remainder, Sign<'%'>, Signed>>>> {};
struct Sum : seq<Product, star<sor<Infix<Operator::add, Sign<'+'>, Product>,
                                   Infix<Operator::subtract, Sign<'-'>, Product>>>> {};
struct Unchained : not_at<sor<one<'<', '>'>, seq<one<'=', '!'>, one<'='>>>> {
  static constexpr auto expected = "'and' between two comparisons";
};
struct Comparison : seq<Sum, opt<sor<Infix<Operator::at_most, Sign<'<', '='>, Sum>,
                                     Infix<Operator::at_most, Sign<'>', '='>, Sum, true>,
                                     Infix<Operator::less, Sign<'<'>, Sum>,
                                     Infix<Operator::less, Sign<'>'>, Sum, true>,
                                     Infix<Operator::equal, Sign<'=', '='>, Sum>,
                                     Infix<Operator::unequal, Sign<'!', '='>, Sum>>, Unchained>> {};
struct Negation : sor<Prefix<Operator::equal, seq<Word<'n', 'o', 't'>, Operand<Negation>>>,
                      Comparison> {};
struct Both : seq<Negation, star<Infix<Operator::both, Word<'a', 'n', 'd'>, Negation>>> {};
struct Either : seq<Both, star<Infix<Operator::either, Word<'o', 'r'>, Both>>> {};

struct Start : success {
  static void act(std::string_view text, Parse& parse) {
    parse.call.arguments.push_back({.place = parse.place(text.data())});
  }
};
template <Expression Argument::*Field> struct Into : seq<Operand<Either>> {
  static void act(std::string_view, Parse& parse) { parse.call.arguments.back().*Field = parse.pop(); }
};
struct Letters : star<sor<seq<one<'\\'>, any>, not_one<'"'>>> {
  static void act(std::string_view text, Parse& parse) { parse.call.arguments.back().text = text; }
};
struct Quote : Sign<'"'> { static constexpr auto expected = "a closing '\"'"; };
struct Option : seq<Identifier> {
  static void act(std::string_view text, Parse& parse) { parse.call.arguments.back().option = text; }
};
// A word on its own is an option, unless it is a name.
struct Flag : seq<Identifier> {
  static bool act(std::string_view text, Parse& parse) {
    if (parse.scope.contains(text)) return false;
    Option::act(text, parse);
    return true;
  }
};
struct OneArgument
    : seq<Start, sor<seq<one<'"'>, Letters, Quote>,
                     seq<at<Identifier, Gap, Assign>, Option, Gap, Assign, Into<&Argument::value>>,
                     seq<at<Identifier, Gap, one<',', ')'>>, Flag, Gap>,
                     seq<Into<&Argument::value>, opt<Sign<'.', '.'>, Into<&Argument::high>>>>> {};
struct GivenName : seq<Identifier> {
  static void act(std::string_view text, Parse& parse) {
    parse.call.name = text;
    parse.call.name_place = parse.place(text.data());
  }
};
struct ItemName : identifier {
  static constexpr auto expected = "an item, such as int(1..10)";
  static void act(std::string_view text, Parse& parse) {
    parse.call.item = text;
    parse.call.place = parse.place(text.data());
  }
};
struct CallEnd : one<')'> {
  static constexpr auto expected = "',' or ')'";
  static void act(std::string_view text, Parse& parse) {
    parse.call.end = parse.place(text.data());
    parse.sink->on_call(std::exchange(parse.call, {}));
  }
};
struct OneCall : seq<opt<at<Identifier, Gap, Assign>, GivenName, Gap, Assign>, ItemName, Gap, Open,
                     opt<not_at<one<')'>>, list<OneArgument, Sign<','>>>, CallEnd, Gap> {};

struct Rest : sor<eof, one<'#'>> {};
struct CallsEnd : seq<Rest> { static constexpr auto expected = "',' or the end of the line"; };
struct End : seq<Rest> { static constexpr auto expected = "an operator or the end of the line"; };
struct Colon : Sign<':'> { static constexpr auto expected = "':'"; };
struct RepeatEnd : seq<Rest> { static constexpr auto expected = "the repeated lines below 'repeat'"; };
template <Expression Line::*Field> struct Heading : seq<Operand<Either>> {
  static void act(std::string_view, Parse& parse) { parse.line.*Field = parse.pop(); }
};
struct WholeLine
    : seq<Gap, sor<seq<Word<'r', 'e', 'p', 'e', 'a', 't'>, Heading<&Line::repeat>, Colon, RepeatEnd>,
                   seq<Word<'r', 'e', 'q', 'u', 'i', 'r', 'e'>, Heading<&Line::require>, End>,
                   seq<list<OneCall, Sign<','>>, CallsEnd>>> {};
struct WholeExpression : seq<Gap, Operand<Either>, End> {};
// clang-format on

template <class Rule>
struct Action : nothing<Rule> {};

template <class Rule>
  requires requires { &Rule::act; }
struct Action<Rule> {
  static auto apply(const auto& input, Parse& parse) {
    return Rule::act(input.string_view(), parse);
  }
};

template <class Rule>
struct Control : normal<Rule> {
  static constexpr bool nests = std::is_same_v<Rule, Signed> || std::is_same_v<Rule, Negation>;

  static void start(const auto& input, Parse& parse) {
    if (nests && ++parse.depth > depth_max) {
      parse.place(input.current()).fail("expected an expression that nests less deeply");
    }
  }
  static void success(const auto& /*input*/, Parse& parse) { parse.depth -= nests; }
  static void failure(const auto& input, Parse& parse) {
    parse.depth -= nests;
    if constexpr (requires { Rule::expected; }) parse.expected(Rule::expected, input.current());
  }
};

template <class Rule>
void run(Parse& state) {
  memory_input<tracking_mode::lazy> input(state.text.data(), state.text.size(), "");
  parse<Rule, Action, Control>(input, state);
}

}  // namespace
}  // namespace grammar

std::string unknown_name(std::string_view name) {
  return fmt::format(
      "expected a name given earlier, and not in a repeat that has ended, found '{}'",
      printable_start(name, 20));
}

Line parse_line(std::string_view text, std::size_t number, const Scope& scope, CallSink& sink) {
  grammar::Parse parse{text, number, scope, &sink};
  grammar::run<grammar::WholeLine>(parse);
  return parse.line;
}

Expression parse_expression(std::string_view text, const Scope& scope) {
  grammar::Parse parse{text, 1, scope, nullptr};
  grammar::run<grammar::WholeExpression>(parse);
  return parse.pop();
}

}  // namespace stepcheck::spec
