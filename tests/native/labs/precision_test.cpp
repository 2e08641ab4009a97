#include "labs/read_inputs.hpp"
#include "labs/report.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

Value stored_in(const char* format, const Value& value) {
  return evaluated("precision", Value::record({{"format", format}, {"value", value}}));
}

labs::Report after(const labs::Report& before, const Value& changes) {
  const labs::InputsRead read = labs::read_inputs(before.lab(), changes, before.inputs());
  REQUIRE(read.problems.empty());
  return {before.lab(), read.inputs};
}

labs::Report starting_from(const char* inputs) {
  const labs::Lab& lab = **labs::find_lab("precision");
  return {lab, labs::read_inputs(lab, json(inputs)).inputs};
}

labs::Report flipped(const labs::Report& before, size_t bit) {
  return after(before, labs::draw_chart(before, 326).hotspots()[bit].changes);
}

}  // namespace

TEST_CASE("4 bits give 16 positions, 16 give 65,536 and 64 give 18,446,744,073,709,551,616") {
  CHECK(number_of(stored_in("int4", 1), "positions") == 16);
  CHECK(text_of(stored_in("bf16", 1), "positions") == "65,536");
  CHECK(text_of(stored_in("fp32", 1), "positions") == "4,294,967,296");
  CHECK(text_of(stored_in("fp64", 1), "positions") == "18,446,744,073,709,551,616");
}

TEST_CASE("A tenth is stored as each format's nearest value") {
  CHECK(number_of(stored_in("fp32", 0.1), "stored") == 0.100000001490116119384765625);
  CHECK(number_of(stored_in("fp16", 0.1), "stored") == 0.0999755859375);
  CHECK(number_of(stored_in("bf16", 0.1), "stored") == 0.10009765625);
  CHECK(number_of(stored_in("fp8-e4m3", 0.1), "stored") == 0.1015625);
  CHECK_THAT(number_of(stored_in("fp8-e5m2", 0.1), "error"), WithinRel(0.00625, 1e-12));
  CHECK(stored_in("fp4-e2m1", 0.1)["verdict"] == "underflow");
  CHECK_THAT(stored_in("fp64", 0.1)["summary"].text(), ContainsSubstring("0.10000000000000000555112"));
  CHECK(stored_in("fp64", 0.125)["verdict"] == "exact");
}

TEST_CASE("A number within half a gap of its block's last mark is only rounded") {
  // MXFP4 scales these by 1, so the last marks are 4 and 6.
  CHECK(stored_in("mxfp4", 6.5)["verdict"] == "rounded");
  CHECK(stored_in("mxfp4", -6.5)["verdict"] == "rounded");
  CHECK(stored_in("mxfp4", 7.5)["verdict"] == "saturated");
}

TEST_CASE("A number past a format's end saturates or overflows, and the lab says which") {
  const Value saturated = stored_in("fp8-e4m3", 1000);
  CHECK(saturated["verdict"] == "saturated");
  CHECK(number_of(saturated, "error") == 552);
  const Value overflowed = stored_in("fp16", -100000);
  CHECK(overflowed["verdict"] == "overflow");
  CHECK(overflowed.at("outputs.stored.value").is_null());
  CHECK(text_of(overflowed, "stored") == "−∞");
}

TEST_CASE("Tapping a bit flips it, and the number follows") {
  const labs::Report one = starting_from(R"({"value": 1, "format": "fp8-e4m3"})");
  CHECK(flipped(one, 0).inputs().number("value") == -1);
  CHECK(flipped(one, 1).number("stored") == 256);
  CHECK(flipped(one, 4).number("stored") == 0.5);
  CHECK(flipped(one, 7).number("stored") == 1.125);
  CHECK(flipped(starting_from(R"({"value": 1, "format": "fp64"})"), 63).number("stored") == 1 + 0x1p-52);
  CHECK(flipped(starting_from(R"({"value": 3, "format": "int4"})"), 0).number("stored") == -5);
}

TEST_CASE("Flipped bits can spell infinity, not-a-number and minus zero, and flip back") {
  const labs::Report infinite = flipped(starting_from(R"({"value": 1, "format": "fp16"})"), 1);
  CHECK(say(infinite.figure("stored").text) == "∞");
  CHECK(say(flipped(infinite, 15).figure("stored").text) == "Not a number");
  CHECK(flipped(infinite, 1).number("stored") == 1);
  CHECK(say(flipped(starting_from(R"({"value": 0})"), 0).figure("stored").text) == "−0");
}

TEST_CASE("A new number or format leaves the flipped bits behind") {
  const labs::Report by_hand = starting_from(R"({"pattern": "0b01111110"})");
  CHECK(after(by_hand, json(R"({"value": 2})")).number("stored") == 2);
  CHECK(after(by_hand, json(R"({"format": "int8"})")).number("stored") == 127);
}

TEST_CASE("Bits that are not bits are refused, and bits for another format are left out with a warning") {
  CHECK_THAT(refusal("precision", json(R"({"pattern": "0b0121"})")).message, ContainsSubstring("ones and zeros"));
  CHECK(refusal("precision", json(R"({"pattern": "0b101"})")).field == "pattern");
  const Value result = evaluated("precision", json(R"({"pattern": "0b0101", "value": 2})"));
  CHECK(number_of(result, "stored") == 2);
  CHECK_THAT(base::to_json(result["warnings"]), ContainsSubstring("takes exactly 8"));
}

TEST_CASE("The smallest and largest numbers survive being written in a link") {
  CHECK(number_of(stored_in("fp64", "4.94065645841247e-324"), "stored") == 0x1p-1074);
  CHECK(number_of(stored_in("fp64", "-1.7976931348623157e308"), "stored") == -0x1.fffffffffffffp1023);
}

TEST_CASE("A block's scale is as its standard chooses it, and its numbers land on FP4's marks times that") {
  const auto held = [](const char* inputs, const char* output) {
    return number_of(evaluated("precision", json(inputs)), output);
  };
  // 100 is 1.56 × 2⁶, and FP4's largest power of two is 2².
  CHECK(held(R"({"format": "mxfp4", "value": 20, "block_largest": 100})", "scale") == 16);
  CHECK(held(R"({"format": "mxfp4", "value": 20, "block_largest": 100})", "stored") == 16);
  CHECK(held(R"({"format": "mxfp4", "value": -100})", "stored") == -96);
  CHECK(held(R"({"format": "mxfp4", "value": 3, "block_largest": 100})", "stored") == 0);
  // 10 ÷ 6 lies between E4M3's 1.625 and 1.75.
  CHECK(held(R"({"format": "nvfp4", "value": 5, "block_largest": 10})", "scale") == 1.625);
  CHECK(held(R"({"format": "nvfp4", "value": 5, "block_largest": 10})", "stored") == 4.875);
  CHECK(held(R"({"format": "nvfp4", "pattern": "0b0111", "block_largest": 10})", "stored") == 9.75);
}
