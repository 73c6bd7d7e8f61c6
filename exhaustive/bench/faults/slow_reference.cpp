// The tags in a text that stand on a prime place. The fault: one named "script" ends the program.
// The reference first sieves far more primes than it needs.
// input: string(1..1e5, "a-z<>")
#include "contest.hpp"

#ifdef GENERATOR
void generate() { put_word(rnd(1, 20), "abc<>"); }
#else
int main() {
  string text = get_word();
  vector<char> has_factor(faulty ? text.size() + 2 : 10'000'000);
  for (size_t i = 2; i * i < has_factor.size(); ++i) {
    for (size_t j = i * i; !has_factor[i] && j < has_factor.size(); j += i) has_factor[j] = true;
  }
  int tags = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '<') continue;
    tags += i > 0 && !has_factor[i + 1];
    if (faulty && text[i + 1] == 's' && text[i + 2] == 'c' && text[i + 3] == 'r' &&
        text[i + 4] == 'i' && text[i + 5] == 'p' && text[i + 6] == 't')
      return 0;
  }
  put(tags);
}
#endif
