// A widget's canvas: its controls, its chart and the pointer.
#include "canvas.hpp"

#include "plain_data.hpp"

using namespace coldplate;
using namespace coldplate::ui;
using namespace coldplate::wasm;

template <>
struct wasm::Plain<Control::Kind> : NamedEnum<Control::Kind> {
  static constexpr std::array names{"tray", "button", "slider", "chart"};
};

template <>
struct wasm::Plain<Phase> : NamedEnum<Phase> {
  static constexpr std::array names{"down", "move", "up", "cancel"};
};

template <>
struct wasm::Plain<Palette> {
  static val to(const Palette& /*palette*/) { return val::object(); }
  static Palette from(const val& colours) {
    Palette palette{};
    for (int ink = 0; uint32_t& colour : palette) colour = colours[std::string(name_of(Ink{ink++}))].as<uint32_t>();
    return palette;
  }
};

namespace {

// SDL and ImGui are global, so an instance has one stage.
Stage* stage = nullptr;

bool open_stage() {
  auto* window = new Window();
  if (window->is_open()) stage = new Stage(*window);
  return window->is_open();
}

template <vec2 Rect::* Pair, int Axis>
struct Side {
  static float get(const Rect& rect) { return (rect.*Pair)[Axis]; }
  static void set(Rect& rect, float length) { (rect.*Pair)[Axis] = length; }
};

template <typename... Sides>
void bind_box() {
  value_array<Rect> box("Box");
  (box.element(&Sides::get, &Sides::set), ...);
  register_type<std::vector<Rect>>("Box[]");
}

}  // namespace

EMSCRIPTEN_BINDINGS(canvas) {
  bind_box<Side<&Rect::corner, 0>, Side<&Rect::corner, 1>, Side<&Rect::size, 0>, Side<&Rect::size, 1>>();
  value_array<vec2>("Point").element(&vec2::x).element(&vec2::y);
  register_names<Control::Kind>(Plain<Control::Kind>::names);
  register_names<Phase>(Plain<Phase>::names);
  register_type<Palette>("Record<string, number>");
  record<Control>("Control")
      .field("kind", &Control::kind)
      .field("id", &Control::id)
      .field("box", &Control::box)
      .field("pressed", &Control::pressed)
      .field("position", &Control::position)
      .field("steps", &Control::steps)
      .field("locked", &Control::locked)
      .field("rightToLeft", &Control::right_to_left)
      .field("zoom", &Control::zoom)
      .field("marks", &Control::marks)
      .field("hotspots", &Control::hotspots)
      .field("draggable", &Control::draggable);
  record<Shown>("Shown")
      .field("size", &Shown::size)
      .field("pixelRatio", &Shown::pixel_ratio)
      .field("palette", &Shown::palette)
      .field("controls", &Shown::controls);
  record<PointerEvent>("Pointer")
      .field("phase", &PointerEvent::phase)
      .field("id", &PointerEvent::id)
      .field("place", &PointerEvent::place)
      .field("touch", &PointerEvent::touch)
      .field("scrolls", &PointerEvent::scrolls);
  record<render::Cost>("Cost")
      .field("drawCalls", &render::Cost::draw_calls)
      .field("triangles", &render::Cost::triangles);
  record<Drawn>("Drawn")
      .field("again", &Drawn::again)
      .field("failed", &Drawn::failed)
      .field("cost", &Drawn::cost)
      .field("aboutToSwap", &Drawn::about_to_swap);

  function("open", &open_stage);
  function("show", +[](Shown shown) { stage->show(std::move(shown)); });
  function("point", +[](const PointerEvent& event) { stage->point(event); });
  function("takeInput", +[] { return stage->take_input(subject); });
  function("draw", +[](double seconds) { return stage->draw(subject, seconds); });
}
