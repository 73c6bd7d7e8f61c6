// The brackets that lie within another of their own kind. The fault: it looks only three levels up.
// A validator refuses brackets that do not match, which is nearly all that chance gives.
// input: n = int(2..1e5); string(n, "()[]{}<>")
// sample: 12
// sample: ([{<>}])()[]
#include "contest.hpp"

#ifdef GENERATOR
void nest(int depth) {
  int kind = rnd(0, 3);
  putchar("([{<"[kind]);
  if (depth > 1) nest(depth - 1);
  putchar(")]}>"[kind]);
}

void generate() {
  nest(put(2 * rnd(1, 10)) / 2);
  puts("");
}
#else
int main() {
  get();
  string open;
  int inside = 0;
  for (char letter : get_word()) {
    size_t kind = string("([{<)]}>").find(letter);
    if (kind >= 4) {
      if (open.empty() || open.back() != "([{<"[kind - 4]) return 1;
      open.pop_back();
      continue;
    }
    inside += open.find(letter, faulty && open.size() > 3 ? open.size() - 3 : 0) != string::npos;
    open += letter;
  }
  if (!open.empty()) return 1;
  put(inside);
}
#endif
