#include "base/format.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "support.hpp"

using namespace coldplate::base;
using namespace coldplate::testing;

TEST_CASE("A rounded number keeps two digits, and every digit before the point") {
  CHECK(rounded(43.3) == "43");
  CHECK(rounded(1365.33) == "1,365");
  CHECK(rounded(0.0622) == "0.062");
  CHECK(rounded(9.96) == "10");
  CHECK(rounded(12.5) == "13");
  CHECK(rounded(-1234567) == "−1,234,567");
  CHECK(rounded(6.3e24) == "6.3 × 10²⁴");
  CHECK(rounded(2.5e-9) == "2.5 × 10⁻⁹");
}

TEST_CASE("A size takes the prefix that leaves 1 to 999") {
  CHECK(rounded(1120 * gigabyte) == "1.1 TB");
  CHECK(rounded(168 * gigabyte) == "168 GB");
  CHECK(rounded(999.7 * gigabyte) == "1 TB");
  CHECK(rounded(43.3 * kilowatt) == "43 kW");
}

TEST_CASE("Plain numbers are short and read back exactly") {
  CHECK(precise(1.0000001) == "1.0000001");
  CHECK(precise(2.0 / 3) == "0.666667");
  CHECK(plain(0.2) == "0.2");
  CHECK(plain(0.1 + 0.2) == "0.30000000000000004");
  CHECK(plain(1e21) == "1e21");
}

template <typename A, typename B>
concept Addable = requires(A a, B b) { a + b; };

TEST_CASE("Gigabits are not gigabytes, and watts are not watt-hours") {
  CHECK((400 * gigabit / second).in(gigabyte / second) == 50);
  CHECK((1 * gibibyte).in(byte) == 1073741824);
  CHECK((2 * kilowatt * day).in(kilowatt_hour) == 48);
  STATIC_CHECK(Addable<Power, Power>);
  STATIC_CHECK_FALSE(Addable<Power, Energy>);
  STATIC_CHECK_FALSE(Addable<Flop, FlopRate>);
}

TEST_CASE("A sentence picks its plural and never expands what it was given") {
  CHECK(fill("{n} {n|GPU|GPUs}", json(R"({"n": 1})")) == "1 GPU");
  CHECK(fill("{n} {n|GPU|GPUs}", json(R"({"n": 1200})")) == "1,200 GPUs");
  CHECK(fill("<{name}>", json(R"({"name": "{name}"})")) == "<{name}>");
}

TEST_CASE("The random sequence is SplitMix64's published one") {
  Random random(1234567);
  CHECK(random.next() == 6457827717110365317ULL);
  CHECK(random.next() == 3203168211198807973ULL);
}
