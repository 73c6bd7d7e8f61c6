// Which inputs a folder allows: those that its spec reads and its validator accepts.
#pragma once

#include "exhaustive/folder/memo.hpp"
#include "exhaustive/folder/tool.hpp"
#include "exhaustive/manifest/manifest.hpp"
#include "properties/spec/spec.hpp"

namespace stepcheck {

// What is asked of the Memo.
enum class Question : std::uint8_t { legality, answer, check, generated };

class InputRules {
 public:
  // Throws a Mistake in the spec or the limit. The arguments must outlive it.
  InputRules(const Manifest& manifest, const std::optional<Tool>& validator, const Memo& memo);

  [[nodiscard]] bool has_spec() const { return spec_.has_value(); }
  // Gives what `use` makes of the spec. A mistake that only some inputs meet is shown in its place.
  template <class Use>
  [[nodiscard]] auto with_spec(const Use& use) const {
    try {
      return std::invoke(use, spec_.value());
    } catch (const spec::SpecError& error) {
      refuse(error);
    }
  }
  [[nodiscard]] bool spec_reads(std::string_view input) const;
  // Whether the spec describes every input that the folder has.
  [[nodiscard]] bool spec_is_whole() const;

  // These three are as in Problem.
  [[nodiscard]] std::string validate(std::string_view input, Layout layout, Notes& notes) const;
  [[nodiscard]] std::optional<std::string> objection_to(std::string_view input) const;
  [[nodiscard]] std::uint64_t limit_on(std::string_view input) const;
  // Empty if each input has its own.
  [[nodiscard]] std::optional<std::uint64_t> fixed_limit() const { return fixed_limit_; }

 private:
  [[noreturn]] void refuse(const spec::SpecError& error) const;
  [[nodiscard]] bool may_be_outside_the_spec(const std::string& input) const;

  const Manifest& manifest_;
  const std::optional<Tool>& validator_;
  const Memo& memo_;
  std::optional<spec::Spec> spec_;
  std::optional<std::uint64_t> fixed_limit_;
};

// As it would have been saved on Linux, with a last line break. Throws BadText.
std::string plain_text(std::string_view bytes);

}  // namespace stepcheck
