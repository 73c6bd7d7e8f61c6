#include "exhaustive/sweep/checkpoint.hpp"

#include <fmt/core.h>

#include <charconv>

#include "exhaustive/report/json.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t checkpoint_format = 1;
constexpr std::string_view opening = R"({"format": )";

// The whole is JSON, but the checksum is of the report's very bytes, whatever library wrote them.
std::string header_for(std::string_view report) {
  return fmt::format("{}{}, \"checksum\": \"{:016x}\", \"progress\":\n", opening, checkpoint_format,
                     hash_bytes(report));
}

std::string as_file(const std::string& path) {
  if (path.empty() || path == "-" || is_special_file(path)) {
    throw Refusal("a checkpoint must be a regular file, not '" + path + "'");
  }
  prepare_to_write(path);
  return path;
}

}  // namespace

std::string encode_checkpoint(const Report& report) {
  const std::string body = render_progress(report);
  return header_for(body) + body + "}";
}

Report decode_checkpoint(std::string_view bytes) {
  if (bytes.size() > report_bytes_max) throw BadReport("is too large: it has more than 64 MiB");
  if (!bytes.starts_with(opening)) {
    throw BadReport(opening.starts_with(bytes) ? "is damaged: it is cut short"
                                               : "is damaged, or no checkpoint");
  }
  std::uint64_t format = 0;
  std::from_chars(bytes.data() + opening.size(), bytes.data() + bytes.size(), format);
  if (format > checkpoint_format) {
    throw BadReport(fmt::format("has the newer format {}; this stepcheck reads up to format {}",
                                format, checkpoint_format));
  }
  const std::size_t header_size = bytes.find('\n') + 1;
  const std::string_view body = bytes.substr(header_size, bytes.size() - header_size - 1);
  if (!bytes.ends_with('}') || bytes.substr(0, header_size) != header_for(body)) {
    throw BadReport("is damaged: its checksum does not match");
  }
  return parse_report(body);
}

Checkpoint::Checkpoint(const std::string& path) : path_(as_file(path)), lock_(path) {
  if (!path_exists(path)) return;
  try {
    stored_ = decode_checkpoint(read_file(path, report_bytes_max));
  } catch (const BadReport& error) {
    throw Refusal(fmt::format("the checkpoint {} {}", path, error.what()));
  }
}

void Checkpoint::save(const Report& report) const {
  replace_file(path_, encode_checkpoint(report));
}

}  // namespace stepcheck
