// Tour stops and Show me frame their subjects, and a lab's callout points at what it has lit.
#include <array>
#include <set>

#include "exhibits/models.hpp"
#include "scene/callout.hpp"
#include "scene/pick.hpp"
#include "state/exhibit_commands.hpp"
#include "state/exhibit_gauge.hpp"
#include "state/staging.hpp"

using namespace coldplate;
using namespace coldplate::testing;
using scene::vec2;
using scene::vec3;
using state::ExhibitState;

namespace {

constexpr std::array rooms{scene::Rect{{8, 56}, {374, 220}}, scene::Rect{{8, 56}, {374, 420}},
                           scene::Rect{{14, 60}, {900, 700}}};

ExhibitState after(const ExhibitState& state, const char* command, const Value& value) {
  const auto changed = state::exhibit_command(state, {command, value});
  CHECK(changed.problems.empty());
  return changed.state;
}

struct Staged {
  explicit Staged(const ExhibitState& shown)
      : state(shown), scene(shown.make_scene()), hull(scene::hull_of(scene)), pose(scene::pose(scene, shown.look())) {}
  Staged(const ExhibitState& shown, const Built& model)
      : state(shown), scene(model.scene), hull(model.hull), pose(scene::pose(scene, shown.look())) {}

  scene::Camera camera(const scene::Rect& room) const {
    return scene::frame_camera(scene::posed_hull(scene, hull, pose),
                               {state.camera, state.exhibit->home, room.end(), state::model_frame(room, false, false),
                                state::focus_of(state, scene, hull), state::closeup_of(state, scene, hull)});
  }
  // On screen, of the part that is framed or else of everything.
  scene::Bounds subject(const scene::Camera& camera) const {
    const int part = scene.find_part(state.framed);
    scene::Bounds seen;
    for (const scene::Solid& solid : scene.solids) {
      if (!pose.shows(scene.groups[solid.role.group]) || (part != scene::no_part && solid.role.part != part)) continue;
      const scene::Placement placement = pose.of(solid);
      const std::vector<scene::Vertex>& vertices = scene.meshes[solid.mesh].vertices;
      for (size_t index = 0; index < vertices.size(); index += 5) {
        if (const vec3 point = placement(vertices[index].position); !pose.cuts_away(point))
          seen.add(camera.project(point));
      }
    }
    return seen;
  }

  ExhibitState state;
  scene::Scene scene;
  scene::Hull hull;
  scene::Pose pose;
};

void check_framing(const Staged& staged) {
  for (const scene::Rect& room : rooms) {
    const scene::Bounds seen = staged.subject(staged.camera(room));
    CAPTURE(room.size.x, room.size.y);
    CHECK((room.contains(seen.low) && room.contains(seen.high)));
    CHECK(std::max(seen.size().x / room.size.x, seen.size().y / room.size.y) > 0.4);
  }
  if (staged.state.framed.empty()) return;
  // Rays at the part's own solids, of which a fair share must meet nothing else first.
  const scene::Camera camera = staged.camera(rooms.back());
  const int part = staged.scene.find_part(staged.state.framed);
  std::vector<vec3> targets;
  for (const scene::Solid& solid : staged.scene.solids) {
    const vec3 middle = staged.pose.groups[solid.role.group](solid.bounds.centre());
    if (solid.role.part == part && staged.pose.shows(staged.scene.groups[solid.role.group]) &&
        !staged.pose.cuts_away(middle))
      targets.push_back(middle);
  }
  constexpr size_t rays = 41;
  int seen = 0;
  for (size_t ray = 0; ray < rays; ++ray) {
    const vec2 pixel = camera.project(targets.at(ray * targets.size() / rays));
    seen += scene::pick_part(staged.scene, staged.pose, camera.ray_through(pixel)) == part ? 1 : 0;
  }
  CHECK(seen >= 0.3 * rays);
}

// As a lab with that load leaves the exhibit.
struct Driven {
  Driven(const char* start, const char* load)
      : staged(after(ExhibitState::from_value(json(start)), "drive", json(load))),
        gauge(state::gauge_of(staged.state, json(load)).value_or(state::Gauge{})) {}

  scene::Lighting lighting() const { return {static_cast<float>(gauge.share), gauge.over}; }
  std::string words() const { return say(gauge.text); }
  // The heights of the lit things that a callout may point at.
  std::vector<float> lit() const {
    std::vector<float> heights;
    for (const auto& [spot, lights_at] : staged.scene.pointers) {
      if (lighting().lights(lights_at) && staged.pose.shows(staged.scene.groups[spot.group]))
        heights.push_back(spot.point.y);
    }
    return heights;
  }

  Staged staged;
  state::Gauge gauge;
};

}  // namespace

TEST_CASE("Every stop of every tour shows its subject whole, large and from a side where it is seen", "[exhibits]") {
  for (const Built& model : models()) {
    if (model.state.count != model.state.exhibit->count.initial) continue;
    // From a camera that has been zoomed, and through each stop in turn.
    ExhibitState state = after(after(model.state, "zoom-in", {}), "tour", {});
    for (; state.tour; state = after(state, "tour-next", {})) {
      CAPTURE(model.name(), state.tour_step, state.framed);
      // walk_test.cpp has those.
      if (state.inside) continue;
      CHECK(state.camera.zoom == 1);
      if (!state.part.empty()) CHECK(state.framed == state.part);
      check_framing(state.has_same_model(model.state) ? Staged(state, model) : Staged(state));
    }
    CHECK(state.to_value() == model.state.to_value());
  }
}

TEST_CASE("Show me shows every part whole, large and from a side where it is seen", "[exhibits]") {
  for (const Built& model : models()) {
    for (const std::string& part : model.state.exhibit->parts) {
      CAPTURE(model.name(), part);
      const ExhibitState state = after(after(after(model.state, "compare", {}), "zoom-in", {}), "show", part);
      REQUIRE(state.framed == part);
      check_framing(Staged(state, model));
    }
  }
}

TEST_CASE("Exploded closes in on what it opens, but never away from the selected part", "[exhibits]") {
  for (const Built& model : models()) {
    if (model.scene.showpiece.nearness == 0) continue;
    const ExhibitState exploded = after(model.state, "exploded", {});
    const scene::Rect& room = rooms.back();
    CHECK(Staged(exploded, model).camera(room).focal > Staged(after(exploded, "labels", {}), model).camera(room).focal);
    for (const std::string& part : model.state.exhibit->parts) {
      const Staged staged(after(exploded, "select", part), model);
      const scene::Camera camera = staged.camera(room);
      CAPTURE(model.name(), part);
      CHECK(std::ranges::any_of(staged.scene.solids, [&](const scene::Solid& solid) {
        return solid.role.part == staged.state.part_index() &&
               room.contains(camera.project(staged.pose.groups[solid.role.group](solid.bounds.centre())));
      }));
    }
  }
}

TEST_CASE("A lab lights as much of the die, the module and the server as it uses", "[exhibits]") {
  const Driven die(R"({"exhibit": "die"})", R"({"compute_share": 0.25})");
  CHECK(die.lit().size() == 132 / 4);
  CHECK(die.words() == "Busy 25% of the time");
  CHECK(Driven(R"({"exhibit": "die"})", R"({"compute_share": 1})").lit().size() == 132);

  CHECK(Driven(R"({"exhibit": "module"})", R"({"memory_share": 0.5})").lit().size() == 3);
  const Driven full(R"({"exhibit": "module"})", R"({"memory_share": 2.1})");
  CHECK(full.lit().size() == 6);
  CHECK(full.words() == "Full: 3 such GPUs needed");

  const Driven server(R"({"exhibit": "server"})", R"({"gpus": 3})");
  CHECK(server.lit().size() == 3);
  CHECK(server.words() == "3 of 8 GPUs in use");
  const Driven small(R"({"exhibit": "server", "variant": "four-gpu"})", R"({"gpus": 3})");
  CHECK(small.lit().size() == 3);
  CHECK(small.words() == "3 of 4 GPUs in use");
  CHECK(Driven(R"({"exhibit": "server", "variant": "workstation"})", R"({"gpus": 3})").words() ==
        "Full: 2 such machines needed");
}

TEST_CASE("Every rack, server, GPU, memory stack and link has a level of its own", "[exhibits]") {
  using Kind = scene::Unit::Kind;
  const auto units = [](const char* shown, Kind kind) {
    const scene::Scene scene = ExhibitState::from_value(json(shown)).make_scene();
    // A vertex names its unit in 16 bits.
    CHECK(scene.units.size() < 65'536);
    std::set<int> numbers;
    for (const scene::Solid& solid : scene.solids) {
      if (const scene::Unit& unit = scene.units.at(solid.role.unit); unit.kind == kind) numbers.insert(unit.number);
    }
    CHECK(*numbers.rbegin() + 1 == static_cast<int>(numbers.size()));
    return numbers.size();
  };
  CHECK(units(R"({"exhibit": "cluster", "count": 100000})", Kind::Rack) == 3125);
  // Each row's tray, and those that gather them.
  CHECK(units(R"({"exhibit": "cluster", "count": 10000})", Kind::Link) == 11);
  CHECK(units(R"({"exhibit": "rack"})", Kind::Server) == 5);
  CHECK(units(R"({"exhibit": "rack"})", Kind::Link) == 40);
  CHECK(units(R"({"exhibit": "rack", "variant": "nvl72"})", Kind::Server) == 18);
  CHECK(units(R"({"exhibit": "server"})", Kind::Gpu) == 8);
  CHECK(units(R"({"exhibit": "module"})", Kind::Stack) == 6);
  CHECK(units(R"({"exhibit": "die"})", Kind::Multiprocessor) == 132);
}

TEST_CASE("A quarter of six stacks is one stack and a half", "[exhibits]") {
  const Driven module(R"({"exhibit": "module"})", R"({"memory_share": 0.25})");
  const std::vector<scene::Level> levels = scene::levels_of(module.staged.scene, module.lighting());
  REQUIRE(levels.size() == 7);
  CHECK(levels[0] == scene::Level{});
  CHECK(levels[1].lit == 255);
  CHECK_THAT(levels[2].lit, WithinAbs(128, 3));
  CHECK(levels[3] == scene::Level{.greyed = 255});
}

TEST_CASE("Only the servers that are over the limit turn red, from the top", "[exhibits]") {
  const char* rack = R"({"exhibit": "rack"})";
  const Driven fits(rack, R"({"servers": 4, "servers_over": 0, "power_share": 0.96})");
  CHECK(fits.lit().empty());
  CHECK_FALSE(fits.gauge.over);
  CHECK(fits.words() == "96% of the power limit");

  const Driven over(rack, R"({"servers": 5, "servers_over": 1, "power_share": 1.19})");
  REQUIRE(over.lit().size() == 1);
  CHECK(over.lit()[0] > 4 * 356);
  CHECK(over.words() == "Over the limit");
  CHECK(Driven(rack, R"({"servers": 4, "servers_over": 3, "power_share": 2.9})").lit().size() == 3);

  const Driven many(rack, R"({"servers": 8, "servers_over": 4, "power_share": 1.9})");
  CHECK(many.lit().size() == 1);
  CHECK(many.words() == "Over limit: 5 of 8 shown");
  CHECK(Driven(rack, R"({"servers": 8, "servers_over": 0, "power_share": 0.9})").words() == "5 of 8 servers shown");
  CHECK(Driven(rack, R"({"servers": 0, "servers_over": 0, "power_share": 0.06})").staged.state.count == 0);
  CHECK(Driven(rack, R"({"rack": "nvl72", "servers_over": 1, "power_share": 2.9})").lit().size() == 18);
}

TEST_CASE("The hall's callout is true beyond its limits, and no callout outlasts its values", "[exhibits]") {
  const char* hall = R"({"exhibit": "cluster"})";
  CHECK(Driven(hall, R"({"gpus": 10000})").words() == "10,000 GPUs in 313 racks");
  CHECK(Driven(hall, R"({"gpus": 1})").words() == "1 GPU in 1 rack");
  CHECK(Driven(hall, R"({"gpus": 500000})").words() == "100,000 of 500,000 shown");
  CHECK_FALSE(state::gauge_of(ExhibitState::from_value(json(hall)), json(R"({"gpus": 64})")));
  CHECK_FALSE(state::gauge_of(ExhibitState::from_value(json(R"({"exhibit": "rack", "variant": "nvl72"})")),
                              json(R"({"rack": "servers", "servers": 4, "power_share": 0.96})")));
}

TEST_CASE("On every bench the callout is inside the room, and clear of where it points", "[exhibits]") {
  const Value benches = json(read_file("assets/content/benches.json"));
  for (const Built& model : models()) {
    const Staged staged(after(model.state, "set", benches[model.state.exhibit->id]["opens"]), model);
    for (const scene::Rect& room : rooms) {
      for (const float share : {0.0F, 0.1F, 0.5F, 1.0F}) {
        CAPTURE(model.name(), room.size.y, share);
        const scene::Label callout =
            scene::lay_out_callout(staged.scene, staged.pose, staged.camera(room), room, {200, 32}, {share});
        CHECK((room.contains(callout.box.corner) && room.contains(callout.box.end())));
        CHECK_FALSE(callout.hidden);
        CHECK_FALSE(callout.box.contains(callout.anchor));
      }
    }
  }
}
