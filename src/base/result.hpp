#pragma once

#include <cassert>
#include <string>
#include <utility>

namespace coldplate::base {

// Something wrong with what a user gave. The message names the field, the value seen and what is allowed.
struct Problem {
  std::string field;
  std::string message;
};

// Bad input is a value of this type; a broken invariant is an assert. Nothing throws.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Problem problem) : problem_(std::move(problem)), ok_(false) {}

  explicit operator bool() const { return ok_; }
  const T& operator*() const {
    assert(ok_);
    return value_;
  }
  const T* operator->() const { return &**this; }
  const Problem& problem() const { return problem_; }

 private:
  T value_{};
  Problem problem_;
  bool ok_ = true;
};

}  // namespace coldplate::base
