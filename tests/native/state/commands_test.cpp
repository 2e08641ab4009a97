#include "state/exhibit_commands.hpp"
#include "state/lab_csv.hpp"
#include "state/lab_panel.hpp"
#include "state/link.hpp"
#include "state/setup.hpp"
#include "support.hpp"

using namespace coldplate;
using namespace coldplate::testing;

namespace {

state::Command command_of(const char* text) {
  const Value given = json(text);
  return {given["id"].text(), given["value"], given["key"].text()};
}

Value outcome(const Value& state, const state::Remarks& remarks) {
  Value problems = Value::list();
  for (const auto& [field, message] : remarks.problems)
    problems.push(Value::record({{"field", field}, {"message", message}}));
  return Value::record({{"state", state}, {"problems", problems}});
}

Value exhibit_after(const std::string& start, const char* command) {
  const auto changed = state::exhibit_command(state::ExhibitState::from_value(json(start)), command_of(command));
  return outcome(changed.state.to_value(), changed);
}

Value lab_after(const char* start, const char* command) {
  const auto changed = state::lab_command(state::LabState::from_value(json(start)), command_of(command));
  return outcome(Value::record({{"inputs", changed.state.inputs.values()}}), changed);
}

}  // namespace

TEST_CASE("Assigning an exhibit's state merges, and a bad field costs nothing") {
  const Value changed = exhibit_after(
      R"({"exhibit": "module", "view": "xray", "camera": {"yaw": 10, "pitch": 5}})",
      R"({"id": "set", "value": {"view": "blurry", "labels": true, "camera": {"yaw": 370, "zoom": 99}}})");
  CHECK(changed.at("state.view") == "xray");
  CHECK(changed.at("state.labels") == true);
  CHECK(changed.at("state.camera") == json(R"({"yaw": 10, "pitch": 5, "zoom": 1})"));
  REQUIRE(changed["problems"].items().size() == 2);
  CHECK(changed["problems"].items()[0]["message"] ==
        "view must be one of real, xray, exploded, cutaway, but it is “blurry”.");
  CHECK(changed["problems"].items()[1]["field"] == "zoom");
}

TEST_CASE("The tour visits each stop and then ends") {
  Value state = exhibit_after(R"({"exhibit": "module"})", R"({"id": "tour"})")["state"];
  int stops = 0;
  for (; state["tour"].flag() && stops < 50; ++stops) {
    CHECK(state["tourStep"] == stops);
    state = exhibit_after(base::to_json(state), R"({"id": "tour-next"})")["state"];
  }
  CHECK(stops == static_cast<int>(json(read_file("assets/content/exhibits/module.json"))["tour"].items().size()));
}

TEST_CASE("Whatever ends a tour goes back to the state that it is given, or to the defaults") {
  const char* last_stop = R"({"exhibit": "rack", "tour": true, "tourStep": 4})";
  CHECK(exhibit_after(last_stop, R"({"id": "tour-next"})")["state"] ==
        exhibit_after(R"({"exhibit": "rack"})", R"({"id": "reset"})")["state"]);
  const Value before =
      exhibit_after(R"({"exhibit": "rack", "view": "cutaway", "count": 2})", R"({"id": "zoom-in"})")["state"];
  for (const char* id : {"tour-next", "tour", "close"}) {
    const std::string command = base::to_json(Value::record({{"id", id}, {"value", before}}));
    CHECK(exhibit_after(last_stop, command.c_str())["state"] == before);
  }
}

TEST_CASE("Another variant has its own stop of the tour") {
  const Value changed =
      exhibit_after(R"({"exhibit": "module", "tour": true, "tourStep": 2})", R"({"id": "variant", "value": "pcie"})");
  CHECK(changed.at("state.part") == "cold-plate");
}

TEST_CASE("A framed part stays framed as the visitor turns and zooms, until it is let go") {
  const std::string shown =
      base::to_json(exhibit_after(R"({"exhibit": "module"})", R"({"id": "show", "value": "hbm"})")["state"]);
  const Value closer = exhibit_after(shown, R"({"id": "zoom-in"})");
  CHECK(closer.at("state.camera.frames") == "hbm");
  CHECK(closer.at("state.camera.zoom") == 1.25);
  CHECK(exhibit_after(shown, R"({"id": "part-next"})").at("state.camera.frames") == "interposer");
  CHECK(exhibit_after(shown, R"({"id": "part-back"})").at("state.part") == "gpu-die");
  CHECK(exhibit_after(shown, R"({"id": "select", "value": "substrate"})").at("state.camera.frames") == "substrate");
  for (const char* command :
       {R"({"id": "close"})", R"({"id": "reset"})", R"({"id": "set", "value": {"camera": {"zoom": 2}}})"})
    CHECK_FALSE(exhibit_after(shown, command).at("state.camera").has("frames"));
  CHECK(exhibit_after(shown, R"({"id": "show", "value": "wheel"})")["problems"].items().at(0)["field"] == "part");
}

TEST_CASE("A link keeps the part that is framed, and one that names none keeps its own zoom") {
  const Value stop = *state::whole_setup(json(R"({"exhibit": "module", "tour": true, "tourStep": 2})"));
  CHECK(state::from_link(*state::to_link(stop))->setup.at("camera.frames") == "hbm");
  CHECK(state::from_link("#exhibit=module&tour=1&tourStep=2&yaw=-18&pitch=24&zoom=3.2")->setup["camera"] ==
        json(R"({"yaw": -18, "pitch": 24, "zoom": 3.2})"));
}

TEST_CASE("A server of cards leads in to the PCIe card") {
  CHECK(exhibit_after(R"({"exhibit": "server", "variant": "four-gpu"})", R"({"id": "inwards"})").at("state.variant") ==
        "pcie");
  CHECK(exhibit_after(R"({"exhibit": "server"})", R"({"id": "inwards"})").at("state.variant") == "mezzanine");
}

TEST_CASE("A lab's load sets a count within the exhibit's limits") {
  CHECK(exhibit_after(R"({"exhibit": "cluster"})", R"({"id": "drive", "value": {"gpus": 1000}})").at("state.count") ==
        1000);
  CHECK(exhibit_after(R"({"exhibit": "cluster"})", R"({"id": "drive", "value": {"gpus": 3}})").at("state.count") == 8);
  CHECK(exhibit_after(R"({"exhibit": "module"})", R"({"id": "drive", "value": {"gpus": 3}})")["problems"] ==
        Value::list());
}

TEST_CASE("The inputs attribute stands for all inputs, but a refused one keeps its value") {
  const Value changed = lab_after(R"({"lab": "gpu-memory", "inputs": {"params_b": 8, "bits": 4, "gpu_memory_gb": 24}})",
                                  R"({"id": "set", "value": {"inputs": "params_b=13&bits=lots"}})");
  CHECK(changed.at("state.inputs.params_b") == 13);
  CHECK(changed.at("state.inputs.bits") == 4);
  CHECK(changed.at("state.inputs.gpu_memory_gb") == 80);
}

TEST_CASE("A visitor cannot change a locked input, even by choosing a model") {
  const char* locked = R"({"lab": "gpu-memory", "locked": "params_b"})";
  CHECK(lab_after(locked, R"({"id": "slide", "key": "params_b", "value": 0})").at("state.inputs.params_b") == 70);
  CHECK(lab_after(locked, R"({"id": "type", "key": "model", "value": "gpt2"})").at("state.inputs.params_b") == 70);
  CHECK(lab_after(locked, R"({"id": "type", "key": "bits", "value": "8"})").at("state.inputs.bits") == 8);
}

TEST_CASE("CSV has the result beside the pinned one") {
  const state::LabState state =
      state::LabState::from_value(json(R"({"lab": "gpu-memory", "inputs": {"bits": 4}, "pinned": {}})"));
  CHECK_THAT(state::lab_csv(state),
             ContainsSubstring("\"weights_gb\",\"The model itself (its weights)\",\"GB\",35,140\r\n"));
}

TEST_CASE("A locked input is not reset by a change to another") {
  const char* uk = R"({"id": "type", "key": "country", "value": "uk"})";
  CHECK(lab_after(R"({"lab": "power", "locked": "home_kw"})", uk).at("state.inputs.home_kw") == 1.2);
  const char* gpt2 = R"({"lab": "gpu-memory", "inputs": "model=gpt2", "locked": "model"})";
  CHECK(lab_after(gpt2, R"({"id": "type", "key": "params_b", "value": "8"})").at("state.inputs.model") == "gpt2");
}

TEST_CASE("A value that is given is kept, even if it was the value before") {
  const char* change = R"({"id": "set", "value": {"inputs": {"country": "uk", "home_kw": 1.2}}})";
  CHECK(lab_after(R"({"lab": "power"})", change).at("state.inputs.home_kw") == 1.2);
}

TEST_CASE("A mistyped field is named by its label") {
  const Value problem =
      lab_after(R"({"lab": "gpu-memory"})", R"({"id": "type", "key": "params_b", "value": "big"})")["problems"]
          .items()
          .at(0);
  CHECK(problem["field"] == "params_b");
  CHECK(problem["message"].text().starts_with("Numbers in the model must be"));
}

TEST_CASE("A value that a teacher has locked or hidden outlasts a change to what it follows") {
  const char* const to_model = R"({"id": "type", "key": "model", "value": "llama-3.1-70b"})";
  const char* const locked =
      R"({"lab": "serving", "inputs": {"model": "custom", "kv_bytes_per_token": 1000}, "locked": "kv_bytes_per_token"})";
  CHECK(lab_after(locked, to_model).at("state.inputs.kv_bytes_per_token") == 1000);

  const char* const to_sweden = R"({"id": "type", "key": "country", "value": "sweden"})";
  const char* const hidden =
      R"({"lab": "power", "inputs": {"price_per_kwh": 0.5}, "hide": "price_per_kwh,carbon_g_per_kwh"})";
  const Value inputs = lab_after(hidden, to_sweden).at("state.inputs");
  CHECK(inputs["price_per_kwh"] == 0.5);
  CHECK(inputs["carbon_g_per_kwh"] == 36);
}

TEST_CASE("A page can hide a lab's outputs and pieces, and a key that is an input too hides only the input") {
  const auto readouts = [](const char* setup) {
    std::vector<std::string> keys;
    const state::LabView view = state::lab_view(state::LabState::from_value(json(setup)), {.width = 400});
    keys.reserve(view.panel.readouts.size());
    for (const state::Readout& each : view.panel.readouts) keys.push_back(each.key);
    return keys;
  };
  const std::vector<std::string> fewer = readouts(R"({"lab": "power", "hide": "cost_per_year chart"})");
  CHECK(fewer.size() + 1 == readouts(R"({"lab": "power"})").size());
  CHECK(std::ranges::count(fewer, "cost_per_year") == 0);
  CHECK(lab_after(R"({"lab": "power", "hide": "chart homes"})", R"({"id": "slide", "key": "count", "value": 1})")
            .at("state.inputs.count") == 2);
  for (const labs::Lab& lab : labs::all_labs()) {
    state::LabState all(lab);
    all.hide = lab.input_keys();
    CHECK(std::ranges::none_of(lab.outputs, [&](const labs::Output& output) { return all.hides(output); }));
  }
}

TEST_CASE("A slider's step is checked once, evaluated once and drawn once") {
  static int checks = 0;
  static int evaluations = 0;
  static int drawings = 0;
  const labs::Lab counting{.id = "gpu-memory",
                           .inputs = {{.key = "bits", .initial = 16, .rule = {.max = 64}, .stops = {8, 16}}},
                           .settle = [](labs::Inputs&) { ++checks; },
                           .evaluate = [](const labs::Inputs&, labs::Report&) { ++evaluations; },
                           .draw = [](const labs::Report&, chart::Chart&) { ++drawings; }};
  const state::LabState before(counting);
  checks = 0;
  const state::LabState after = state::lab_command(before, {"slide", 0, "bits"}).state;
  CHECK(std::get<state::NumberControl>(state::lab_view(after, {.width = 400}).panel.controls[0]).number == 8);
  CHECK(checks == 1);
  CHECK(evaluations == 1);
  CHECK(drawings == 1);
}
