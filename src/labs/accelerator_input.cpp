#include "labs/accelerator_input.hpp"

#include <utility>

#include "base/strings.hpp"

namespace coldplate::labs {
namespace {

using namespace base::units;

constexpr std::string_view default_accelerator = "h100_sxm";

bool is_custom(const Inputs& inputs) { return inputs.choice("accelerator") == "custom"; }

Message group_of(const estimate::Accelerator& accelerator) {
  constexpr std::array keys{"hardware.groups.data_centre", "hardware.groups.workstation", "hardware.groups.desktop",
                            "hardware.groups.unified", "hardware.groups.processor"};
  return shared_text()(accelerator.cloud_only ? "hardware.groups.cloud" : keys[static_cast<size_t>(accelerator.kind)]);
}

}  // namespace

Choice choice_of(const estimate::Accelerator& accelerator) {
  return {accelerator.id, words::named(accelerator.name), group_of(accelerator),
          base::concat({accelerator.vendor, " ",
                        estimate::catalogue_entry("accelerators", accelerator.id)["also_called"].text()})};
}

Input accelerator_input() {
  Input input{.key = "accelerator", .initial = default_accelerator};
  for (const estimate::Accelerator& accelerator : estimate::accelerators())
    input.choices.push_back(choice_of(accelerator));
  input.choices.push_back({"custom"});
  return input;
}

Input custom_memory_input() {
  return {.key = "custom_memory_gb",
          .initial = 80,
          .rule = {.min = 0.1, .max = 1e5, .unit = "GB"},
          .stops = {8, 16, 24, 32, 48, 64, 80, 128, 192, 288, 432, 512, 1024},
          .shown = is_custom};
}

Input custom_bandwidth_input() {
  return {.key = "custom_bandwidth_gb_s",
          .initial = 3000,
          .rule = {.min = 1, .max = 1e8, .unit = "GB/s"},
          .stops = {50, 100, 200, 300, 500, 800, 1000, 2000, 3000, 5000, 8000, 12000, 20000},
          .shown = is_custom};
}

Input custom_tflops_input() {
  return {.key = "custom_tflops",
          .initial = 1000,
          .rule = {.min = 0.01, .max = 1e7, .unit = "TFLOP/s"},
          .stops = {1, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000},
          .shown = is_custom};
}

Input custom_watts_input() {
  return {.key = "custom_watts",
          .initial = 700,
          .rule = {.min = 0.1, .max = 1e6, .unit = "W"},
          .stops = {15, 30, 75, 150, 300, 450, 700, 1000, 1400, 2000, 3000},
          .shown = is_custom};
}

estimate::Accelerator chosen_accelerator(const Inputs& inputs) {
  if (!is_custom(inputs)) return *estimate::find_entry(estimate::accelerators(), inputs.choice("accelerator"));

  estimate::Accelerator custom = *estimate::find_entry(estimate::accelerators(), default_accelerator);
  custom.id = "custom";
  custom.name.clear();
  custom.vendor.clear();
  custom.sparse_rates = {};
  custom.measured_bf16.reset();
  custom.provenance = {};
  const base::Value& typed = inputs.values();
  if (typed.has("custom_memory_gb")) {
    custom.labelled_memory = custom.usable_memory = inputs.number("custom_memory_gb") * gigabyte;
  }
  if (typed.has("custom_bandwidth_gb_s")) custom.bandwidth = inputs.number("custom_bandwidth_gb_s") * gigabyte / second;
  if (typed.has("custom_tflops")) custom.dense_rates.fill(inputs.number("custom_tflops") * teraflop / second);
  if (typed.has("custom_watts")) custom.power = inputs.number("custom_watts") * watt;
  return custom;
}

Message name_of(const estimate::Accelerator& accelerator) {
  return accelerator.id == "custom" ? shared_text()("hardware.custom") : words::named(accelerator.name);
}

Input rate_format_input(std::string_view key, estimate::RateFormat initial) {
  Input input{.key = key, .initial = id_of(initial)};
  for (const estimate::RateFormat format : estimate::rate_formats) {
    input.choices.push_back({std::string(id_of(format)), std::string(name_of(format))});
  }
  return input;
}

Message about(Message figure, bool approximate) {
  return approximate ? shared_text()("hardware.about", {{"figure", std::move(figure)}}) : figure;
}

Message missing_figure(const estimate::Provenance& provenance, std::string_view field) {
  return shared_text()(provenance.is_unpublished(field) ? "hardware.unpublished" : "hardware.unsupported");
}

Message missing_rate(const estimate::Accelerator& accelerator, estimate::RateFormat format) {
  std::vector<Message> offered;
  for (const estimate::RateFormat other : estimate::rate_formats) {
    if (accelerator.dense(other)) offered.emplace_back(name_of(other));
  }
  return shared_text()(
      accelerator.provenance.is_unpublished(id_of(format)) ? "hardware.rate_unpublished" : "hardware.rate_unsupported",
      {{"name", name_of(accelerator)}, {"format", name_of(format)}, {"offered", words::listed(offered)}});
}

}  // namespace coldplate::labs
