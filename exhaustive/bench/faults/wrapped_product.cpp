// Whether a / b equals c / d. The fault: the cross products wrap in 64 bits, and may then be equal.
// input: int(1..1e18), int(1..1e18), int(1..1e18), int(1..1e18)
#include "contest.hpp"

#ifdef GENERATOR
void generate() { put_list(4, 1, 20); }
#else
int main() {
  __int128 a = get(), b = get(), c = get(), d = get();
  put(faulty ? ll(a * d) == ll(b * c) : a * d == b * c);
}
#endif
