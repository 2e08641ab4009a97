#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/value.hpp"

namespace coldplate::estimate {

inline constexpr double max_config_size = 1e9;

// NaN if it is neither a number nor a number in quotes.
double number_in(const base::Value& value);

// assets/model_families.json.
const base::Value& model_families();

// What went wrong or had to be assumed while reading. After a problem, reads go on with harmless values, so that the
// caller checks once at the end.
struct Findings {
  std::vector<base::Problem> problems;
  // Needed, with no default.
  std::vector<std::string> missing;
  // Sizes that the family's defaults stood in for.
  std::vector<std::string> defaulted;
};

// One record of a config, seen as its family sees it. A key that the family's "defaults" do not list is ignored, as
// the model's own code would ignore it. Null counts as missing, except where noted.
class ConfigKeys {
 public:
  ConfigKeys(const base::Value& config, const base::Value& family, Findings& findings)
      : config_(&config), family_(&family), findings_(&findings) {}

  const base::Value& trait(std::string_view name) const { return (*family_)[name]; }
  // What the config has under this key or an older name for it. Null if it has nothing.
  const base::Value& given(std::string_view key) const;

  // A whole number from 1 up, and `otherwise` if neither config nor family has one. With no `otherwise`, it is needed.
  double size(std::string_view key, double otherwise = 0) const;
  // A whole number from 0 up. Here null and Infinity mean that there is no such thing, and read as 0.
  double size_or_none(std::string_view key) const;
  bool flag(std::string_view key) const;
  // A trait that is true, or that names the key to ask.
  bool switched(std::string_view name) const;

  void refuse(std::string_view key, std::string_view allowed) const;

 private:
  const base::Field* find(std::string_view key) const;
  double whole(std::string_view key, double min) const;

  const base::Value* config_;
  const base::Value* family_;
  Findings* findings_;
};

}  // namespace coldplate::estimate
