#include "labs/brief_time.hpp"

#include "base/format.hpp"
#include "labs/lab.hpp"

namespace coldplate::labs {

std::string brief_time(base::Duration time) {
  using namespace base::units;
  const auto in = [&](const char* key, base::Duration unit) {
    return shared_text()(key, {{"count", base::rounded(time.in(unit))}});
  };
  const base::Duration microsecond = millisecond / 1000;
  if (time >= second || time == base::Duration()) return in("brief.seconds", second);
  if (time >= millisecond / 10) return in("brief.milliseconds", millisecond);
  return time >= microsecond ? in("brief.microseconds", microsecond) : in("brief.nanoseconds", microsecond / 1000);
}

}  // namespace coldplate::labs
