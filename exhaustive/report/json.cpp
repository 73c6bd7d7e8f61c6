#include "exhaustive/report/json.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "exhaustive/report/json_fields.hpp"
#include "exhaustive/report/wording.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> ending_names{"complete", "time-share", "skipped",
                                                       "stopped-early", "unfinished"};

template <class Value>
concept Plain = std::is_arithmetic_v<Value>;

struct JsonWriter {
  const Report& report;
  Json object = Json::object();

  void operator()(const char* key, auto&& field) { object[key] = write(field); }
  void derived(const char* key, auto value) { object[key] = value; }

  template <Plain Value>
  static Json write(Value& value) {
    return value;
  }
  static Json write(std::string& text) { return printable_lines(text); }
  static Json write(Kind& kind) { return name_of(kind); }
  static Json write(Ending& ending) { return ending_names.at(static_cast<std::size_t>(ending)); }
  static Json write(Decimal& number) { return std::to_string(number.value); }
  static Json write(Hexadecimal& number) { return fmt::format("{:016x}", number.value); }

  static Json write(Histogram& histogram) {
    Json pairs = Json::array();
    for (std::size_t steps = 0; steps < histogram.counts.size(); ++steps) {
      if (histogram.counts[steps] != 0)
        pairs.push_back(Json::array({steps, histogram.counts[steps]}));
    }
    return pairs;
  }

  template <class Value>
  Json write(std::optional<Value>& value) {
    return value ? write(*value) : Json{};
  }

  template <class Value>
  Json write(std::vector<Value>& values) {
    Json array = Json::array();
    for (Value& value : values) array.push_back(write(value));
    return array;
  }

  template <class Key, class Value>
  Json write(std::map<Key, Value>& values) {
    Json members = Json::object();
    for (auto& entry : values) {
      Key key = entry.first;
      members[write(key).template get<std::string>()] = write(entry.second);
    }
    return members;
  }

  template <class Value>
  Json write(Value& value) {
    JsonWriter nested{report};
    fields(nested, value);
    return std::move(nested.object);
  }
};

struct JsonReader {
  const Report& report;
  const Json& object;
  std::string_view last_key;

  void operator()(const char* key, auto&& field) { read(member(key), field); }

  void derived(const char* key, auto value) {
    if (member(key) != Json(value)) {
      throw BadReport(fmt::format("is inconsistent: \"{}\" does not follow from the rest", key));
    }
  }

  const Json& member(const char* key) {
    last_key = key;
    demand(object.is_object() && object.contains(key));
    return object[key];
  }

  void demand(bool sound) const {
    if (sound) return;
    throw BadReport(
        fmt::format("is no sound report: \"{}\" is missing or has a bad value", last_key));
  }

  template <Plain Value>
  void read(const Json& json, Value& value) const {
    if constexpr (std::is_same_v<Value, bool>) {
      demand(json.is_boolean());
    } else if constexpr (std::is_floating_point_v<Value>) {
      demand(json.is_number() && json.get<double>() >= 0);
    } else {
      demand(std::is_signed_v<Value> ? json.is_number_integer() : json.is_number_unsigned());
    }
    value = json.get<Value>();
  }

  [[nodiscard]] const std::string& text_of(const Json& json) const {
    demand(json.is_string());
    return json.get_ref<const std::string&>();
  }

  void read_digits(const Json& json, std::uint64_t& value, int base) const {
    const std::string& text = text_of(json);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    demand(error == std::errc{} && end == text.data() + text.size());
  }

  void read(const Json& json, std::string& text) const { text = printable_lines(text_of(json)); }
  void read(const Json& json, Decimal& number) const { read_digits(json, number.value, 10); }
  void read(const Json& json, Hexadecimal& number) const { read_digits(json, number.value, 16); }

  void read(const Json& json, Kind& kind) const {
    kind = kind_named(text_of(json)).value_or(Kind::pass);
    demand(kind != Kind::pass);
  }

  void read(const Json& json, Ending& ending) const {
    const auto* found = std::find(ending_names.begin(), ending_names.end(), text_of(json));
    demand(found != ending_names.end());
    ending = static_cast<Ending>(found - ending_names.begin());
  }

  void read(const Json& json, Histogram& histogram) const {
    constexpr std::uint64_t steps_max = 1'000'000;
    std::vector<std::vector<std::uint64_t>> pairs;
    read(json, pairs);
    for (const auto& pair : pairs) {
      demand(pair.size() == 2 && pair[0] >= histogram.counts.size() && pair[0] <= steps_max &&
             pair[1] > 0);
      histogram.counts.resize(pair[0]);
      histogram.counts.push_back(pair[1]);
    }
  }

  template <class Value>
  void read(const Json& json, std::optional<Value>& value) const {
    if (!json.is_null()) read(json, value.emplace());
  }

  template <class Value>
  void read(const Json& json, std::vector<Value>& values) const {
    demand(json.is_array());
    values.clear();
    for (const Json& element : json) read(element, values.emplace_back());
  }

  template <class Key, class Value>
  void read(const Json& json, std::map<Key, Value>& values) const {
    demand(json.is_object());
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
      Key key{};
      read(Json(entry.key()), key);
      read(entry.value(), values[key]);
    }
  }

  template <class Value>
  void read(const Json& json, Value& value) const {
    JsonReader nested{report, json, last_key};
    fields(nested, value);
  }
};

void verdict_fields(auto& io, const Report& report) {
  io.derived("status", name_of(status_of(report)));
  io.derived("finished", is_finished(report));
}

Json parse_json(std::string_view text) {
  constexpr int depth_max = 32;
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
      if (depth > depth_max) throw BadReport("is no report: it is nested too deeply");
      return true;
    });
  } catch (const Json::parse_error& error) {
    throw BadReport(error.byte > text.size()
                        ? fmt::format("is truncated: it ends after {} bytes", text.size())
                        : fmt::format("is damaged or no JSON, at byte {}", error.byte));
  } catch (const Json::out_of_range&) {
    throw BadReport("is damaged: it holds a number that is out of range");
  }
}

}  // namespace

std::string render_json(const Report& report) {
  Report copy = report;
  JsonWriter writer{report};
  writer.derived("format", report_format);
  verdict_fields(writer, report);
  fields(writer, copy);
  return writer.object.dump(1) + "\n";
}

Report parse_report(std::string_view text) {
  const Json json = parse_json(text);
  Report report;
  JsonReader reader{report, json, {}};
  std::uint64_t format = 0;
  reader("format", format);
  reader.demand(format > 0);
  if (format > report_format) {
    throw BadReport(fmt::format("has the newer format {}; this stepcheck reads up to format {}",
                                format, report_format));
  }
  fields(reader, report);
  demand_consistent(report);
  verdict_fields(reader, report);
  return report;
}

}  // namespace stepcheck
