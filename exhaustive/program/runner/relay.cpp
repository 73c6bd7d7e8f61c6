#include "exhaustive/program/runner/relay.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>

#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// While nothing is said, the two are looked at, and ever less often.
constexpr int look_milliseconds_min = 2, look_milliseconds_max = 40;
// One look may catch a program of several threads between two of them.
constexpr double sure_wait_seconds = 0.005;
constexpr double deadlock_seconds = 0.3;

// One side, with the pipes to and from it.
class Party {
 public:
  explicit Party(std::string output_path) : output_path_(std::move(output_path)) {
    // Only a named pipe tells a writer that has yet to come from one that has gone.
    if (mkfifo(output_path_.c_str(), 0600) != 0 && errno != EEXIST)
      throw_errno("cannot make a named pipe");
    output_ = Descriptor{open(output_path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    std::array<int, 2> ends{};
    if (!output_.is_open() || pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0)
      throw_errno("cannot make a pipe");
    input_far_ = Descriptor{ends[0]};
    input_ = Descriptor{ends[1]};
  }

  void start(const Talker& talker, bool on_standard_streams, bool by_paths) {
    const std::string input_path = fmt::format("/proc/{}/fd/{}", getpid(), input_far_.get());
    call_ = talker.call;
    Words& arguments = call_.arguments;
    if (by_paths) arguments.insert(arguments.end(), {input_path, output_path_});
    if (on_standard_streams)
      arguments.insert(arguments.end(), {"<" + input_path, ">" + output_path_});
    limits = talker.limits;
    limits.may_idle = true;
    started_.emplace(talker.runner, talker.words, limits, call_);
  }

  // That it has said something, that it can be told more, and that it may have ended.
  using Events = std::span<pollfd, 3>;
  void ask_for(Events events, const Party& other) const {
    events[0] = {other.is_far_behind() ? -1 : output_.get(), POLLIN, 0};
    events[1] = {unread_.empty() ? -1 : input_.get(), POLLOUT, 0};
    events[2] = {run ? -1 : started_->descriptor(), POLLIN, 0};
  }

  // The other side then has to wait with what it writes.
  [[nodiscard]] bool is_far_behind() const { return unread_.size() >= unread_bytes_max; }

  // Empty once it has nothing more to say for now.
  std::string_view listen(std::span<char> buffer) {
    const ssize_t size = read(output_.get(), buffer.data(), buffer.size());
    if (size == 0) output_.close();
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }
  [[nodiscard]] bool is_silent_for_good() const { return !output_.is_open(); }

  void tell(std::string_view bytes) {
    if (!run) unread_ += bytes;
    const ssize_t size = unread_.empty() ? 0 : write(input_.get(), unread_.data(), unread_.size());
    if (size > 0) unread_.erase(0, static_cast<std::size_t>(size));
    if (hears_the_end && unread_.empty()) input_.close();
  }
  // After all that it has been told.
  void tell_the_end() {
    hears_the_end = !run || hears_the_end;
    tell({});
  }

  [[nodiscard]] Activity activity() {
    struct stat pipe {};
    fstat(input_far_.get(), &pipe);
    return run ? Activity::resting : started_->activity(pipe.st_ino);
  }
  bool idles_too_long(double more_seconds) {
    idle_seconds += more_seconds;
    return idle_seconds > limits.cpu_seconds;
  }
  [[nodiscard]] bool has_just_ended() { return !run && started_->has_ended(); }
  void finish() {
    run = started_->finish();
    unread_.clear();
  }
  void stop(Stop why) {
    if (run) return;
    started_->stop();
    finish();
    run->stop = why;
  }

  Limits limits;
  // Once it has ended.
  std::optional<Run> run;
  double idle_seconds = 0;
  bool hears_the_end = false;

 private:
  std::string output_path_;
  // The far end stays open here too, so that writing never fails.
  Descriptor output_, input_, input_far_;
  std::string unread_;
  Call call_;
  std::optional<StartedRun> started_;
};

class Relay {
 public:
  Relay(const TalkRules& rules, const std::string& stem)
      : rules_(rules),
        solution_(stem + "-solution"),
        interactor_(stem + "-interactor"),
        counter_(rules.query, rules.queries_max) {}

  Talk run(const Talker& solution, const Talker& interactor) {
    interactor_.start(interactor, !rules_.by_paths, rules_.by_paths);
    solution_.start(solution, true, rules_.by_paths);
    for (int milliseconds = look_milliseconds_min; !solution_.run || !interactor_.run;) {
      std::array<pollfd, 6> events{};
      const Party::Events of_solution = std::span{events}.first<3>();
      const Party::Events of_interactor = std::span{events}.last<3>();
      solution_.ask_for(of_solution, interactor_);
      interactor_.ask_for(of_interactor, solution_);
      const int count = poll(events.data(), events.size(), milliseconds);
      throw_if_interrupted();
      if (count == 0) {
        look(milliseconds / 1e3);
        milliseconds = std::min(2 * milliseconds, look_milliseconds_max);
      } else {
        milliseconds = look_milliseconds_min;
        waiting_seconds_ = 0;
      }
      // A look may have taken the news of an ending.
      if (count == 0 || look_between_replies())
        of_solution[2].revents = of_interactor[2].revents = POLLIN;
      serve(Side::solution, of_solution);
      serve(Side::interactor, of_interactor);
      follow_endings();
    }
    if (counter_.is_cut_off() || (!interactor_is_dismissed_ && !rules_.is_yes(*interactor_.run)))
      excuse(*solution_.run);
    const bool heard_the_end = interactor_.hears_the_end;
    if (interactor_is_dismissed_) interactor_.run.reset();
    return {std::move(*solution_.run),
            std::move(interactor_.run),
            counter_.sent(),
            heard_the_end,
            transcript_.text(),
            {transcript_.last_line(Side::solution), transcript_.last_line(Side::interactor)}};
  }

 private:
  Party& party(Side side) { return side == Side::solution ? solution_ : interactor_; }

  // Returns whether there was anything.
  bool pass_on(Side side) {
    std::string_view bytes = party(side).listen(buffer_);
    if (bytes.empty()) return false;
    if (side == Side::solution) {
      bytes = counter_.add(bytes);
    } else {
      counter_.note_reply();
    }
    if (!bytes.empty()) transcript_.add(side, bytes);
    (side == Side::solution ? interactor_ : solution_).tell(bytes);
    return true;
  }

  void serve(Side side, Party::Events events) {
    if (events[0].revents != 0) pass_on(side);
    if (events[1].revents != 0) party(side).tell({});
    if (events[2].revents == 0 || !party(side).has_just_ended()) return;
    party(side).finish();
    while (pass_on(side)) {
    }
  }

  [[nodiscard]] bool solution_has_failed() const {
    const auto& run = solution_.run;
    return run &&
           (run->status != 0 || run->stop != Stop::none || run->start_error != 0 || run->given_up);
  }

  [[nodiscard]] bool is_over() const { return solution_has_failed() || counter_.is_cut_off(); }

  void follow_endings() {
    if (counter_.is_cut_off()) solution_.stop(Stop::output);
    if (solution_.run && !is_over()) interactor_.tell_the_end();
    if (!interactor_.run) return;
    rules_.is_yes(*interactor_.run) ? solution_.tell_the_end() : solution_.stop(Stop::sleeping);
  }

  // Nothing has been said for that long.
  void look(double seconds) {
    last_look_ = now_seconds();
    const Activity solution = solution_.activity();
    const Activity interactor = solution == Activity::busy ? solution : interactor_.activity();
    if (interactor == Activity::busy) return;
    if (!interactor_.run && interactor_.is_silent_for_good()) solution_.tell_the_end();
    if (interactor == Activity::reading && (is_over() || solution == Activity::reading)) {
      waiting_seconds_ += seconds;
      if (waiting_seconds_ > (is_over() ? sure_wait_seconds : deadlock_seconds))
        end(Stop::deadlock);
    } else {
      charge_idleness(seconds, solution);
    }
  }

  // An interactor that naps between its replies lets no silence fall. So it is looked at anyway,
  // once the solution has ended or is held back. Returns whether it looked.
  bool look_between_replies() {
    constexpr double seconds = look_milliseconds_max / 1e3;
    if ((!solution_.run && !interactor_.is_far_behind()) || now_seconds() < last_look_ + seconds)
      return false;
    last_look_ = now_seconds();
    if (solution_.activity() == Activity::resting && interactor_.activity() == Activity::resting)
      charge_idleness(seconds, Activity::resting);
    return true;
  }

  // To the side that the other waits for.
  void charge_idleness(double seconds, Activity solution) {
    if (!is_over() && !interactor_.run && (solution_.run || solution == Activity::reading)) {
      if (interactor_.idles_too_long(seconds)) interactor_.stop(Stop::sleeping);
    } else if (solution_.idles_too_long(seconds)) {
      // An interactor that has yet to say no gets as long again for that.
      solution_.idle_seconds = 0;
      const Stop why = interactor_.is_far_behind() ? Stop::flooding : Stop::sleeping;
      is_over() ? end(why) : solution_.stop(why);
    }
  }

  // With the solution to blame.
  void end(Stop why) {
    solution_.stop(why);
    interactor_.stop(why);
    interactor_is_dismissed_ = true;
  }

  const TalkRules& rules_;
  Party solution_, interactor_;
  QueryCounter counter_;
  Transcript transcript_;
  // For how long neither could have said anything more.
  double waiting_seconds_ = 0;
  double last_look_ = 0;
  bool interactor_is_dismissed_ = false;
  std::array<char, 16'384> buffer_{};
};

}  // namespace

bool TalkRules::is_yes(const RunRecord& interactor) const {
  return interactor.stop == Stop::none && interactor.start_error == 0 && !interactor.given_up &&
         WIFEXITED(interactor.status) &&
         std::ranges::count(yes_codes, WEXITSTATUS(interactor.status)) > 0;
}

void excuse(RunRecord& run) {
  run.status = 0;
  run.stop = Stop::none;
  run.doubt = {};
}

Talk relay(const Talker& solution, const Talker& interactor, const TalkRules& rules,
           const std::string& stem) {
  return Relay{rules, stem}.run(solution, interactor);
}

}  // namespace stepcheck
