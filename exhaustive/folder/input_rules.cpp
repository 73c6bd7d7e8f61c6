#include "exhaustive/folder/input_rules.hpp"

#include <sys/wait.h>

#include <algorithm>

#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"
#include "properties/core/characters.hpp"

namespace stepcheck {
namespace {

// Many validators say no with a failed assertion.
bool is_an_assertion(const Run& run) { return mentions(run.errors, "Assertion"); }

std::uint64_t below_no_limit(std::uint64_t limit) { return std::min(limit, no_limit - 1); }

}  // namespace

InputRules::InputRules(const Manifest& manifest, const std::optional<Tool>& validator,
                       const Memo& memo)
    : manifest_(manifest), validator_(validator), memo_(memo) {
  const std::string limit = manifest.limit ? manifest.limit->text : "";
  try {
    if (manifest.input) spec_.emplace(manifest.input->text, limit);
  } catch (const spec::SpecError& error) {
    refuse(error);
  }
  try {
    // A limit is fixed if it makes sense under a spec that gives no names.
    fixed_limit_ =
        limit.empty() ? no_limit : below_no_limit(spec::Spec{"int(0..0)", limit}.limit_on("0"));
  } catch (const spec::SpecError& error) {
    if (!spec_) refuse(error);
  }
}

void InputRules::refuse(const spec::SpecError& error) const {
  const Passage& passage =
      (dynamic_cast<const spec::LimitError*>(&error) != nullptr ? manifest_.limit : manifest_.input)
          .value();
  const Names lines = lines_of(passage.text);
  const std::string line = error.line <= lines.size() ? lines[error.line - 1] : "";
  std::size_t bytes = 0;
  for (std::size_t column = 1; column < error.column; ++column) bytes = next_character(line, bytes);
  passage.refuse(error.line, bytes + 1, error.what());
}

bool InputRules::spec_reads(std::string_view input) const {
  if (!spec_) return false;
  try {
    Notes ignored;
    std::ignore = with_spec(
        [&](const spec::Spec& spec) { return spec.tidy(input, Layout::lenient, ignored); });
    return true;
  } catch (const BadText&) {
    return false;
  }
}

bool InputRules::spec_is_whole() const {
  return !manifest_.generator && std::ranges::all_of(manifest_.tests, [&](const std::string& path) {
    return spec_reads(read_file(path, text_bytes_max));
  });
}

// A generator is there for what the spec cannot describe. And a spec may be narrower than the
// folder's own tests, if the validator vouches for them.
bool InputRules::may_be_outside_the_spec(const std::string& input) const {
  const auto holds_it = [&](const std::string& path) {
    return plain_text(read_file(path, text_bytes_max)) == input;
  };
  return manifest_.generator ||
         (manifest_.validator && std::ranges::any_of(manifest_.tests, holds_it));
}

std::string InputRules::validate(std::string_view input, Layout layout, Notes& notes) const {
  std::string text = plain_text(input);
  try {
    if (spec_)
      text = with_spec([&](const spec::Spec& spec) { return spec.tidy(input, layout, notes); });
  } catch (const BadText&) {
    if (!may_be_outside_the_spec(text)) throw;
    notes["spec"] = "the spec does not describe this input";
  }
  if (const auto objection = objection_to(layout == Layout::strict && !spec_ ? input : text))
    throw BadText(*objection);
  return text;
}

std::optional<std::string> InputRules::objection_to(std::string_view input) const {
  if (!validator_) return std::nullopt;
  const Tool& validator = *validator_;
  const std::string objection =
      memo_.get(static_cast<std::uint64_t>(Question::legality), input, [&]() -> std::string {
        const Run run = validator.run(manifest_.validator_args, input);
        if (run.status == 0 || run.status == W_EXITCODE(42, 0)) return "";
        if (has_crashed(run) && !is_an_assertion(run)) validator.blame(run);
        const std::string gist = last_words_of(run.output + "\n" + run.errors);
        return "the validator refuses an input: " +
               (gist.empty() ? "it " + describe_ending(run.status) : gist);
      });
  return objection.empty() ? std::nullopt : std::optional{objection};
}

std::uint64_t InputRules::limit_on(std::string_view input) const {
  if (fixed_limit_) return *fixed_limit_;
  try {
    return below_no_limit(with_spec([&](const spec::Spec& spec) { return spec.limit_on(input); }));
  } catch (const BadText& error) {
    throw BrokenRules(
        std::string{
            "the limit needs names that the spec gives, but the spec does not read the input: "} +
        error.what());
  }
}

std::string plain_text(std::string_view bytes) {
  if (bytes.size() > text_bytes_max) throw BadText("the text is longer than 16 MiB");
  std::string text = with_plain_line_breaks(decode(bytes).text);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace stepcheck
