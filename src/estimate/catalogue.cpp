#include "estimate/catalogue.hpp"

#include <cassert>

namespace coldplate::assets {
const base::Value& catalogue();
}

namespace coldplate::estimate {
namespace {

using namespace base::units;
using base::Value;

struct FormatFacts {
  std::string_view id;
  std::string_view name;
  double bits;
};

constexpr std::array<FormatFacts, rate_formats.size()> format_facts{{{"fp64", "FP64", 64},
                                                                     {"fp32", "FP32", 32},
                                                                     {"tf32", "TF32", 32},
                                                                     {"bf16", "BF16", 16},
                                                                     {"fp8", "FP8", 8},
                                                                     {"fp4", "FP4", 4}}};

template <typename Quantity>
std::optional<Quantity> if_given(const Value& figure, Quantity unit) {
  if (!figure.is_number()) return std::nullopt;
  return figure.number() * unit;
}

Accelerator::Rates read_rates(const Value& tflops) {
  Accelerator::Rates rates;
  for (size_t index = 0; index < rates.size(); ++index) {
    rates[index] = if_given(tflops[format_facts[index].id], teraflop / second);
  }
  return rates;
}

Accelerator read_accelerator(const Value& entry) {
  const base::Bytes labelled = entry["memory_gb"].number() * gigabyte;
  return {.id = entry["id"].text(),
          .name = entry["name"].text(),
          .vendor = entry["vendor"].text(),
          .labelled_memory = labelled,
          .usable_memory = if_given(entry["usable_mib"], mebibyte).value_or(labelled),
          .memory_kind = entry["memory_kind"].text(),
          .bandwidth = entry["bandwidth_gb_s"].number() * gigabyte / second,
          .dense_rates = read_rates(entry["dense_tflops"]),
          .sparse_rates = read_rates(entry["sparse_tflops"]),
          .measured_bf16 = if_given(entry["measured_bf16_tflops"], teraflop / second),
          .power = if_given(entry["watts"], watt),
          .link_name = entry["link"].text(),
          .link_id = entry["link_id"].text(),
          .link_one_way = entry["link_both_ways_gb_s"].number() / 2 * gigabyte / second,
          .clusterable = !entry["link"].text().starts_with("PCIe"),
          .pairs_only = entry["pairs_only"].flag(),
          .provenance = Provenance(entry)};
}

Server read_server(const Value& entry) {
  return {.id = entry["id"].text(),
          .name = entry["name"].text(),
          .accelerator_id = entry["accelerator_id"].text(),
          .gpus = entry["gpus"].number(),
          .rack_units = entry["rack_units"].number(),
          .power = entry["max_kw"].number() * kilowatt,
          .liquid_cooled = entry["cooling"].text() == "liquid",
          .provenance = Provenance(entry)};
}

Link read_link(const Value& entry) {
  const std::string& kind = entry["kind"].text();
  return {.id = entry["id"].text(),
          .name = entry["name"].text(),
          .kind = kind == "host"       ? LinkKind::Host
                  : kind == "scale-up" ? LinkKind::ScaleUp
                                       : LinkKind::NetworkPort,
          .one_way = entry["one_way_gb_s"].number() * gigabyte / second,
          .provenance = Provenance(entry)};
}

template <typename Entry>
std::vector<Entry> read_table(std::string_view table, Entry (*read)(const Value&)) {
  std::vector<Entry> entries;
  for (const Value& entry : catalogue_table(table)) entries.push_back(read(entry));
  return entries;
}

}  // namespace

const std::vector<Value>& catalogue_table(std::string_view table) { return assets::catalogue()[table].items(); }

const Value& catalogue_entry(std::string_view table, std::string_view id) {
  for (const Value& entry : catalogue_table(table)) {
    if (entry["id"].text() == id) return entry;
  }
  static const Value none;
  return none;
}

bool Provenance::lists(std::string_view list, std::string_view field) const {
  return entry_ != nullptr && std::ranges::count((*entry_)[list].items(), field, &Value::text) > 0;
}

std::string_view id_of(RateFormat format) { return format_facts[static_cast<size_t>(format)].id; }
std::string_view name_of(RateFormat format) { return format_facts[static_cast<size_t>(format)].name; }
base::Bytes size_of(RateFormat format) { return format_facts[static_cast<size_t>(format)].bits * bit; }

RateFormat rate_format(std::string_view id) {
  const auto found = std::ranges::find(rate_formats, id, id_of);
  assert(found != rate_formats.end());
  return *found;
}

const std::vector<Accelerator>& accelerators() {
  static const std::vector<Accelerator> all = read_table("accelerators", read_accelerator);
  return all;
}

const std::vector<Server>& servers() {
  static const std::vector<Server> all = read_table("servers", read_server);
  return all;
}

const std::vector<Link>& links() {
  static const std::vector<Link> all = read_table("links", read_link);
  return all;
}

}  // namespace coldplate::estimate
