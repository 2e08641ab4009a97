#include "base/bad_input.hpp"
#include "support.hpp"

using namespace coldplate::base;
using namespace coldplate::testing;

namespace {

constexpr NumberRule billions{.min = 1e-6, .max = 1e5, .unit = "billion"};
constexpr NumberRule gigabytes{.min = 0.1, .max = 1e7, .unit = "GB"};
constexpr NumberRule share{.min = 0, .max = 10, .unit = "share"};
constexpr NumberRule bits{.min = 1, .max = 64, .unit = "bits"};

NumberRead typed(const char* text, const NumberRule& rule) {
  const Result<NumberRead> read = read_number("field", text, rule, Origin::Typed);
  if (!read) FAIL(read.problem().message);
  return *read;
}

}  // namespace

TEST_CASE("A model's size is read however it is typed") {
  for (const char* text :
       {"70", " 70 ", "70B", "70b", "70 billion", "70bn", "7e10", "7E+10", "7 × 10^10", "70,000,000,000",
        "70 000 000 000", "70.000.000.000", "70000M", "0.07T", "70B parameters", "+70.", "７０"}) {
    CAPTURE(text);
    CHECK(typed(text, billions).number == 70);
  }
}

TEST_CASE("Commas, spaces and apostrophes mean what they mean at home") {
  CHECK(typed("1,5", billions).number == 1.5);
  CHECK(typed(",5", billions).number == 0.5);
  CHECK(typed("0,125", billions).number == 0.125);
  for (const char* text : {"10 000", "10\u00a0000", "10\u202f000", "10'000", "10_000", "10k"}) {
    CAPTURE(text);
    CHECK(typed(text, gigabytes).number == 10000);
    CHECK(typed(text, gigabytes).notice.empty());
  }
  CHECK(typed("1,234.5", gigabytes).number == 1234.5);
  CHECK(typed("1.234,5", gigabytes).number == 1234.5);
  CHECK(typed("12,34,567", gigabytes).number == 1234567);
}

TEST_CASE("An ambiguous number says how it was read") {
  CHECK(typed("1,500", billions).number == 1500);
  CHECK(typed("1,500", billions).notice == "“1,500” was read as 1 500 billion.");
  CHECK(typed("1.500", billions).notice == "“1.500” was read as 1.5 billion.");
  CHECK(typed("7e10", billions).notice == "“7e10” was read as 70 billion.");
  CHECK(typed("4,500", bits).notice == "“4,500” was read as 4.5 bits.");
  CHECK(typed("1,5", billions).notice.empty());
}

TEST_CASE("A typed unit is converted to the field's") {
  CHECK(typed("80GB", gigabytes).number == 80);
  CHECK(typed("1.5 TB", gigabytes).number == 1500);
  CHECK(typed("80 GiB", gigabytes).number == 85.89934592);
  CHECK(typed("400 Gb/s", {.max = 1e4, .unit = "GB/s"}).number == 50);
  CHECK(typed("500 mW", {.max = 1e6, .unit = "W"}).number == 0.5);
  CHECK(typed("4-bit", bits).number == 4);
  CHECK(typed("2 bytes", bits).number == 16);
  CHECK(typed("70%", share).number == 0.7);
  CHECK(typed("30", share).number == 0.3);
  CHECK(typed("0.3", share).number == 0.3);
}

TEST_CASE("A number in a link means what it says") {
  CHECK(read_number("field", "2", share)->number == 2);
  CHECK(read_number("field", "1.125", billions)->notice.empty());
  CHECK(read_number("field", "2.0", share)->number == 2);
  CHECK_FALSE(read_number("field", "20", share));
}

TEST_CASE("What is not a number is refused, with the field, the text and the range") {
  for (const char* text :
       {"", "lots", "NaN", "Infinity", "1e999", "1.2.3", "1,,2", "1 2", "7e", "0x10", "80 kW", "-3", ".", "5%"}) {
    CAPTURE(text);
    const Result<NumberRead> read = read_number("memory", text, gigabytes, Origin::Typed);
    REQUIRE_FALSE(read);
    CHECK(read.problem().field == "memory");
    CHECK_THAT(read.problem().message,
               ContainsSubstring("memory must be a number from 0.1 to 10,000,000 GB") && ContainsSubstring(text));
  }
  CHECK_FALSE(read_number("memory", std::string(100000, '1'), gigabytes));
}

TEST_CASE("A small b is bits at every size") {
  constexpr NumberRule rate{.min = 0, .max = 1e6, .unit = "GB/s"};
  CHECK(typed("8000 Mb/s", rate).number == 1);
  CHECK(typed("8 Tb/s", rate).number == 1000);
  CHECK(typed("8 TB/s", rate).number == 8000);
}
