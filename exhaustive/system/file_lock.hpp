#pragma once

#include <fcntl.h>
#include <sys/stat.h>

#include <string>

#include "exhaustive/system/descriptor.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {

// Claims `path` for this process through `path.lock`. The kernel lets go of it even after kill -9.
class FileLock {
 public:
  // Throws a Refusal if another process holds it.
  explicit FileLock(const std::string& path) : lock_path_(path + ".lock") {
    const auto refuse = [&] {
      if (errno == EAGAIN) throw Refusal(path + " is in use by another run");
      throw Refusal("cannot write " + path + ": " + std::generic_category().message(errno));
    };
    // The last holder may have removed the file between this open and this lock.
    for (struct stat status{}; status.st_nlink == 0;) {
      file_ = Descriptor{open(lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
      // Unlike flock's, this kind of lock is not inherited by children that might outlive the run.
      if (!file_.is_open() || lockf(file_.get(), F_TLOCK, 0) != 0) refuse();
      if (fstat(file_.get(), &status) != 0) refuse();
    }
  }

  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  // Ours is empty. One with anything in it is the user's, and only happens to have the name.
  ~FileLock() {
    if (size_of(file_.get()) == 0) unlink(lock_path_.c_str());
  }

 private:
  std::string lock_path_;
  Descriptor file_;
};

}  // namespace stepcheck
