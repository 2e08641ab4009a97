#include "base/dialect.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/typed_number.hpp"
#include "support.hpp"
#include "teach/written_number.hpp"

using namespace coldplate;

namespace {

base::Dialect dialect_of(const std::string& id) {
  const base::Value typed = testing::json(testing::read_file("assets/strings/" + id + "/typed.json"));
  std::string words;
  for (const char* group : {"scale", "numbers", "units", "others"}) words += typed[group].text() + ",";
  return {typed["point"].text()[0], words};
}

// 0 if it cannot be read.
double meant(const std::string& id, const std::string& typed, const std::string& unit = "") {
  const std::vector<double> numbers = teach::numbers_meant(dialect_of(id).in_english(typed), unit);
  return numbers.empty() ? 0 : numbers[0];
}

}  // namespace

TEST_CASE("a decimal comma and a grouping point are read as they are meant there") {
  for (const char* id : {"de", "es"}) {
    CHECK(meant(id, "1,5") == 1.5);
    CHECK(meant(id, "1.5") == 1.5);
    CHECK(meant(id, "1,125") == 1.125);
    CHECK(meant(id, "1.125") == 1125);
    CHECK(meant(id, "1.234.567,5") == 1234567.5);
    CHECK(meant(id, "1,5e3") == 1500);
  }
  CHECK(meant("ar", "1,125") == 1125);
  CHECK(meant("ar", "١٦٫٨") == 16.8);
}

TEST_CASE("scale words are those of the language") {
  CHECK(meant("es", "70 mil millones", "billion") == 70);
  CHECK(meant("es", "2 Billones de parametros", "billion") == 2000);
  CHECK(meant("es", "1 billon", "billion") == 1000);
  CHECK(meant("es", "3 mil") == 3000);
  CHECK(meant("de", "1,5 Mrd.", "billion") == 1.5);
  CHECK(meant("de", "1 Billion", "billion") == 1000);
  CHECK(meant("de", "70B", "billion") == 70);
  CHECK(meant("ar", "٧٠ مليارًا", "billion") == 70);
  CHECK(meant("ar", "٣آلاف") == 3000);
}

TEST_CASE("an answer may have the language's words round it, but none that change it") {
  CHECK(meant("de", "etwa 48 Stunden", "days") == 2);
  CHECK(meant("de", "FÜNF") == 5);
  CHECK(meant("es", "unos 240 kilovatios hora", "kWh") == 240);
  CHECK(meant("ar", "حوالي 3 معالجات", "GPUs") == 3);
  CHECK(meant("de", "mehr als 5") == 0);
  CHECK(meant("es", "menos de 5") == 0);
  CHECK(meant("ar", "ليس 5") == 0);
}

TEST_CASE("any number, written with a decimal comma, is read back") {
  const base::Dialect german = dialect_of("de");
  base::Random random(3);
  for (int round = 0; round < 500; ++round) {
    const std::string digits = std::to_string(random.below(2000)) + "." + std::to_string(random.below(2000));
    CHECK(base::read_typed_number(german.in_english(base::replace_all(digits, ".", ",")), "", false).values.at(0) ==
          std::stod(digits));
  }
}
