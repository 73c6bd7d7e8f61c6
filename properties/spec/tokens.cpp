#include "properties/spec/tokens.hpp"

namespace stepcheck::spec {

Tokens::Tokens(std::string_view bytes, Layout layout)
    : reader_(bytes, layout), text_(decode(bytes).text) {
  skip(0);
}

std::int64_t Tokens::integer(std::string_view what, Range range) {
  skip(peek(false).size());
  return reader_.integer_within(what, range.low, range.high);
}

std::string_view Tokens::word(std::string_view what) {
  skip(peek(false).size());
  return reader_.word(what);
}

void Tokens::end_line() {
  reader_.end_line();
  --spare_breaks_;
}

std::string_view Tokens::peek(bool on_this_line) const {
  if (on_this_line && spare_breaks_ > 0) return {};
  const std::string_view rest = std::string_view{text_}.substr(next_word_);
  return {rest.begin(), std::find_if(rest.begin(), rest.end(), is_space)};
}

Notes Tokens::finish() {
  reader_.finish();
  return reader_.notes();
}

void Tokens::skip(std::size_t bytes) {
  spare_breaks_ = 0;
  for (next_word_ += bytes; is_space(text_[next_word_]); ++next_word_) {
    const char letter = text_[next_word_];
    if (letter == '\n' || (letter == '\r' && text_[next_word_ + 1] != '\n')) ++spare_breaks_;
  }
}

}  // namespace stepcheck::spec
